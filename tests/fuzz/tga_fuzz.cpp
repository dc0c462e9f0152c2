#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/image.hpp"
#include "hitmask/input/image/image_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    using namespace hitmask;
    try {
        if (!is_tga({data, size})) return 0;
        const Image image = decode_tga({data, size}, "fuzz.tga");
        select_alpha(image, image.at(image.size.w - 1, image.size.h - 1).a);
    } catch (const Failure &) {
        // A refusal is a right answer.
    }
    return 0;
}
