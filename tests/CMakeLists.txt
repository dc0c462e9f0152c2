# doctest's main(), compiled once for every test program.
add_library(hitmask_test_main STATIC unit/main.cpp)
target_link_libraries(hitmask_test_main PUBLIC hitmask_testing)

file(GLOB_RECURSE unit_sources CONFIGURE_DEPENDS unit/*.cpp)
list(FILTER unit_sources EXCLUDE REGEX "/unit/main\\.cpp$")
add_executable(unit_tests ${unit_sources})
target_include_directories(unit_tests PRIVATE unit)
target_link_libraries(unit_tests PRIVATE hitmask_compiler hitmask_test_main)
set_target_properties(unit_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
hitmask_precompile_headers(unit_tests random fmt/format.h doctest/doctest.h)

# The optimiser takes far longer over doctest's macros than the tests take to run.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(hitmask_test_main PRIVATE -O0)
  target_compile_options(unit_tests PRIVATE -O0)
endif()

# A test case that reads HITMASK_SHARED_DATA is marked `* doctest::test_suite("shared-data")`.
add_test(NAME unit COMMAND unit_tests --test-suite-exclude=shared-data)
if(EXISTS "${HITMASK_SHARED_DATA}")
  add_test(NAME unit.shared-data COMMAND unit_tests --test-suite=shared-data)
else()
  hitmask_skip_test(unit.shared-data "there is no ${HITMASK_SHARED_DATA}")
endif()

hitmask_add_folders("${CMAKE_CURRENT_SOURCE_DIR}")
