if(NOT TARGET hitmask_arm9)
  hitmask_skip_test(bench.counts "it needs arm-none-eabi-gcc and Unicorn")
  add_custom_target(bench COMMAND "${CMAKE_COMMAND}" -E echo "Install arm-none-eabi-gcc and Unicorn, and configure again."
                          COMMAND "${CMAKE_COMMAND}" -E false VERBATIM)
  return()
endif()

execute_process(COMMAND "${HITMASK_ARM_GCC}" -dumpversion OUTPUT_VARIABLE arm_gcc_version OUTPUT_STRIP_TRAILING_WHITESPACE)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(hitmask_bench ${sources})
target_link_libraries(hitmask_bench PRIVATE hitmask_arm9 hitmask_specimens hitmask_testing ${CMAKE_DL_LIBS})
target_compile_definitions(hitmask_bench PRIVATE
  ARM_GCC_VERSION="${arm_gcc_version}" SAMPLE_ART="${PROJECT_SOURCE_DIR}/samples/art"
  BASELINES="${CMAKE_CURRENT_SOURCE_DIR}/baselines"
  X86_MODULES="${CMAKE_CURRENT_BINARY_DIR}" HITMASK_PROGRAM="${PROJECT_BINARY_DIR}/hitmask")

hitmask_precompile_headers(hitmask_bench fmt/format.h)

add_custom_target(bench COMMAND hitmask_bench USES_TERMINAL VERBATIM)
add_dependencies(bench hitmask)

file(GLOB runtime_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/runtime/*.c")
function(add_timed_module name)
  add_library(x86_${name} MODULE EXCLUDE_FROM_ALL x86_loops.c ${runtime_sources})
  target_include_directories(x86_${name} PRIVATE "${PROJECT_SOURCE_DIR}/runtime")
  target_compile_options(x86_${name} PRIVATE -O2 -fvisibility=hidden ${ARGN})
  add_dependencies(bench x86_${name})
endfunction()
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_timed_module(sse2)
  add_timed_module(avx2 -march=x86-64-v3)
endif()

add_custom_target(bench_baseline COMMAND hitmask_bench --update USES_TERMINAL VERBATIM)
file(GLOB baselines CONFIGURE_DEPENDS baselines/*.tsv)
foreach(baseline IN LISTS baselines)
  cmake_path(GET baseline STEM part)
  add_test(NAME bench.${part} COMMAND hitmask_bench --check ${part})
  set_tests_properties(bench.${part} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
