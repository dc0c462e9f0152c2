# The runtime built for the DS's ARM9, and run in Unicorn. The benchmark uses the same programs.
find_program(HITMASK_ARM_GCC arm-none-eabi-gcc)
find_library(HITMASK_UNICORN unicorn)
if(NOT HITMASK_ARM_GCC OR NOT HITMASK_UNICORN)
  hitmask_skip_test(arm9 "it needs arm-none-eabi-gcc and Unicorn")
  return()
endif()

set(scenes "${PROJECT_SOURCE_DIR}/tests/runtime/scenes")
file(GLOB runtime_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/runtime/*.c")
file(GLOB runtime_headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/runtime/*.h")
set(arm_gcc "${HITMASK_ARM_GCC}" -std=c99 -mcpu=arm946e-s -O2 -ffunction-sections -fdata-sections
            "-I${PROJECT_SOURCE_DIR}/runtime")
set(link -nostdlib -lgcc -Wl,--entry=hmk_overlap_offset)
set(memory "${PROJECT_SOURCE_DIR}/samples/kit/memory.c")
set(programs)

# NAME.o is the whole runtime, and NAME.elf adds what the tests call.
function(add_arm_build name)
  set(callers "${CMAKE_CURRENT_SOURCE_DIR}/probes.c" "${scenes}/scenes.c")
  add_custom_command(OUTPUT ${name}.o COMMAND ${arm_gcc} ${ARGN} ${runtime_sources} -nostdlib -r -o ${name}.o
    DEPENDS ${runtime_sources} ${runtime_headers} VERBATIM)
  add_custom_command(OUTPUT ${name}.elf COMMAND ${arm_gcc} ${ARGN} ${name}.o ${callers} memory.o ${link} -o ${name}.elf
    DEPENDS ${name}.o ${callers} memory.o VERBATIM)
  set(programs ${programs} ${name}.elf PARENT_SCOPE)
endfunction()
add_custom_command(OUTPUT memory.o COMMAND ${arm_gcc} -ffreestanding -fvisibility=hidden -c "${memory}" -o memory.o
  DEPENDS "${memory}" VERBATIM)
add_arm_build(arm -marm)
add_arm_build(thumb -mthumb)
add_arm_build(portable -mthumb -DHMK_PORTABLE)

# The runtime alone, to measure.
function(add_arm_subset name)
  add_custom_command(OUTPUT ${name}.elf COMMAND ${arm_gcc} -marm arm.o memory.o ${link} ${ARGN} -o ${name}.elf
    DEPENDS arm.o memory.o VERBATIM)
  set(programs ${programs} ${name}.elf PARENT_SCOPE)
endfunction()
add_arm_subset(overlap -Wl,--gc-sections)
add_arm_subset(open -Wl,--gc-sections,-u,hmk_open,-u,hmk_frame)
add_arm_subset(whole -Wl,--gc-sections,--gc-keep-exported)
add_custom_target(arm_programs DEPENDS ${programs})

add_library(hitmask_arm9 STATIC arm9.cpp)
target_include_directories(hitmask_arm9 PUBLIC .)
target_compile_definitions(hitmask_arm9 PUBLIC ARM_PROGRAMS="${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(hitmask_arm9 PUBLIC hitmask_compiler PRIVATE "${HITMASK_UNICORN}")
add_dependencies(hitmask_arm9 arm_programs)

add_executable(arm9_tests arm9_test.cpp)
target_link_libraries(arm9_tests PRIVATE hitmask_arm9 hitmask_specimens hitmask_scenes hitmask_test_main)
add_test(NAME arm9 COMMAND arm9_tests)

# Never built, but it tells clang-tidy how the file is compiled.
add_library(arm9_probes OBJECT EXCLUDE_FROM_ALL probes.c)
target_link_libraries(arm9_probes PRIVATE hitmask::runtime)
