cmake_minimum_required(VERSION 3.21)
project(custom_format LANGUAGES C)

find_package(schemac REQUIRED)

add_custom_command(OUTPUT payment.c payment.h
  COMMAND schemac::schemac compile ${CMAKE_CURRENT_SOURCE_DIR}/payment.json
          --format card-number=is_card_number --depfile payment.d
  DEPENDS schemac::schemac payment.json
  DEPFILE ${CMAKE_CURRENT_BINARY_DIR}/payment.d
  VERBATIM)

add_executable(pay pay.c payment.c)
target_include_directories(pay PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(pay PRIVATE schemac::runtime)
