# The runtime's library, headers and pkg-config file. They work wherever they are moved to.
include(GNUInstallDirs)

install(TARGETS schemac_runtime EXPORT schemac-targets
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/schemac TYPE INCLUDE)

file(RELATIVE_PATH prefix_from_pkgconfig
  ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
configure_file(${CMAKE_CURRENT_LIST_DIR}/schemac.pc.in schemac.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/schemac.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
