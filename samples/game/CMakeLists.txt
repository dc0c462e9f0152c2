# The Makefile beside this file makes the collision maps and the ROM. This runs it, and builds the PC's game.

find_program(HITMASK_MAKE NAMES gmake make)
find_program(HITMASK_ARM_GCC arm-none-eabi-gcc)
find_package(SDL2 CONFIG QUIET)

file(REAL_PATH "${CMAKE_CURRENT_SOURCE_DIR}" here)
file(REAL_PATH "${PROJECT_BINARY_DIR}" tree)
file(RELATIVE_PATH tree "${here}" "${tree}")
if(NOT HITMASK_MAKE OR NOT UNIX OR NOT tree MATCHES "^[-+._/A-Za-z0-9]+$")
  message(STATUS "hitmask: no sample game; it needs make, and a build folder whose path make can hold")
  return()
endif()

set(make "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS "${HITMASK_MAKE}" -s -C "${here}"
         BUILD=${tree}/samples/game HITMASK=${tree}/hitmask
         NDSROM=${tree}/samples/ndsrom PNG2TILES=${tree}/samples/png2tiles)
set_target_properties(ndsrom png2tiles PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/samples>")

add_custom_target(game_assets COMMAND ${make} hitmask-assets ${tree}/samples/game/art.h
  BYPRODUCTS art.h hitmask/hero_hit.h hitmask/boss_hit.h hitmask/valley_hit.h VERBATIM)
add_dependencies(game_assets hitmask png2tiles)

if(HITMASK_ARM_GCC)
  add_custom_target(game_rom ALL COMMAND ${make} VERBATIM)
  add_dependencies(game_rom game_assets ndsrom)
endif()

function(use_game_headers target)
  target_include_directories(${target} PRIVATE logic ../kit)
  target_include_directories(${target} SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}"
                                                      "${CMAKE_CURRENT_BINARY_DIR}/hitmask")
  target_link_libraries(${target} PRIVATE hitmask::runtime)
  add_dependencies(${target} game_assets)
  hitmask_enable_warnings(${target})
endfunction()

if(TARGET SDL2::SDL2)
  file(GLOB sources CONFIGURE_DEPENDS logic/*.c pc/*.c)
  add_executable(gem_knight ${sources} ../kit/font.c)
  target_link_libraries(gem_knight PRIVATE SDL2::SDL2 hitmask_stb)
  target_compile_definitions(gem_knight PRIVATE ART_FOLDER="${PROJECT_SOURCE_DIR}/samples/art"
                                                BLOB_FOLDER="${CMAKE_CURRENT_BINARY_DIR}/hitmask")
  use_game_headers(gem_knight)
endif()

# Shows the DS's code to the PC's compilers and clang-tidy.
if(HITMASK_WERROR)
  file(GLOB sources ds/*.c ../kit/*.c)
  add_library(game_ds_lint OBJECT EXCLUDE_FROM_ALL ${sources})
  target_compile_options(game_ds_lint PRIVATE -ffreestanding)
  use_game_headers(game_ds_lint)
endif()
