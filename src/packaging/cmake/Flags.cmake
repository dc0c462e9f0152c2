# Warnings and sanitizers for hitmask's own targets. None of it reaches a parent project.

function(hitmask_enable_warnings target)
  if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND (PROJECT_IS_TOP_LEVEL OR HITMASK_WERROR))
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion $<$<BOOL:${HITMASK_WERROR}>:-Werror>)
  endif()
endfunction()

set(HITMASK_SANITIZER_FLAGS -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
if(HITMASK_SANITIZE)
  add_compile_options(${HITMASK_SANITIZER_FLAGS})
  add_link_options(${HITMASK_SANITIZER_FLAGS})
endif()
