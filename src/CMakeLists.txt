file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(hanoi STATIC ${sources})
add_library(hanoi::hanoi ALIAS hanoi)
target_include_directories(hanoi PRIVATE .)
target_include_directories(hanoi SYSTEM PRIVATE ${HANOI_BOOST_INCLUDE} ${HANOI_GMP_INCLUDE})
target_compile_definitions(hanoi PRIVATE HANOI_USE_GMP)
target_link_libraries(hanoi PUBLIC hanoi::tower
  PRIVATE fmt::fmt hwy::hwy hanoi::gmp $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# For the front ends and tests in this repository, which may use the private headers.
add_library(hanoi_internal INTERFACE)
target_include_directories(hanoi_internal INTERFACE .)
target_compile_definitions(hanoi_internal INTERFACE HANOI_VERSION="${PROJECT_VERSION}")
target_link_libraries(hanoi_internal INTERFACE hanoi fmt::fmt nlohmann_json::nlohmann_json)
