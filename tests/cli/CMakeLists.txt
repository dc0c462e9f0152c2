# End-to-end tests of the real program: each script runs its test_* functions in empty folders.
if(NOT UNIX)
  return()
endif()

add_executable(cli_draw draw.cpp)
target_link_libraries(cli_draw PRIVATE hitmask_compiler)

if(HITMASK_SANITIZE)
  list(JOIN HITMASK_SANITIZER_FLAGS " " sanitizer_flags)
endif()

file(GLOB scripts CONFIGURE_DEPENDS *_test.sh)
foreach(script IN LISTS scripts)
  string(REGEX REPLACE ".*/(.*)_test\\.sh$" "cli.\\1" name "${script}")
  add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" -E env
    "HITMASK=$<TARGET_FILE:hitmask>" "DRAW=$<TARGET_FILE:cli_draw>" "SOURCE=${PROJECT_SOURCE_DIR}"
    "RUNTIME_LIBRARY=$<TARGET_FILE:hitmask::runtime>" "CC=${CMAKE_C_COMPILER}" "CXX=${CMAKE_CXX_COMPILER}"
    "SANITIZER_FLAGS=${sanitizer_flags}" "SHARED_DATA=${HITMASK_SHARED_DATA}" sh "${script}")
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "^skipped: " TIMEOUT 300)
endforeach()
