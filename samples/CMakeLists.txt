# The kit's two tools
add_executable(ndsrom kit/tools/ndsrom.c)
add_executable(png2tiles kit/tools/png2tiles.c)
target_link_libraries(png2tiles PRIVATE hitmask_stb)

# The demo
add_executable(hello hello/hello.c)
hitmask_add_assets(hello art/hero.png OPTIONS --frame 32x32)
hitmask_add_assets(hello art/slime.png OPTIONS --frame 16x16)
add_test(NAME samples.hello COMMAND hello)
set_tests_properties(samples.hello PROPERTIES PASS_REGULAR_EXPRESSION
  "boxes: hit +hmk_overlap: miss .*: 0\n.*boxes: hit +hmk_overlap: hit .*is stopped at x = [12][0-9]\\.")

foreach(target ndsrom png2tiles hello)
  hitmask_enable_warnings(${target})
endforeach()

add_subdirectory(game)

file(RELATIVE_PATH game_folder "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}/game")
if(TARGET gem_knight)
  set(on_pc "run ${game_folder}/gem_knight")
else()
  set(on_pc "install SDL2 (libsdl2-dev) and make, and run this demo again")
endif()
add_custom_target(demo
  COMMAND hello
  COMMAND "${CMAKE_COMMAND}" -E echo ""
  COMMAND "${CMAKE_COMMAND}" -E echo "That was samples/hello/hello.c. To play the game in samples/game:"
  COMMAND "${CMAKE_COMMAND}" -E echo "  on a DS  run ./dev ds, and open ${game_folder}/gem_knight.nds in an emulator"
  COMMAND "${CMAKE_COMMAND}" -E echo "  on a PC  ${on_pc}"
  COMMAND "${CMAKE_COMMAND}" -E echo "Arrows run, X (A on the DS) jumps, Z (B) swings, Tab (Select) shows what collides."
  USES_TERMINAL VERBATIM)
if(TARGET gem_knight)
  add_dependencies(demo gem_knight)
endif()
