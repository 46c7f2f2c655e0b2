# GMP has no CMake package of its own. The build and the installed package both use this.
find_library(HANOI_GMP_LIBRARY gmp)
if(HANOI_GMP_LIBRARY AND NOT TARGET hanoi::gmp)
  add_library(hanoi::gmp UNKNOWN IMPORTED)
  set_target_properties(hanoi::gmp PROPERTIES IMPORTED_LOCATION ${HANOI_GMP_LIBRARY})
endif()
