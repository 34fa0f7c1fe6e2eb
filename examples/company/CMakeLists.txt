cmake_minimum_required(VERSION 3.21)
project(company LANGUAGES C)

find_package(schemac REQUIRED)
schemac_add_library(company SCHEMA company.yaml WITH enrich)

add_executable(complete complete.c)
target_link_libraries(complete PRIVATE company)
