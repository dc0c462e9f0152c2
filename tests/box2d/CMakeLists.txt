# Real Box2D takes the convex pieces, and runs the example of docs/polygons.md.
find_package(box2d 2.4 QUIET CONFIG)
if(NOT TARGET box2d::box2d OR NOT UNIX OR CMAKE_CROSSCOMPILING)
  hitmask_skip_test(box2d "it needs Box2D 2.4")
  return()
endif()

add_custom_command(OUTPUT example.hpp
  COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/extract.sh" "${PROJECT_SOURCE_DIR}" "$<TARGET_FILE_DIR:hitmask>"
  DEPENDS extract.sh hitmask "${PROJECT_SOURCE_DIR}/docs/polygons.md" VERBATIM)
add_custom_target(box2d_example DEPENDS example.hpp)

add_executable(box2d_tests box2d_test.cpp)
target_include_directories(box2d_tests SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(box2d_tests PRIVATE SAMPLE_ART="${PROJECT_SOURCE_DIR}/samples/art")
target_link_libraries(box2d_tests PRIVATE hitmask_specimens hitmask_test_main box2d::box2d)
add_dependencies(box2d_tests box2d_example)
add_test(NAME box2d COMMAND box2d_tests)
if(HITMASK_WERROR)
  add_dependencies(lint_sources box2d_example) # clang-tidy needs the header
endif()
