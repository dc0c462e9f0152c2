# ROMs, and the tests that run them in emulators. `ds` builds them all and runs those tests.

find_program(HITMASK_ARM_GCC arm-none-eabi-gcc)
find_program(HITMASK_ARM_OBJCOPY arm-none-eabi-objcopy)
find_program(HITMASK_ARM_NM arm-none-eabi-nm)
find_library(HITMASK_DESMUME desmume_libretro.so PATH_SUFFIXES libretro)
find_path(HITMASK_LIBRETRO_INCLUDE libretro.h PATH_SUFFIXES libretro-common)
find_library(HITMASK_MGBA mgba)
find_path(HITMASK_MGBA_INCLUDE mgba/core/core.h)

set(samples "${PROJECT_SOURCE_DIR}/samples")
set(here "${CMAKE_CURRENT_BINARY_DIR}")
set(screenshots "${PROJECT_BINARY_DIR}/screenshots")

if(TARGET gem_knight)
  add_test(NAME ds.game.pc COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/pc_game.sh" $<TARGET_FILE:gem_knight>
                                    $<TARGET_FILE:hitmask>)
  set_tests_properties(ds.game.pc PROPERTIES FIXTURES_SETUP game_trace)
else()
  hitmask_skip_test(ds.game.pc "it needs SDL2 and make")
endif()

if(NOT HITMASK_ARM_GCC)
  hitmask_skip_test(ds.roms "there is no arm-none-eabi-gcc")
  add_custom_target(ds COMMAND "${CMAKE_COMMAND}" -E echo "Install arm-none-eabi-gcc and configure again."
                       COMMAND "${CMAKE_COMMAND}" -E false VERBATIM)
  return()
endif()

# --- The ROMs

include(Roms.cmake)

function(add_map name input)
  add_custom_command(OUTPUT ${name}_hit.h COMMAND hitmask build "${samples}/art/${input}" -o ${name}_hit.h ${ARGN}
    DEPENDS hitmask "${samples}/art/${input}" VERBATIM)
  set(art_headers ${art_headers} "${here}/${name}_hit.h" PARENT_SCOPE)
endfunction()

add_map(hero hero.png --frame 32x32)
add_map(boss boss.png --frame 96x96)
add_map(bullet bullet.png --frame 8x8)
add_map(beam beam.png)
add_map(rotor rotor.png)
add_map(level level_mask.png)
add_map(bat bat.png --frame 32x16 --shape spans)
add_map(ship ship.png --frame 64x32 --shape rects)

set(sheets hero.png:32x32 boss.png:96x96 bullet.png:8x8 beam.png:16x16 rotor.png:64x64 bat.png:32x16 ship.png:64x32)
add_custom_command(OUTPUT art.h COMMAND png2tiles ${sheets} > "${here}/art.h"
  DEPENDS png2tiles ${art_headers} WORKING_DIRECTORY "${samples}/art" VERBATIM)
list(APPEND art_headers "${here}/art.h")

file(GLOB runtime CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/runtime/*.c")
set(arm -mcpu=arm946e-s -marm)
set(thumb -mcpu=arm946e-s -mthumb)
set(itcm ${thumb} [[-DHMK_HOT=__attribute__((section(".itcm"),target("arm")))]])
set(lto ${itcm} -flto)
set(instrumented ${itcm} -O0 -fstack-protector-all -finstrument-functions -pg --coverage)
set(gba -mcpu=arm7tdmi -mthumb)
set(iwram ${gba} [[-DHMK_HOT=__attribute__((section(".iwram"),target("arm")))]])
set(iwram_lto ${iwram} -flto)
set(iwram_debug ${iwram} -O0)
set(ds_builds arm thumb itcm lto instrumented)
set(gba_builds gba iwram iwram_lto iwram_debug)
foreach(build IN LISTS ds_builds gba_builds)
  arm_objects(runtime_${build} FLAGS ${${build}} SOURCES ${runtime})
endforeach()

foreach(name proof bench)
  arm_objects(${name}_objects FLAGS ${arm} SOURCES roms/${name}.c AFTER ${art_headers})
  ds_rom(${name} ${${name}_objects} ${runtime_arm})
endforeach()
include(Backgrounds.cmake)

set(scenes "${PROJECT_SOURCE_DIR}/tests/runtime/scenes")
set(scene_folders "${scenes}" "${PROJECT_BINARY_DIR}/tests/runtime")
list(TRANSFORM scene_folders PREPEND -I OUTPUT_VARIABLE scene_flags)
foreach(build arm thumb gba)
  arm_objects(main_${build} FLAGS ${${build}} ${scene_flags} SOURCES roms/hashes.c AFTER scene_data)
endforeach()
foreach(build arm thumb lto gba iwram_lto)
  arm_objects(scenes_${build} FLAGS ${${build}} ${scene_flags} SOURCES "${scenes}/scenes.c" AFTER scene_data)
endforeach()
arm_objects(hooks FLAGS ${arm} SOURCES roms/hooks.s)
ds_rom(hashes_arm ${main_arm} ${scenes_arm} ${runtime_arm})
ds_rom(hashes_thumb ${main_thumb} ${scenes_thumb} ${runtime_thumb})
ds_rom(hashes_itcm ${main_thumb} ${scenes_thumb} ${runtime_itcm})
ds_rom(hashes_lto ${main_thumb} ${scenes_lto} ${runtime_lto} -mthumb -flto=auto)
ds_rom(hashes_instrumented ${main_thumb} ${scenes_thumb} ${runtime_instrumented} ${hooks})
gba_rom(hashes_gba ${main_gba} ${scenes_gba} ${runtime_gba})
gba_rom(hashes_iwram ${main_gba} ${scenes_gba} ${runtime_iwram})
gba_rom(hashes_iwram_lto ${main_gba} ${scenes_iwram_lto} ${runtime_iwram_lto} -mthumb -flto=auto)
gba_rom(hashes_iwram_debug ${main_gba} ${scenes_gba} ${runtime_iwram_debug})

# The benchmark calls any function of these two, so they keep them all.
file(GLOB probes CONFIGURE_DEPENDS ../arm9/*.c ../bench/arm/*.c)
foreach(build gba iwram)
  arm_objects(caller_${build} FLAGS ${${build}} SOURCES roms/caller.c ${probes})
  gba_rom(caller_${build} ${caller_${build}} ${runtime_${build}} -Wl,--gc-keep-exported)
endforeach()
add_custom_target(caller_roms DEPENDS caller_gba.gba caller_iwram.gba)

add_custom_target(test_roms ALL DEPENDS ${roms})
add_dependencies(test_roms caller_roms)
add_custom_target(ds)
add_dependencies(ds test_roms)
if(TARGET game_rom)
  add_dependencies(ds game_rom)
endif()

# Shows the ROMs' code to the PC's compilers and clang-tidy.
if(HITMASK_WERROR)
  add_library(test_roms_lint OBJECT EXCLUDE_FROM_ALL roms/proof.c roms/bench.c roms/hashes.c roms/caller.c)
  target_include_directories(test_roms_lint PRIVATE "${kit}")
  target_include_directories(test_roms_lint SYSTEM PRIVATE "${here}" ${scene_folders})
  target_link_libraries(test_roms_lint PRIVATE hitmask::runtime)
  add_dependencies(test_roms_lint test_roms)
  hitmask_enable_warnings(test_roms_lint)
endif()

# --- The tests

add_test(NAME ds.flags COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/flags.sh" "${HITMASK_ARM_GCC}" "${HITMASK_ARM_OBJCOPY}"
                               "${PROJECT_SOURCE_DIR}/runtime")

if(HITMASK_MGBA AND HITMASK_MGBA_INCLUDE)
  add_library(hitmask_mgba STATIC host/mgba.cpp)
  target_include_directories(hitmask_mgba PUBLIC host)
  target_include_directories(hitmask_mgba SYSTEM PRIVATE "${HITMASK_MGBA_INCLUDE}")
  target_link_libraries(hitmask_mgba PRIVATE "${HITMASK_MGBA}")
  target_compile_definitions(hitmask_mgba PUBLIC HAS_MGBA)
  if(TARGET hitmask_bench)
    target_sources(hitmask_bench PRIVATE host/gba_caller.cpp)
    target_link_libraries(hitmask_bench PRIVATE hitmask_mgba)
    target_compile_definitions(hitmask_bench PRIVATE GBA_PROGRAMS="${here}")
    add_dependencies(hitmask_bench caller_roms)
  endif()
endif()

if(NOT HITMASK_DESMUME OR NOT HITMASK_LIBRETRO_INCLUDE)
  hitmask_skip_test(ds.roms "it needs DeSmuME's libretro core and libretro.h")
  add_custom_command(TARGET ds POST_BUILD VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E echo "The ROMs were built, but not run: DeSmuME's libretro core is missing.")
  return()
endif()

file(MAKE_DIRECTORY "${screenshots}")
add_executable(ds_tests host/desmume.cpp host/symbols.cpp backgrounds_test.cpp hashes_test.cpp proof_test.cpp
                        samples_test.cpp "${scenes}/scenes.c" "${samples}/game/pc/recording.c")
target_include_directories(ds_tests PRIVATE "${samples}/game/logic" "${samples}/game/pc")
target_include_directories(ds_tests SYSTEM PRIVATE "${HITMASK_LIBRETRO_INCLUDE}" ${scene_folders})
target_link_libraries(ds_tests PRIVATE hitmask_test_main hitmask::runtime hitmask_stb ${CMAKE_DL_LIBS})
target_compile_definitions(ds_tests PRIVATE DESMUME_CORE="${HITMASK_DESMUME}" ROMS="${here}"
  SCREENSHOTS="${screenshots}" GAME_ROM="${PROJECT_BINARY_DIR}/samples/game/gem_knight.nds"
  RECORDING="${CMAKE_CURRENT_SOURCE_DIR}/playthrough.txt")
add_dependencies(ds_tests test_roms)

function(add_rom_test name)
  add_test(NAME ds.${name} COMMAND ds_tests --test-case=${name} --no-intro)
  # A name that matches no test case would pass. The emulators don't free all that they allocate.
  set_tests_properties(ds.${name} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 "
                                             ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endfunction()

foreach(build IN LISTS ds_builds)
  add_rom_test(hashes.${build})
endforeach()
if(TARGET hitmask_mgba)
  target_link_libraries(ds_tests PRIVATE hitmask_mgba)
  foreach(build IN LISTS gba_builds)
    add_rom_test(hashes.${build})
  endforeach()
else()
  hitmask_skip_test(ds.hashes.gba "it needs libmgba")
endif()

add_rom_test(proof)
add_rom_test(backgrounds)
add_rom_test(bench)
if(TARGET gem_knight)
  add_rom_test(game)
  set_tests_properties(ds.game PROPERTIES FIXTURES_REQUIRED game_trace)
  add_dependencies(ds gem_knight)
else()
  hitmask_skip_test(ds.game "it needs SDL2 and make")
endif()

if(HITMASK_MAKE AND EXISTS /usr/include/stb/stb_image.h)
  add_test(NAME ds.tutorial.commands
    COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/tutorial.sh" "${PROJECT_SOURCE_DIR}" $<TARGET_FILE_DIR:hitmask>)
  set_tests_properties(ds.tutorial.commands PROPERTIES FIXTURES_SETUP tutorial_rom)
  add_rom_test(tutorial)
  set_tests_properties(ds.tutorial PROPERTIES FIXTURES_REQUIRED tutorial_rom)
else()
  hitmask_skip_test(ds.tutorial "it needs make and libstb-dev")
endif()

add_dependencies(ds ds_tests)
add_custom_command(TARGET ds POST_BUILD USES_TERMINAL VERBATIM
  COMMAND "${CMAKE_CTEST_COMMAND}" --output-on-failure --parallel 2 --exclude-regex tutorial
  COMMAND "${CMAKE_COMMAND}" -E echo "The game:      ${PROJECT_BINARY_DIR}/samples/game/gem_knight.nds"
  COMMAND "${CMAKE_COMMAND}" -E echo "The benchmark: ${here}/bench.nds"
  COMMAND "${CMAKE_COMMAND}" -E echo "The tests:     ${here}/proof.nds, and hashes_* beside it"
  COMMAND "${CMAKE_COMMAND}" -E echo "Screenshots:   ${screenshots}")
