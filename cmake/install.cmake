include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/hanoi)

function(hanoi_install_pkgconfig module requires)
  file(RELATIVE_PATH prefix_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
    ${CMAKE_INSTALL_PREFIX})
  configure_file(cmake/hanoi.pc.in ${module}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${module}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

install(DIRECTORY include/ TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
install(TARGETS hanoi_tower EXPORT hanoi-tower)
install(EXPORT hanoi-tower NAMESPACE hanoi:: DESTINATION ${package_dir})
configure_file(cmake/hanoi-config.cmake.in hanoi-config.cmake @ONLY)
write_basic_package_version_file(hanoi-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/hanoi-config.cmake
  ${PROJECT_BINARY_DIR}/hanoi-config-version.cmake cmake/gmp.cmake DESTINATION ${package_dir})

if(NOT HANOI_TOWER_ONLY)
  install(TARGETS hanoi hanoi_c EXPORT hanoi-targets)
  install(EXPORT hanoi-targets NAMESPACE hanoi:: DESTINATION ${package_dir})
  hanoi_install_pkgconfig(hanoi "fmt gmp libhwy")
  hanoi_install_pkgconfig(hanoi_c "")
endif()
if(TARGET hanoi_cli)
  add_subdirectory(packaging)
endif()
