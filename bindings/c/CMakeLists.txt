add_library(hanoi_c SHARED api.cpp shim.cpp)
add_library(hanoi::c ALIAS hanoi_c)
target_link_libraries(hanoi_c PRIVATE $<BUILD_INTERFACE:hanoi_internal>)
target_include_directories(hanoi_c INTERFACE
  $<TARGET_PROPERTY:hanoi::tower,INTERFACE_INCLUDE_DIRECTORIES>)
set_target_properties(hanoi_c PROPERTIES
  EXPORT_NAME c VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
if(NOT APPLE)
  # Hidden visibility alone would still export the standard library's templates.
  target_link_options(hanoi_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
