file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(schemac_runtime STATIC ${sources})
add_library(schemac::runtime ALIAS schemac_runtime)
# `schemac validate` needs the symbols visible, whatever a parent project prefers.
set_target_properties(schemac_runtime PROPERTIES
  POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET default EXPORT_NAME runtime)
target_include_directories(schemac_runtime PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
schemac_own_code(schemac_runtime 99)
