find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(hanoi_cli ${sources})
target_link_libraries(hanoi_cli PRIVATE hanoi_internal CLI11::CLI11 Threads::Threads)
set_target_properties(hanoi_cli PROPERTIES
  OUTPUT_NAME hanoi RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
