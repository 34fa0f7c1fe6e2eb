cmake_minimum_required(VERSION 3.21)
project(firmware LANGUAGES C)

find_package(schemac REQUIRED)
schemac_add_library(invoice SCHEMA invoice.tool.json WITH decode)
schemac_add_library(receipt SCHEMA receipt.yaml WITH encode)

add_executable(firmware main.c board.c)
target_link_libraries(firmware PRIVATE invoice receipt)
target_link_options(firmware PRIVATE
  -nostartfiles -T${CMAKE_CURRENT_SOURCE_DIR}/board.ld LINKER:--gc-sections)
