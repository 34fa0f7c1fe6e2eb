find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SCHEMAC_LIBRARIES REQUIRED IMPORTED_TARGET jansson>=2.14 yaml-0.1 liburiparser)

# A library from the C files of one folder, and the stages that it builds on.
function(schemac_stage folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  add_library(schemac_${folder} STATIC ${sources})
  list(TRANSFORM ARGN PREPEND schemac_)
  target_link_libraries(schemac_${folder} PUBLIC ${ARGN} PkgConfig::SCHEMAC_LIBRARIES)
  target_include_directories(schemac_${folder} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(schemac_${folder} PUBLIC _DEFAULT_SOURCE)
  schemac_own_code(schemac_${folder} 11)
endfunction()

schemac_stage(base runtime)
schemac_stage(load base)
schemac_stage(pattern base)
schemac_stage(resolve load)
schemac_stage(rules resolve pattern)
schemac_stage(lower rules)
schemac_stage(simplify lower)
schemac_stage(types simplify)
schemac_stage(plan types)
schemac_stage(emit plan)
schemac_stage(enrich emit)

# The program holds the whole runtime and exports it, for the validators that it loads.
file(GLOB sources CONFIGURE_DEPENDS *.c cli/*.c)
add_executable(schemac ${sources} $<TARGET_OBJECTS:schemac_runtime>)
add_executable(schemac::schemac ALIAS schemac)
target_link_libraries(schemac PRIVATE schemac_enrich Threads::Threads ${CMAKE_DL_LIBS})
target_link_options(schemac PRIVATE LINKER:--export-dynamic-symbol=schemac_*)
target_compile_definitions(schemac PRIVATE _GNU_SOURCE SCHEMAC_VERSION="${PROJECT_VERSION}")
schemac_own_code(schemac 11)

# A folder that needs more than that has a stage.cmake, which links its library into the program.
file(GLOB stages CONFIGURE_DEPENDS */stage.cmake)
foreach(stage IN LISTS stages)
  include(${stage})
endforeach()

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/include/*.h ${PROJECT_SOURCE_DIR}/runtime/*.[ch]
  ${PROJECT_SOURCE_DIR}/templates/*)
list(SORT embedded)
list(JOIN embedded "\n" lines)
file(GENERATE OUTPUT embedded_files.txt CONTENT "${lines}\n")
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/)
add_custom_command(OUTPUT embedded_files.c
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DLIST=embedded_files.txt
          -DOUTPUT=embedded_files.c -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${embedded} cmake/embed.cmake ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.txt
  COMMENT "Embedding the templates and the runtime" VERBATIM)
target_sources(schemac_base PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.c)
