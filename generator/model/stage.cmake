schemac_stage(model base)
target_link_libraries(schemac_model PUBLIC Threads::Threads ${CMAKE_DL_LIBS})
target_link_libraries(schemac PRIVATE schemac_model)

# Only libcurl's headers are needed here: see model/curl/library.h.
find_package(CURL)
if(CURL_FOUND)
  target_sources(schemac_model PRIVATE model/curl/http.c model/curl/library.c)
  target_include_directories(schemac_model SYSTEM PRIVATE ${CURL_INCLUDE_DIRS})
else()
  target_sources(schemac_model PRIVATE model/curl/absent.c)
endif()
set_target_properties(schemac_model PROPERTIES HAS_CURL "${CURL_FOUND}")
