# arm_objects(NAME FLAGS flag... SOURCES file... [AFTER file...]) cross-compiles from within a build for
# the PC, with the caller's `arm_flags` too. It sets NAME to the objects.
function(arm_objects name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FLAGS;SOURCES;AFTER")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  file(MAKE_DIRECTORY "${folder}")
  set(objects)
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source)
    file(RELATIVE_PATH object "${PROJECT_SOURCE_DIR}" "${source}")
    string(REPLACE / _ object "${object}.o")
    add_custom_command(OUTPUT "${folder}/${object}"
      COMMAND ${CMAKE_C_COMPILER_LAUNCHER} "${HITMASK_ARM_GCC}" ${arm_flags} ${arg_FLAGS}
              "-I${PROJECT_SOURCE_DIR}/runtime" -MMD -MF "${folder}/${object}.d" -MQ "${folder}/${object}"
              -c "${source}" -o "${folder}/${object}"
      DEPENDS "${source}" ${arg_AFTER} DEPFILE "${folder}/${object}.d"
      COMMENT "Building ARM object ${name}/${object}" COMMAND_EXPAND_LISTS VERBATIM)
    list(APPEND objects "${folder}/${object}")
  endforeach()
  set(${name} ${objects} PARENT_SCOPE)
endfunction()
