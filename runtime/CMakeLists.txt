file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(schemac_runtime STATIC ${sources})
add_library(schemac::runtime ALIAS schemac_runtime)
set_target_properties(schemac_runtime PROPERTIES
  C_STANDARD 99 C_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON EXPORT_NAME runtime)
target_include_directories(schemac_runtime PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
if(SCHEMAC_STRICT)
  target_compile_options(schemac_runtime PRIVATE ${SCHEMAC_WARNINGS})
endif()
