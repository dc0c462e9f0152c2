#include "map_fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    hitmask::fuzz_map({data, size}, hitmask::parse_json);
    return 0;
}
