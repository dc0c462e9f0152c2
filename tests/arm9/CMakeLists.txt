# The runtime built for the DS's ARM9, and run in Unicorn. The benchmark uses the same programs.
find_program(HITMASK_ARM_GCC arm-none-eabi-gcc)
find_library(HITMASK_UNICORN unicorn)
if(NOT HITMASK_ARM_GCC OR NOT HITMASK_UNICORN)
  hitmask_skip_test(arm9 "it needs arm-none-eabi-gcc and Unicorn")
  return()
endif()

include(ArmObjects.cmake)

file(GLOB runtime_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/runtime/*.c")
file(GLOB probes CONFIGURE_DEPENDS *.c ../bench/arm/*.c)
set(arm_flags -std=c99 -mcpu=arm946e-s -O2 -ffunction-sections -fdata-sections)
arm_objects(memory FLAGS -ffreestanding -fvisibility=hidden SOURCES "${PROJECT_SOURCE_DIR}/samples/kit/memory.c")
set(programs)

# add_arm_program(NAME OBJECTS file... FLAGS flag...) links NAME.elf.
function(add_arm_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "OBJECTS;FLAGS")
  add_custom_command(OUTPUT ${name}.elf
    COMMAND "${HITMASK_ARM_GCC}" ${arm_flags} ${arg_FLAGS} ${arg_OBJECTS} ${memory} -nostdlib -lgcc
            -Wl,--entry=hmk_overlap_offset -o ${name}.elf
    DEPENDS ${arg_OBJECTS} ${memory} VERBATIM)
  set(programs ${programs} ${name}.elf PARENT_SCOPE)
endfunction()

# The whole runtime, and what the tests call.
macro(add_arm_build name)
  arm_objects(runtime_${name} FLAGS ${ARGN} SOURCES ${runtime_sources})
  arm_objects(callers_${name} FLAGS ${ARGN} SOURCES ${probes} "${PROJECT_SOURCE_DIR}/tests/runtime/scenes/scenes.c")
  add_arm_program(${name} OBJECTS ${runtime_${name}} ${callers_${name}} FLAGS ${ARGN})
endmacro()
add_arm_build(arm -marm)
add_arm_build(thumb -mthumb)
add_arm_build(portable -mthumb -DHMK_PORTABLE)

# What a program links of the runtime, to measure: hmk_overlap and the functions named.
macro(add_arm_subset name)
  set(kept ${ARGN})
  list(TRANSFORM kept PREPEND -Wl,--require-defined=)
  add_arm_program(${name} OBJECTS ${runtime_arm} FLAGS -marm -Wl,--gc-sections ${kept})
endmacro()
add_arm_subset(overlap)
add_arm_subset(open hmk_open hmk_frame)
add_arm_subset(platformer hmk_open hmk_frame hmk_flip hmk_tilemap_init hmk_tilemap_shape hmk_probe hmk_raycast hmk_move)
add_arm_program(whole OBJECTS ${runtime_arm} FLAGS -marm -Wl,--gc-sections,--gc-keep-exported)
add_custom_target(arm_programs DEPENDS ${programs})

add_library(hitmask_arm9 STATIC arm9.cpp)
target_include_directories(hitmask_arm9 PUBLIC .)
target_compile_definitions(hitmask_arm9 PUBLIC ARM_PROGRAMS="${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(hitmask_arm9 PUBLIC hitmask_compiler PRIVATE "${HITMASK_UNICORN}")
add_dependencies(hitmask_arm9 arm_programs)

add_executable(arm9_tests arm9_test.cpp)
target_link_libraries(arm9_tests PRIVATE hitmask_arm9 hitmask_specimens hitmask_scenes hitmask_test_main)
add_test(NAME arm9 COMMAND arm9_tests)

# Never built, but it tells clang-tidy how the files are compiled.
add_library(arm9_probes OBJECT EXCLUDE_FROM_ALL ${probes})
target_link_libraries(arm9_probes PRIVATE hitmask::runtime)
