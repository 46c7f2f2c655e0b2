find_package(Threads REQUIRED)

# The man page and the completions are made from these too.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX /main.cpp$)
add_library(hanoi_commands STATIC ${sources})
target_include_directories(hanoi_commands PUBLIC .)
target_link_libraries(hanoi_commands PUBLIC hanoi_internal PRIVATE CLI11::CLI11 Threads::Threads)

add_executable(hanoi_cli main.cpp)
target_link_libraries(hanoi_cli PRIVATE hanoi_commands)
set_target_properties(hanoi_cli PROPERTIES
  OUTPUT_NAME hanoi RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
