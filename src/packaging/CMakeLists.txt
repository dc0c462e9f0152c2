# What `cmake --install` and CPack put where. Every installed file finds the others by a relative path,
# so an installation can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(data_dir "${CMAKE_INSTALL_DATADIR}/hitmask")
set(config_dir "${CMAKE_INSTALL_DATADIR}/cmake/hitmask")
# Debian's zsh looks in one folder under /usr and in another under /usr/local.
set(HITMASK_ZSH_FOLDER site-functions CACHE STRING "The folder of share/zsh for completions")

# --- The runtime: a library for this machine, and one source file for any other

set(joined_dir "${PROJECT_BINARY_DIR}/amalgamation")
set(headers hitmask.h hitmask.hpp hitmask_butano.hpp hitmask_libnds.h)
list(TRANSFORM headers PREPEND "${joined_dir}/")
set(joined "${joined_dir}/hitmask.c" ${headers})
file(GLOB runtime_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/runtime/h*")
add_custom_command(OUTPUT ${joined}
  COMMAND "${CMAKE_COMMAND}" "-DOUTPUT_DIR=${joined_dir}" -P "${CMAKE_CURRENT_SOURCE_DIR}/amalgamate.cmake"
  DEPENDS amalgamate.cmake ${runtime_files} COMMENT "Joining the runtime into hitmask.c and hitmask.h" VERBATIM)
add_custom_target(hitmask_amalgamation ALL DEPENDS ${joined})

install(TARGETS hitmask_runtime)
install(FILES ${headers} TYPE INCLUDE)
install(FILES ${joined} DESTINATION "${data_dir}/runtime")

# --- Make, CMake and pkg-config

install(FILES hitmask.mk DESTINATION "${data_dir}")

configure_package_config_file(cmake/hitmask-config.cmake.in hitmask-config.cmake
  INSTALL_DESTINATION "${config_dir}" PATH_VARS data_dir CMAKE_INSTALL_BINDIR NO_SET_AND_CHECK_MACRO)
write_basic_package_version_file(hitmask-config-version.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES cmake/HitmaskAssets.cmake "${CMAKE_CURRENT_BINARY_DIR}/hitmask-config.cmake"
              "${CMAKE_CURRENT_BINARY_DIR}/hitmask-config-version.cmake" DESTINATION "${config_dir}")

file(RELATIVE_PATH pkgconfig_to_prefix "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
string(REGEX REPLACE "/$" "" pkgconfig_to_prefix "${pkgconfig_to_prefix}")
file(RELATIVE_PATH prefix_to_include "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
file(RELATIVE_PATH prefix_to_lib "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_LIBDIR}")
file(RELATIVE_PATH prefix_to_bin "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_BINDIR}")
file(RELATIVE_PATH prefix_to_data "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_DATADIR}/hitmask")
configure_file(hitmask.pc.in hitmask.pc @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/hitmask.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

# --- The compiler, and what it writes about itself

function(hitmask_install_output arguments name destination)
  set(script "${CMAKE_CURRENT_SOURCE_DIR}/cmake/CaptureOutput.cmake")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:hitmask>" "-DARGUMENTS=${arguments}" "-DOUTPUT=${output}"
            -P "${script}"
    DEPENDS hitmask "${script}" VERBATIM)
  target_sources(hitmask_manuals PRIVATE "${output}")
  install(FILES "${output}" DESTINATION "${destination}")
endfunction()

if(TARGET hitmask)
  install(TARGETS hitmask)
  if(NOT CMAKE_CROSSCOMPILING)
    add_custom_target(hitmask_manuals ALL)
    hitmask_install_output(manpage hitmask.1 "${CMAKE_INSTALL_MANDIR}/man1")
    hitmask_install_output(schema hitmask.schema.json "${data_dir}")
    hitmask_install_output("completions bash" hitmask "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
    hitmask_install_output("completions zsh" _hitmask "${CMAKE_INSTALL_DATADIR}/zsh/${HITMASK_ZSH_FOLDER}")
    hitmask_install_output("completions fish" hitmask.fish "${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d")
  endif()
endif()

install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" "${PROJECT_SOURCE_DIR}/README.md" TYPE DOC OPTIONAL)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" TYPE DOC OPTIONAL)

# --- Packages

if(PROJECT_IS_TOP_LEVEL)
  string(TOLOWER "hitmask-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
  set(CPACK_PACKAGE_CONTACT "The hitmask project")
  set(CPACK_PACKAGE_DESCRIPTION "A compiler from sprites and maps to collision maps, and a C99 runtime that tests them.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_VERBATIM_VARIABLES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  include(CPack)
endif()
