add_executable(fuzzer fuzzer.cpp targets.cpp)
target_link_libraries(fuzzer PRIVATE hanoi_internal)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
