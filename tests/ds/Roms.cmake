# Cross-compiles ROMs from within a build for the PC.

include(../arm9/ArmObjects.cmake)

set(kit "${PROJECT_SOURCE_DIR}/samples/kit")
set(arm_flags -std=c99 -O2 -Wall -Wextra -Wconversion $<$<BOOL:${HITMASK_WERROR}>:-Werror> -mfloat-abi=soft
              -ffreestanding -nostdlib -ffunction-sections -fdata-sections "-I${kit}" "-I${CMAKE_CURRENT_BINARY_DIR}")

# Links NAME.elf from objects and flags, and writes its bytes to `output` and its symbols to NAME.sym.
function(arm_program name output cpu script start)
  set(objects ${ARGN})
  list(FILTER objects EXCLUDE REGEX "^-")
  add_custom_command(OUTPUT ${output} ${name}.sym
    COMMAND "${HITMASK_ARM_GCC}" ${arm_flags} -mcpu=${cpu} -Wl,--gc-sections -T "${script}" "${start}" ${ARGN}
            -lgcc -o ${name}.elf
    COMMAND "${HITMASK_ARM_OBJCOPY}" -O binary ${name}.elf ${output}
    COMMAND "${HITMASK_ARM_NM}" ${name}.elf > ${name}.sym
    DEPENDS "${script}" "${start}" ${objects} COMMAND_EXPAND_LISTS VERBATIM)
endfunction()

# These two take a name, objects and flags, and add the ROM to the list `roms`.
function(ds_rom name)
  arm_program(${name} ${name}.bin arm946e-s "${kit}/arm9.ld" "${kit}/arm9_start.s" ${ARGN} ${ds_kit})
  add_custom_command(OUTPUT ${name}.nds COMMAND ndsrom ${name}.nds ${name} ${name}.bin arm7.bin
    DEPENDS ndsrom ${name}.bin arm7.bin VERBATIM)
  set(roms ${roms} ${name}.nds PARENT_SCOPE)
endfunction()

function(gba_rom name)
  set(gba "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/gba")
  arm_program(${name} ${name}.gba arm7tdmi "${gba}/rom.ld" "${gba}/start.s" ${ARGN} ${gba_kit})
  set(roms ${roms} ${name}.gba PARENT_SCOPE)
endfunction()

arm_objects(ds_kit FLAGS -mcpu=arm946e-s -marm
  SOURCES "${kit}/system.c" "${kit}/sprites.c" "${kit}/console.c" "${kit}/font.c" "${kit}/memory.c")
arm_objects(gba_kit FLAGS -mcpu=arm7tdmi -marm SOURCES "${kit}/memory.c")
arm_objects(arm7_objects FLAGS -mcpu=arm7tdmi -marm SOURCES "${kit}/arm7.c")
arm_program(arm7 arm7.bin arm7tdmi "${kit}/arm7.ld" "${kit}/arm7_start.s" ${arm7_objects})
