# The compiler's libraries, each as a target hitmask_NAME: the installed package where there is one,
# otherwise a download pinned to a commit.
include(FetchContent)
if(HITMASK_INSTALL)
  include(GNUInstallDirs)
endif()

option(HITMASK_DOWNLOAD_ALL "Ignore installed libraries and use the pinned downloads" OFF)

# Sets NAME_source. The library's own CMake files are not run, so its options, tests and install rules
# stay out of this build.
function(hitmask_download name repository commit)
  message(STATUS "hitmask: using ${repository} at ${commit}")
  FetchContent_Declare(hitmask_${name}
    GIT_REPOSITORY "https://github.com/${repository}.git" GIT_TAG ${commit} GIT_SUBMODULES ""
    UPDATE_DISCONNECTED ON SOURCE_SUBDIR not-a-cmake-project)
  FetchContent_MakeAvailable(hitmask_${name})
  set(${name}_source "${hitmask_${name}_SOURCE_DIR}" PARENT_SCOPE)
endfunction()

# A library's code ends up inside the compiler, so its licence is installed too.
function(hitmask_install_licence name)
  set(found "")
  # In the order given: zstd's COPYING is the GPL, and we take it under its LICENSE.
  foreach(pattern IN LISTS ARGN)
    file(GLOB matches LIST_DIRECTORIES false "${pattern}")
    list(APPEND found ${matches})
  endforeach()
  if(found AND HITMASK_INSTALL AND NOT name STREQUAL "doctest")
    list(GET found 0 licence)
    install(FILES "${licence}" DESTINATION "${CMAKE_INSTALL_DOCDIR}/licenses" RENAME ${name}.txt)
  endif()
endfunction()

# hitmask_dependency(NAME [PACKAGE name version TARGET target] | [HEADER file [LIBRARY name]] DEBIAN package
#                    GITHUB owner/name COMMIT hash INCLUDE folder [SOURCES glob... [DEFINE macro]])
function(hitmask_dependency name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TARGET;HEADER;LIBRARY;DEBIAN;GITHUB;COMMIT;INCLUDE;DEFINE" "PACKAGE;SOURCES")
  set(target hitmask_${name})
  add_library(${target} INTERFACE)

  if(arg_PACKAGE AND NOT HITMASK_DOWNLOAD_ALL)
    find_package(${arg_PACKAGE} CONFIG QUIET)
    if(TARGET ${arg_TARGET})
      target_link_libraries(${target} INTERFACE ${arg_TARGET})
      hitmask_install_licence(${name} "/usr/share/doc/${arg_DEBIAN}/copyright")
      return()
    endif()
  elseif(NOT HITMASK_DOWNLOAD_ALL)
    find_path(HITMASK_${name}_INCLUDE ${arg_HEADER} PATH_SUFFIXES ${name})
    if(arg_LIBRARY)
      find_library(HITMASK_${name}_LIBRARY ${arg_LIBRARY})
    endif()
    mark_as_advanced(HITMASK_${name}_INCLUDE HITMASK_${name}_LIBRARY)
    if(HITMASK_${name}_INCLUDE AND (HITMASK_${name}_LIBRARY OR NOT arg_LIBRARY))
      target_include_directories(${target} SYSTEM INTERFACE "${HITMASK_${name}_INCLUDE}")
      target_link_libraries(${target} INTERFACE ${HITMASK_${name}_LIBRARY})
      hitmask_install_licence(${name} "/usr/share/doc/${arg_DEBIAN}/copyright")
      return()
    endif()
  endif()

  hitmask_download(${name} ${arg_GITHUB} ${arg_COMMIT})
  hitmask_install_licence(${name} "${${name}_source}/LICENSE*" "${${name}_source}/COPYING")
  set(headers "${${name}_source}/${arg_INCLUDE}")
  target_include_directories(${target} SYSTEM INTERFACE "${headers}")
  if(arg_SOURCES)
    list(TRANSFORM arg_SOURCES PREPEND "${${name}_source}/")
    file(GLOB sources ${arg_SOURCES})
    add_library(${target}_built STATIC ${sources})
    target_include_directories(${target}_built PRIVATE "${headers}")
    target_compile_definitions(${target}_built PRIVATE ${arg_DEFINE})
    target_link_libraries(${target} INTERFACE ${target}_built)
  endif()
endfunction()

find_package(Threads REQUIRED)

set(fmt_target fmt::fmt)
if(HITMASK_STATIC)
  set(fmt_target fmt::fmt-header-only)
  list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES ${CMAKE_STATIC_LIBRARY_SUFFIX})
  add_link_options($<$<PLATFORM_ID:Linux>:-static-libstdc++> $<$<PLATFORM_ID:Linux>:-static-libgcc>)
endif()

hitmask_dependency(stb HEADER stb_image.h DEBIAN libstb-dev
  GITHUB nothings/stb COMMIT 31c1ad37456438565541f4919958214b6e762fb4 INCLUDE .) # stb_image 2.30
hitmask_dependency(libdeflate HEADER libdeflate.h LIBRARY deflate DEBIAN libdeflate-dev
  GITHUB ebiggers/libdeflate COMMIT c8c56a20f8f621e6a966b716b31f1dedab6a41e3 INCLUDE . # 1.25
  SOURCES lib/*.c lib/*/*.c)
hitmask_dependency(zstd HEADER zstd.h LIBRARY zstd DEBIAN libzstd-dev
  GITHUB facebook/zstd COMMIT 794ea1b0afca0f020f4e57b6732332231fb23c70 INCLUDE lib # 1.5.6
  SOURCES lib/common/*.c lib/compress/*.c lib/decompress/*.c DEFINE ZSTD_DISABLE_ASM)
hitmask_dependency(pugixml HEADER pugixml.hpp LIBRARY pugixml DEBIAN libpugixml-dev
  GITHUB zeux/pugixml COMMIT ee86beb30e4973f5feffe3ce63bfa4fbadf72f38 INCLUDE src # 1.15
  SOURCES src/pugixml.cpp)
hitmask_dependency(fmt PACKAGE fmt 9 TARGET ${fmt_target} DEBIAN libfmt-dev
  GITHUB fmtlib/fmt COMMIT 1be298e1bd68957e4cd352e1f676f00e07dcfb57 INCLUDE include # 12.2.0
  SOURCES src/format.cc)
hitmask_dependency(json PACKAGE nlohmann_json 3.11 TARGET nlohmann_json::nlohmann_json DEBIAN nlohmann-json3-dev
  GITHUB nlohmann/json COMMIT 9cca280a4d0ccf0c08f47a99aa71d1b0e52f8d03 INCLUDE include) # 3.11.3
hitmask_dependency(cli11 PACKAGE CLI11 2.1 TARGET CLI11::CLI11 DEBIAN libcli11-dev
  GITHUB CLIUtils/CLI11 COMMIT bfffd37e1f804ca4fae1caae106935791696b6a9 INCLUDE include) # 2.6.1
if(HITMASK_BUILD_TESTS)
  hitmask_dependency(doctest PACKAGE doctest 2.4 TARGET doctest::doctest DEBIAN doctest-dev
    GITHUB doctest/doctest COMMIT 1da23a3e8119ec5cce4f9388e91b065e20bf06f5 INCLUDE .) # 2.4.12
endif()
