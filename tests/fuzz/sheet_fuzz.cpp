#include "document.hpp"

// The first byte decides between JSON and XML. Every picture is the same one, and every pack this file again.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    fuzz_document("fuzz.json", {data, size});
    return 0;
}
