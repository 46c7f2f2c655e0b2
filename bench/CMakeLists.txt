find_package(benchmark REQUIRED)

file(GLOB baselines CONFIGURE_DEPENDS *.c)
foreach(source ${baselines})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_compile_options(${name} PRIVATE -O3)
endforeach()

add_executable(batch batch.cpp)
target_link_libraries(batch PRIVATE hanoi benchmark::benchmark)
