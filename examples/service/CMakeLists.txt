cmake_minimum_required(VERSION 3.21)
project(service LANGUAGES C)

find_package(schemac REQUIRED)
schemac_add_library(order SCHEMA order.yaml)

add_executable(service service.c)
target_link_libraries(service PRIVATE order)
