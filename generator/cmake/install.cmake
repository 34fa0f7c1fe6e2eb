# What `cmake --install` and CPack deliver. It works wherever it is moved to.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS schemac schemac_runtime EXPORT schemac-targets
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/schemac TYPE INCLUDE)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/schemac)
install(EXPORT schemac-targets NAMESPACE schemac:: DESTINATION ${package})
write_basic_package_version_file(schemac-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES
  ${CMAKE_CURRENT_LIST_DIR}/schemac-config.cmake
  ${CMAKE_CURRENT_LIST_DIR}/schemac_add_library.cmake
  ${CMAKE_CURRENT_LIST_DIR}/schemac_optimise.cmake
  ${PROJECT_BINARY_DIR}/schemac-config-version.cmake
  DESTINATION ${package})

file(RELATIVE_PATH prefix_from_pkgconfig
  ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
configure_file(${CMAKE_CURRENT_LIST_DIR}/schemac.pc.in schemac.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/schemac.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES docs/schemac.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES generator/cli/completion.bash RENAME schemac
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The schemac project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc | c-compiler, libc6-dev")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
