#include "document.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    fuzz_document("fuzz.atlas", {data, size});
    return 0;
}
