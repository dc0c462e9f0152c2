#include "document.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    fuzz_document("fuzz.xml", {data, size});
    return 0;
}
