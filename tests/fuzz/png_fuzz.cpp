#include "hitmask/core/text.hpp"
#include "hitmask/input/image/image_file.hpp"
#include "hitmask/mask/transparency.hpp"

#include <libdeflate.h>

#include <utility>

namespace {

using ByteSpan = std::span<std::uint8_t>;

void put_number(ByteSpan place, std::uint32_t value) {
    for (std::size_t i = 0; i < 4; ++i)
        place[i] = static_cast<std::uint8_t>(value >> (24 - 8 * i));
}

void mend_adler(ByteSpan stream) {
    static libdeflate_decompressor *const inflater = libdeflate_alloc_decompressor();
    static std::vector<std::uint8_t> rows(std::size_t{1} << 20);
    if (stream.size() < 6) return;
    std::size_t used = 0;
    std::size_t made = 0;
    if (libdeflate_deflate_decompress_ex(inflater, stream.data() + 2, stream.size() - 6, rows.data(),
                                         rows.size(), &used, &made) == LIBDEFLATE_SUCCESS)
        put_number(stream.subspan(2 + used), libdeflate_adler32(1, rows.data(), made));
}

// Otherwise nearly every mutation would end at a checksum.
void mend_checksums(ByteSpan file) {
    for (std::size_t at = 8; at + 12 <= file.size();) {
        std::size_t length = 0;
        for (const std::uint8_t byte : file.subspan(at, 4))
            length = length << 8 | byte;
        if (length > file.size() - at - 12) return;
        const ByteSpan body = file.subspan(at + 4, length + 4);
        if (hitmask::as_text(body).starts_with("IDAT")) mend_adler(body.subspan(4));
        put_number(file.subspan(at + 8 + length), libdeflate_crc32(0, body.data(), body.size()));
        at += length + 12;
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    using namespace hitmask;
    if (size > 0 && data[0] == 'B') return 0; // BMP files have their own fuzzer
    std::vector<std::uint8_t> bytes(data, data + size);
    if (size % 8 != 0) mend_checksums(bytes);
    Diagnostics diagnostics;
    try {
        drawn_pixels(decode_image(std::move(bytes), "fuzz.png"), {}, {"fuzz.png", diagnostics});
    } catch (const Failure &) {
        // A refusal is a right answer.
    }
    return 0;
}
