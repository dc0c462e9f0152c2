# The ROM that draws real grit's maps.
set(grit_maps "${PROJECT_SOURCE_DIR}/tests/data/grit-maps")
set(background_inputs)
foreach(map map1 map2 map5)
  add_custom_command(OUTPUT ${map}_hit.h COMMAND hitmask build "${grit_maps}/${map}.png" --tileset grit -o ${map}_hit.h
    DEPENDS hitmask "${grit_maps}/${map}.png" "${grit_maps}/${map}.grit" VERBATIM)
  list(APPEND background_inputs "${here}/${map}_hit.h" "${grit_maps}/${map}.img.bin" "${grit_maps}/${map}.map.bin")
endforeach()
arm_objects(backgrounds_objects FLAGS ${arm} "-Wa,-I${grit_maps}" SOURCES roms/backgrounds.c AFTER ${background_inputs})
ds_rom(backgrounds ${backgrounds_objects} ${runtime_arm})
