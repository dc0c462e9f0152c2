if(NOT UNIX OR CMAKE_CROSSCOMPILING)
  return()
endif()

add_custom_command(OUTPUT recipes.h
  COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/extract.sh" "${PROJECT_SOURCE_DIR}" "$<TARGET_FILE_DIR:hitmask>"
  DEPENDS extract.sh hitmask "${PROJECT_SOURCE_DIR}/docs/recipes.md" "${PROJECT_SOURCE_DIR}/docs/characters.md"
  VERBATIM)
add_executable(recipes_test recipes_test.c recipes.h)
target_include_directories(recipes_test PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(recipes_test PRIVATE hitmask::runtime)
hitmask_enable_warnings(recipes_test)
add_test(NAME recipes COMMAND recipes_test)
