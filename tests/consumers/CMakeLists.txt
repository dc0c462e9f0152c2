# Small games built outside the checkout, the way users build theirs. A script exits with 77 when it lacks a tool.
if(NOT HITMASK_INSTALL OR NOT UNIX OR CMAKE_CROSSCOMPILING)
  return()
endif()

foreach(name make make_sdks cmake_package cmake_subproject cmake_cross drop_in inputs odd_names)
  add_test(NAME consumer.${name} COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh" "${PROJECT_BINARY_DIR}")
  set_tests_properties(consumer.${name} PROPERTIES LABELS consumer SKIP_RETURN_CODE 77)
endforeach()
# This one builds the compiler again, so it starts first.
set_tests_properties(consumer.cmake_cross PROPERTIES COST 100)

# Built only by `./dev lint`, which needs the game's generated headers.
add_library(consumer_game OBJECT EXCLUDE_FROM_ALL game/main.c game/source/collide.c)
hitmask_add_assets(consumer_game "${PROJECT_SOURCE_DIR}/samples/art/heart.png" NAME hero)
hitmask_add_assets(consumer_game "${PROJECT_SOURCE_DIR}/samples/art/slime.png" NAME enemy)
hitmask_enable_warnings(consumer_game)

# An instrumented library does not link into a plain program.
if(HITMASK_SANITIZE OR HITMASK_FUZZ)
  set_tests_properties(consumer.drop_in PROPERTIES DISABLED TRUE)
endif()
