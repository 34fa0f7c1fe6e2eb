cmake_minimum_required(VERSION 3.21)
project(mcp_server LANGUAGES C)

if(NOT COMMAND schemac_add_library)
  find_package(schemac REQUIRED)
endif()
schemac_add_library(billing SCHEMA billing.yaml WITH decode enrich)

add_executable(mcp-server server.c invoices.c)
target_link_libraries(mcp-server PRIVATE billing)
