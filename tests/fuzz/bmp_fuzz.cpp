#include "hitmask/core/image.hpp"
#include "hitmask/input/image/image_file.hpp"

#include "hitmask/core/diagnostic.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    using namespace hitmask;
    // A few bytes of runs can stand for a huge picture, which only slows the search. So the high bytes of
    // the width must be 0, or else past the limit.
    if (size > 21 && data[19] != 0 && data[19] <= 0x40 && data[20] == 0 && data[21] == 0) return 0;
    try {
        const Image image = decode_bmp({data, size}, "fuzz.bmp");
        select_alpha(image, image.at(image.size.w - 1, image.size.h - 1).a);
    } catch (const Failure &) {
        // A refusal is a right answer.
    }
    return 0;
}
