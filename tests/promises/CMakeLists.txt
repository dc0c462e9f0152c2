add_executable(format_tests format_test.cpp)
target_compile_definitions(format_tests PRIVATE FORMAT_PAGE="${PROJECT_SOURCE_DIR}/docs/format.md")
target_link_libraries(format_tests PRIVATE hitmask::runtime hitmask_test_main)
add_test(NAME format COMMAND format_tests)

# The test cli.release_1_0 builds and runs these; the target is for `./dev lint`.
add_library(programs_1_0 OBJECT EXCLUDE_FROM_ALL program_1_0.c program_1_0.cpp)
target_include_directories(programs_1_0 SYSTEM PRIVATE "${HITMASK_TEST_DATA}/v1/stored")
target_link_libraries(programs_1_0 PRIVATE hitmask::runtime)
hitmask_enable_warnings(programs_1_0)

# Likewise for cli.release_1_1.
add_library(programs_1_1 OBJECT EXCLUDE_FROM_ALL program_1_1.c program_1_1.cpp)
target_include_directories(programs_1_1 SYSTEM PRIVATE "${HITMASK_TEST_DATA}/v1.1/stored")
target_link_libraries(programs_1_1 PRIVATE hitmask::runtime)
hitmask_enable_warnings(programs_1_1)
