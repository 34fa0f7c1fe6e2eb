# What `cmake --install` and CPack deliver. It works wherever it is moved to.
include(CMakePackageConfigHelpers)

install(TARGETS schemac)

# A cross build compiles the runtime for its own target.
set(runtime_sources ${CMAKE_INSTALL_DATADIR}/schemac/runtime)
install(DIRECTORY runtime/ DESTINATION ${runtime_sources} FILES_MATCHING PATTERN *.[ch])

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/schemac)
install(EXPORT schemac-targets NAMESPACE schemac:: DESTINATION ${package})
configure_package_config_file(${CMAKE_CURRENT_LIST_DIR}/schemac-config.cmake.in
  schemac-config.cmake INSTALL_DESTINATION ${package}
  PATH_VARS CMAKE_INSTALL_BINDIR CMAKE_INSTALL_INCLUDEDIR runtime_sources
  NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)
write_basic_package_version_file(schemac-config-version.cmake
  COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(FILES
  ${CMAKE_CURRENT_LIST_DIR}/schemac_add_library.cmake
  ${CMAKE_CURRENT_LIST_DIR}/schemac_parts.cmake
  ${PROJECT_BINARY_DIR}/schemac-config.cmake
  ${PROJECT_BINARY_DIR}/schemac-config-version.cmake
  DESTINATION ${package})

install(FILES docs/schemac.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES generator/cli/completion.bash RENAME schemac
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The schemac project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc | c-compiler, libc6-dev, libcurl4")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
