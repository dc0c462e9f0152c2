# Each NAME_fuzz.cpp defines LLVMFuzzerTestOneInput. Its seeds are the files in seeds/NAME and the folders
# listed in NAME.seeds (one a line, from the project's root); NAME.dict is its dictionary. All are optional.
# With HITMASK_FUZZ, the target fuzz_NAME runs one fuzzer and `fuzz` runs them all.
set(HITMASK_FUZZ_SECONDS 60 CACHE STRING "How long each fuzzer runs")

file(GLOB sources CONFIGURE_DEPENDS *_fuzz.cpp)
if(HITMASK_FUZZ)
  add_custom_target(fuzz)
endif()

foreach(source IN LISTS sources)
  string(REGEX REPLACE ".*/(.*)_fuzz\\.cpp$" "\\1" name "${source}")
  if(NOT HITMASK_FUZZ)
    # Never built, but it tells clang-tidy and editors how the file is compiled.
    add_library(${name}_fuzz OBJECT EXCLUDE_FROM_ALL "${source}")
    target_link_libraries(${name}_fuzz PRIVATE hitmask_compiler hitmask_testing)
    continue()
  endif()

  add_executable(${name}_fuzz "${source}")
  target_link_libraries(${name}_fuzz PRIVATE hitmask_compiler hitmask_testing -fsanitize=fuzzer)

  file(GLOB inputs CONFIGURE_DEPENDS LIST_DIRECTORIES true "seeds/${name}")
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${name}.seeds")
    file(STRINGS "${name}.seeds" folders)
    list(TRANSFORM folders PREPEND "${PROJECT_SOURCE_DIR}/")
    list(APPEND inputs ${folders})
  endif()
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${name}.dict")
    list(APPEND inputs "-dict=${CMAKE_CURRENT_SOURCE_DIR}/${name}.dict")
  endif()

  set(corpus "${PROJECT_BINARY_DIR}/corpus/${name}")
  add_custom_target(fuzz_${name}
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${corpus}"
    COMMAND ${name}_fuzz "${corpus}" ${inputs} -max_total_time=${HITMASK_FUZZ_SECONDS} -timeout=25
            -verbosity=0 -print_final_stats=1 "-artifact_prefix=${PROJECT_BINARY_DIR}/${name}-"
    COMMENT "Fuzzing ${name} for ${HITMASK_FUZZ_SECONDS} s" VERBATIM)
  add_dependencies(fuzz fuzz_${name})
endforeach()
