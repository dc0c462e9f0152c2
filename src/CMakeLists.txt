file(GLOB_RECURSE compiler_sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS cli/*.cpp)
list(REMOVE_ITEM compiler_sources ${cli_sources})

add_library(hitmask_compiler STATIC ${compiler_sources})
target_include_directories(hitmask_compiler PUBLIC "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(hitmask_compiler PUBLIC hitmask::runtime hitmask_fmt hitmask_json hitmask_stb
                                              hitmask_libdeflate hitmask_zstd hitmask_pugixml Threads::Threads)
# The model of grit's quantizer must round as grit does, on every CPU.
target_compile_options(hitmask_compiler PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
hitmask_enable_warnings(hitmask_compiler)
hitmask_precompile_headers(hitmask_compiler fmt/format.h)

add_executable(hitmask ${cli_sources})
target_compile_definitions(hitmask PRIVATE HITMASK_VERSION="${PROJECT_VERSION}")
target_link_libraries(hitmask PRIVATE hitmask_compiler hitmask_cli11)
# The generator expression keeps multi-configuration generators from adding a folder.
set_target_properties(hitmask PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
hitmask_enable_warnings(hitmask)
hitmask_precompile_headers(hitmask fmt/format.h)
