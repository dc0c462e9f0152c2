# What the folders under tests/ and samples/ share.

set(HITMASK_SHARED_DATA "${PROJECT_SOURCE_DIR}/../shared/data" CACHE PATH
    "Third-party test data; the tests that need it are skipped where it is absent")
set(HITMASK_TEST_DATA "${PROJECT_SOURCE_DIR}/tests/data")

# Link this for doctest's header and the macros HITMASK_SHARED_DATA and HITMASK_TEST_DATA.
add_library(hitmask_testing INTERFACE)
target_link_libraries(hitmask_testing INTERFACE hitmask_doctest)
target_compile_definitions(hitmask_testing INTERFACE HITMASK_SHARED_DATA="${HITMASK_SHARED_DATA}"
                                                     HITMASK_TEST_DATA="${HITMASK_TEST_DATA}")

# Stands in for a test that cannot run on this machine, so that ctest lists it as skipped.
function(hitmask_skip_test name reason)
  add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" -E echo "skipped: ${reason}")
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "skipped: ")
endfunction()

# Adds each folder of `parent` that has a CMakeLists.txt.
function(hitmask_add_folders parent)
  file(GLOB lists CONFIGURE_DEPENDS "${parent}/*/CMakeLists.txt")
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory("${folder}")
  endforeach()
endfunction()
