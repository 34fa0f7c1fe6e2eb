# In a cross build, the generator is a project of its own, built with the host's compiler.
include(ExternalProject)

set(SCHEMAC_HOST_OPTIONS "" CACHE STRING "CMake options for the generator of a cross build")

set(folder ${PROJECT_BINARY_DIR}/host)
set(program ${folder}/generator/schemac)
string(REPLACE " Multi-Config" "" build_system ${CMAKE_GENERATOR})
if(build_system STREQUAL "Unix Makefiles")
  set(build "$(MAKE)") # shares the jobs of a parallel build
else()
  set(build ${CMAKE_COMMAND} --build .)
endif()

# A cross SDK describes its target in these variables of the environment.
set(unset CC CFLAGS LDFLAGS CMAKE_TOOLCHAIN_FILE PKG_CONFIG_LIBDIR PKG_CONFIG_PATH
  PKG_CONFIG_SYSROOT_DIR)
list(TRANSFORM unset PREPEND --unset=)

ExternalProject_Add(schemac_for_host SOURCE_DIR ${PROJECT_SOURCE_DIR} BINARY_DIR ${folder}
  CONFIGURE_COMMAND ${CMAKE_COMMAND} -E env ${unset}
    ${CMAKE_COMMAND} ${PROJECT_SOURCE_DIR} -G ${build_system}
    -DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM} -DBUILD_TESTING=OFF ${SCHEMAC_HOST_OPTIONS}
  BUILD_COMMAND ${build} BUILD_ALWAYS ON BUILD_BYPRODUCTS ${program} INSTALL_COMMAND "")

schemac_import_generator(${program})
add_dependencies(schemac::schemac schemac_for_host)
