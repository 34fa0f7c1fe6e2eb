# What find_package(schemac) gives: schemac::schemac, schemac::runtime and schemac_add_library.
include("${CMAKE_CURRENT_LIST_DIR}/schemac-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/schemac_add_library.cmake")
