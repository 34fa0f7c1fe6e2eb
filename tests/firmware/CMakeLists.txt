# script_test(NAME SCRIPT VARIABLE=VALUE...)
function(script_test name script)
  add_test(NAME firmware_${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${script})
  set_property(TEST firmware_${name} PROPERTY ENVIRONMENT SCHEMAC=$<TARGET_FILE:schemac>
    SOURCE=${PROJECT_SOURCE_DIR} BUILD=${PROJECT_BINARY_DIR} ${ARGN})
endfunction()

script_test(example test_example.sh)
if(SCHEMAC_CORPUS)
  script_test(figures test_figures.sh INVOICE=${SCHEMAC_CORPUS}/cases/invoice.tool.json)
else()
  script_test(figures test_figures.sh
    INVOICE=${PROJECT_SOURCE_DIR}/examples/firmware/invoice.tool.json)
endif()

# machine_tests(NAME COMPILER EMULATOR FLAG...): the case files and the runtime's unit tests.
# `case_options` go to run_cases.
function(machine_tests name compiler emulator)
  list(TRANSFORM ARGN PREPEND --flag= OUTPUT_VARIABLE options)
  add_test(NAME ${name}_cases COMMAND run_cases --cc ${compiler} --emulator ${emulator} ${options}
    ${case_options} ${PROJECT_SOURCE_DIR}/tests/cases)
  list(JOIN ARGN " " flags)
  add_test(NAME ${name}_units COMMAND ${CMAKE_CTEST_COMMAND}
    --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/units ${name} --build-noclean
    --build-generator ${CMAKE_GENERATOR}
    --build-options -DCMAKE_C_COMPILER=${compiler} -DCMAKE_C_FLAGS=${flags} -DEMULATOR=${emulator}
                    -DSCHEMAC_GENERATOR=$<TARGET_FILE:schemac>
    --test-command ${CMAKE_CTEST_COMMAND} --output-on-failure --no-tests=error)
endfunction()

machine_tests(aarch64 aarch64-linux-gnu-gcc qemu-aarch64 -static -Og -funsigned-char)
# Without the shortcuts, and with a trap for unaligned access.
machine_tests(small ${CMAKE_C_COMPILER} env -Os -funsigned-char -fsanitize=alignment
  -fsanitize-undefined-trap-on-error)
set(case_options --structs)
machine_tests(powerpc powerpc-linux-gnu-gcc qemu-ppc -static -Og -fsigned-char)
