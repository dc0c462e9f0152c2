#include "document.hpp"

// Butano's JSON too. Each related pack is this file again.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    fuzz_document("fuzz.json", {data, size});
    return 0;
}
