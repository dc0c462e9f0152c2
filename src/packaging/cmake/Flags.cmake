# Warnings and sanitizers for hitmask's own targets. None of it reaches a parent project.

# `./dev lint` builds lint_sources: every target that has the warnings on.
if(HITMASK_WERROR)
  add_custom_target(lint_sources)
endif()

function(hitmask_enable_warnings target)
  if(HITMASK_WERROR)
    add_dependencies(lint_sources ${target})
  endif()
  if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND (PROJECT_IS_TOP_LEVEL OR HITMASK_WERROR))
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion $<$<BOOL:${HITMASK_WERROR}>:-Werror>)
    # GCC 12 sees overlapping copies inside std::string that are not there (its bug 105329).
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
      target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-Wno-restrict>)
    endif()
  endif()
endfunction()

# Parsing these headers is a third of the time that a C++ file takes. A compiler cache does better without.
function(hitmask_precompile_headers target)
  if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(headers algorithm array bit bitset functional map memory optional set span stdexcept string string_view
                unordered_map unordered_set vector ${ARGN})
    list(TRANSFORM headers REPLACE ".+" "$<$<COMPILE_LANGUAGE:CXX>:<\\0$<ANGLE-R>>")
    target_precompile_headers(${target} PRIVATE ${headers})
    # With <string> precompiled, GCC 12's bug 105329 also shows under these names.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
      target_compile_options(${target} PRIVATE -Wno-stringop-overflow -Wno-stringop-overread)
    endif()
  endif()
endfunction()

set(HITMASK_SANITIZER_FLAGS -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
if(HITMASK_SANITIZE OR HITMASK_FUZZ)
  add_compile_options(${HITMASK_SANITIZER_FLAGS})
  add_link_options(${HITMASK_SANITIZER_FLAGS})
endif()
if(HITMASK_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link -DHMK_ASSERTIONS -UNDEBUG)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()
