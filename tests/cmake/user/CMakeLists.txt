# A user's project, which gets schemac by the given ROUTE and uses each keyword.
cmake_minimum_required(VERSION 3.21)
project(user LANGUAGES C)
set(CMAKE_C_VISIBILITY_PRESET hidden)
add_compile_options(-O0) # builds sooner

if(ROUTE STREQUAL "find_package")
  find_package(schemac 0.1 REQUIRED)
elseif(ROUTE STREQUAL "add_subdirectory")
  add_subdirectory(schemac)
else()
  include(FetchContent)
  FetchContent_Declare(schemac GIT_REPOSITORY "${REPOSITORY}" GIT_TAG main)
  FetchContent_MakeAvailable(schemac)
endif()

add_subdirectory(schemas)
add_executable(judge judge.c)
target_link_libraries(judge PRIVATE stock-item old_day greet)
file(GENERATE OUTPUT program CONTENT "$<TARGET_FILE:schemac::schemac>")
