find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(unit_tests ${sources})
target_link_libraries(unit_tests PRIVATE hanoi_internal hwy::hwy GTest::gtest_main rapidcheck)
target_compile_definitions(unit_tests PRIVATE HANOI_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

add_library(faults MODULE cli/faults.c)
