# hitmask_add_assets(<target> <input>... [NAME <name>] [BLOB] [OUTPUT_DIR <folder>] [OPTIONS <flag>...])
#
# Compiles each input to STEM_hit.c and STEM_hit.h, adds them to the target, and links hitmask::runtime.
#   NAME        all the inputs become the frames of one NAME_hit
#   BLOB        writes STEM_hit.hmk, to be loaded at run time, instead of C
#   OUTPUT_DIR  by default hitmask_assets/<target> in the current binary folder
#   OPTIONS     passed to `hitmask build`, which runs in the current source folder
cmake_policy(VERSION 3.21...3.31)

set(HITMASK_EXECUTABLE "" CACHE FILEPATH "The hitmask compiler to run on this machine; found or built if empty")
set(HITMASK_HOST_OPTIONS "" CACHE STRING "CMake options for building the hitmask compiler for this machine")
mark_as_advanced(HITMASK_HOST_OPTIONS)

# Builds the compiler in a tree of its own, so that neither the parent's toolchain nor its flags reach it.
function(_hitmask_build_compiler source_dir result)
  set(tree "${CMAKE_BINARY_DIR}/hitmask_host")
  set(program "${tree}/hitmask")
  if(CMAKE_HOST_WIN32)
    string(APPEND program ".exe")
  endif()
  set(${result} "${program}" PARENT_SCOPE)
  if(TARGET hitmask_host)
    return()
  endif()

  set(variables MAKEFLAGS CMAKE_TOOLCHAIN_FILE)
  if(CMAKE_CROSSCOMPILING)
    list(APPEND variables CC CXX CFLAGS CXXFLAGS LDFLAGS)
  endif()
  list(TRANSFORM variables PREPEND --unset=)
  set(host_cmake "${CMAKE_COMMAND}" -E env ${variables} "${CMAKE_COMMAND}")
  cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
  file(GLOB_RECURSE sources "${source_dir}/src/*" "${source_dir}/include/*" "${source_dir}/runtime/*")
  add_custom_command(OUTPUT "${program}"
    COMMAND ${host_cmake} -S "${source_dir}" -B "${tree}" -G "${CMAKE_GENERATOR}" --log-level=WARNING
            "-DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}" -DHITMASK_BUILD_TESTS=OFF -DHITMASK_INSTALL=OFF
            ${HITMASK_HOST_OPTIONS}
    COMMAND ${host_cmake} --build "${tree}" --config Release --target hitmask --parallel ${cores}
    COMMAND "${CMAKE_COMMAND}" -E touch_nocreate "${program}"
    DEPENDS ${sources} COMMENT "Building the hitmask compiler for this machine" USES_TERMINAL VERBATIM)
  add_custom_target(hitmask_host DEPENDS "${program}")
endfunction()

# Sets `result` to a path or a target's name.
function(_hitmask_find_compiler result)
  get_property(version GLOBAL PROPERTY HITMASK_VERSION)
  get_property(installed_bin GLOBAL PROPERTY HITMASK_INSTALLED_BIN)
  get_property(source_dir GLOBAL PROPERTY HITMASK_SOURCE_DIR)
  get_property(built_here GLOBAL PROPERTY HITMASK_BUILDS_COMPILER)
  if(HITMASK_EXECUTABLE)
    set(${result} "${HITMASK_EXECUTABLE}" PARENT_SCOPE)
    return()
  elseif(built_here AND NOT CMAKE_CROSSCOMPILING)
    set(${result} hitmask PARENT_SCOPE)
    return()
  endif()

  # Another version might write data that this runtime cannot read.
  if(installed_bin)
    find_program(_hitmask_found hitmask PATHS "${installed_bin}" NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
  endif()
  find_program(_hitmask_found hitmask NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
  if(_hitmask_found)
    execute_process(COMMAND "${_hitmask_found}" --version OUTPUT_VARIABLE reply ERROR_QUIET)
    string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" found_version "${reply}")
    if(found_version STREQUAL version)
      set(${result} "${_hitmask_found}" PARENT_SCOPE)
      return()
    endif()
  endif()

  if(NOT source_dir)
    message(FATAL_ERROR "hitmask: found no compiler of version ${version} that runs on this machine; "
                        "install it, or set HITMASK_EXECUTABLE to its path")
  endif()
  _hitmask_build_compiler("${source_dir}" program)
  set(${result} "${program}" PARENT_SCOPE)
endfunction()

# The depfile can't list a .grit file that is yet to appear, so a glob watches for one. A picture's has its name,
# and a sheet or a map names its own pictures.
function(_hitmask_find_grit_files input result)
  string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${input}")
  string(TOLOWER "${input}" lower_case)
  if(lower_case MATCHES "\\.(png|bmp|tga|ase|aseprite)$")
    cmake_path(REMOVE_EXTENSION pattern LAST_ONLY)
  else()
    cmake_path(REPLACE_FILENAME pattern "*")
  endif()
  file(GLOB found CONFIGURE_DEPENDS "${pattern}.[gG][rR][iI][tT]")
  set(${result} "${found}" PARENT_SCOPE)
endfunction()

# a-b.png and a_b.png would both give a_b_hit, and in a library the linker would quietly take the first.
function(_hitmask_refuse_same_c_name target name)
  string(ASCII 127 last_ascii)
  string(REGEX REPLACE "[ -/:-@[-`{-${last_ascii}]+" "_" c_name "_${name}_hit")
  get_target_property(other ${target} HITMASK_NAME${c_name})
  if(NOT other STREQUAL "other-NOTFOUND")
    message(FATAL_ERROR "hitmask_add_assets: ${other} and ${name} would have the same name in C; "
                        "give one of them a NAME")
  endif()
  set_property(TARGET ${target} PROPERTY HITMASK_NAME${c_name} "${name}")
endfunction()

# What a command should depend on to follow `input`. Make would take hero[1].png for a pattern, so for such a
# name CMake keeps a copy up to date.
function(_hitmask_watch input result)
  set(watched "${input}")
  if(input MATCHES "[[*?]" AND EXISTS "${input}" AND NOT CMAKE_GENERATOR MATCHES "Ninja")
    string(SHA1 id "${input}")
    set(watched "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/hitmask/${id}.input")
    configure_file("${input}" "${watched}" COPYONLY)
  endif()
  set(${result} "${watched}" PARENT_SCOPE)
endfunction()

# Ninja can't read some names in a depfile, so hitmask leaves those inputs out. If that is all of them, CMake passes on
# an empty file, which Ninja takes for a missing one. `result` is a command that adds a harmless prerequisite.
function(_hitmask_keep_depfile_whole inputs output notes result)
  set(${result} "" PARENT_SCOPE)
  if(inputs MATCHES "['\"`&?*<>^]")
    string(REGEX REPLACE "([ #])" "\\\\\\1" target "${output}")
    file(RELATIVE_PATH prerequisite "${CMAKE_CURRENT_BINARY_DIR}" "${notes}.grit-files")
    file(WRITE "${notes}.padding" "${target}: ${prerequisite}\n")
    set(${result} COMMAND "${CMAKE_COMMAND}" -E cat "${notes}.padding" >> "${notes}.d" PARENT_SCOPE)
  endif()
endfunction()

# Reads compiler, arg_BLOB, arg_OPTIONS and folder from hitmask_add_assets.
function(_hitmask_add_asset target name)
  # Make and Ninja misread these characters. So an output is made under a plain name, and is then also given
  # its own.
  string(REGEX REPLACE "[][*?'\"`(){}<>&|:=,%$#]" _ plain_name "${name}")
  set(stem "${folder}/${plain_name}_hit")
  set(outputs "${stem}.c" "${stem}.h")
  if(arg_BLOB)
    set(outputs "${stem}.hmk")
  endif()
  list(GET outputs 0 output)
  get_property(taken GLOBAL PROPERTY HITMASK_OUTPUTS)
  if(output IN_LIST taken)
    message(FATAL_ERROR "hitmask_add_assets: two inputs would be written to ${output}; give one of them a NAME")
  endif()
  set_property(GLOBAL APPEND PROPERTY HITMASK_OUTPUTS "${output}")
  if(NOT arg_BLOB AND NOT arg_OPTIONS MATCHES "(^|;)--name")
    _hitmask_refuse_same_c_name(${target} "${name}")
  endif()

  string(SHA1 id "${output}")
  set(notes "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/hitmask/${id}")
  set(inputs "")
  set(watched_inputs "")
  set(grit_files "")
  foreach(input IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH input NORMALIZE)
    list(APPEND inputs "${input}")
    _hitmask_watch("${input}" watched)
    list(APPEND watched_inputs "${watched}")
    _hitmask_find_grit_files("${input}" beside)
    list(APPEND grit_files ${beside})
  endforeach()
  file(GENERATE OUTPUT "${notes}.grit-files" CONTENT "${grit_files}")

  # CMake doesn't quote a [ or a ?, so the shell is told to match no patterns.
  set(literally "")
  if(CMAKE_HOST_UNIX)
    set(literally set -f &&)
  endif()
  set(program "${compiler}")
  if(TARGET "${compiler}")
    set(program "$<TARGET_FILE:${compiler}>")
  endif()
  set(write_alias "")
  if(NOT plain_name STREQUAL name AND arg_BLOB)
    set(write_alias COMMAND ${literally} "${CMAKE_COMMAND}" -E copy "${output}" "${folder}/${name}_hit.hmk")
  elseif(NOT plain_name STREQUAL name)
    file(WRITE "${notes}.alias" "#include \"${plain_name}_hit.h\"\n")
    set(write_alias COMMAND ${literally} "${CMAKE_COMMAND}" -E copy_if_different "${notes}.alias"
                            "${folder}/${name}_hit.h")
  endif()
  # Make would run the command on every build if its outputs stayed older than its inputs.
  if(CMAKE_GENERATOR MATCHES "Ninja")
    list(APPEND arg_OPTIONS --write-if-changed)
  endif()
  _hitmask_keep_depfile_whole("${inputs}" "${output}" "${notes}" pad_depfile)
  cmake_path(GET output FILENAME shown)
  add_custom_command(OUTPUT ${outputs}
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
    COMMAND ${literally} "${program}" build ${inputs} -o "${output}" ${arg_OPTIONS}
            --depfile "${notes}.d" --depfile-for ninja # CMake reads it as Ninja does, for every generator
    ${write_alias} ${pad_depfile}
    DEPENDS ${watched_inputs} "${compiler}" "${notes}.grit-files" DEPFILE "${notes}.d"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" COMMENT "Compiling collision map ${shown}" VERBATIM)
  target_sources(${target} PRIVATE ${outputs})

  # A command is visible only to the targets of its own folder.
  set(owner ${target})
  get_target_property(target_folder ${target} BINARY_DIR)
  if(NOT target_folder STREQUAL CMAKE_CURRENT_BINARY_DIR)
    set(owner hitmask_${id})
    add_custom_target(${owner} DEPENDS ${outputs})
    add_dependencies(${target} ${owner})
    set_source_files_properties(${outputs} TARGET_DIRECTORY ${target} PROPERTIES GENERATED TRUE)
  endif()
  if(TARGET hitmask_host)
    add_dependencies(${owner} hitmask_host)
  endif()
endfunction()

function(hitmask_add_assets target)
  cmake_parse_arguments(PARSE_ARGV 1 arg BLOB "NAME;OUTPUT_DIR" OPTIONS)
  if(NOT TARGET ${target} OR NOT DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "hitmask_add_assets: expected a target and then at least one input")
  endif()
  set(folder "hitmask_assets/${target}")
  if(DEFINED arg_OUTPUT_DIR)
    set(folder "${arg_OUTPUT_DIR}")
  endif()
  cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
  _hitmask_find_compiler(compiler)

  if(DEFINED arg_NAME)
    _hitmask_add_asset(${target} "${arg_NAME}" ${arg_UNPARSED_ARGUMENTS})
  else()
    foreach(input IN LISTS arg_UNPARSED_ARGUMENTS)
      cmake_path(GET input STEM LAST_ONLY name)
      _hitmask_add_asset(${target} "${name}" "${input}")
    endforeach()
  endif()

  if(NOT arg_BLOB)
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
  endif()
  # Properties, because target_link_libraries() would fix the signature that the caller may use.
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES hitmask::runtime)
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES hitmask::runtime)
endfunction()
