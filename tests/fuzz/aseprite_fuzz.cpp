#include "document.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    // The high bytes of the canvas's width and height: a large canvas only slows the search.
    if (size > 11 && (data[9] != 0 || data[11] != 0)) return 0;
    fuzz_document("fuzz.aseprite", {data, size});
    return 0;
}
