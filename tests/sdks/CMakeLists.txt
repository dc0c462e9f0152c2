# The runtime's headers for libnds and Butano, against stand-ins for the little that they use of each.
add_executable(sdk_tests headers_test.cpp)
target_include_directories(sdk_tests PRIVATE stand_ins)
target_link_libraries(sdk_tests PRIVATE hitmask_specimens hitmask_test_main)
add_test(NAME sdks COMMAND sdk_tests)

# One stand-in serves for all of Butano's headers.
foreach(name affine_mat_attributes fixed_point optional sprite_affine_mat_ptr sprite_double_size_mode sprite_ptr)
  file(CONFIGURE OUTPUT bn_${name}.h CONTENT "#include \"butano.hpp\"\n")
endforeach()
target_include_directories(sdk_tests PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
