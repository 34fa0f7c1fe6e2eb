set(SCHEMAC_CORPUS "" CACHE PATH "A folder with corpus/ and cases/, for the corpus tests")
separate_arguments(build_flags UNIX_COMMAND "${CMAKE_C_FLAGS}")

# Options of run_cases for the word-at-a-time scanner, with this build's sanitizers.
set(portable --cc ${CMAKE_C_COMPILER} --flag=-DSCHEMAC_PORTABLE)
foreach(flag IN LISTS build_flags)
  list(APPEND portable --flag=${flag})
endforeach()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
