// Reads the little-endian fields of an .aseprite file one after another, and never past their end.
#pragma once

#include "hitmask/core/text.hpp"
#include "hitmask/input/aseprite/file.hpp"

#include <algorithm>

namespace hitmask::aseprite {

class Fields {
public:
    // `shortage` is what the error says if the bytes run out. It names the frame that `file` got last.
    Fields(std::span<const std::uint8_t> bytes, const File &file, const char *shortage)
        : rest_(bytes), file_(&file), shortage_(shortage) {}

    std::size_t left() const { return rest_.size(); }

    std::span<const std::uint8_t> bytes(std::size_t count) {
        if (count > rest_.size()) {
            const auto frames = static_cast<int>(file_->frames.size());
            fail_damaged(*file_, shortage_, frames > 0 ? Place{.frame = frames - 1} : Place{});
        }
        const std::span<const std::uint8_t> taken = rest_.first(count);
        rest_ = rest_.subspan(count);
        return taken;
    }

    Fields &skip(std::size_t count) {
        bytes(count);
        return *this;
    }

    Fields part(std::size_t count, const char *shortage) { return {bytes(count), *file_, shortage}; }
    // A frame or a chunk, which starts with its own size.
    Fields sized_part(const char *shortage) { return part(std::max<std::size_t>(dword(), 4) - 4, shortage); }

    std::uint8_t byte() { return bytes(1)[0]; }
    int word() {
        const int low = byte();
        return low | byte() << 8;
    }
    std::uint32_t dword() {
        const auto low = static_cast<std::uint32_t>(word());
        return low | static_cast<std::uint32_t>(word()) << 16;
    }
    int signed_word() { return static_cast<std::int16_t>(word()); }
    int signed_dword() { return static_cast<std::int32_t>(dword()); }
    Size size() { return {word(), word()}; }
    std::string text() { return std::string(as_text(bytes(static_cast<std::size_t>(word())))); }

private:
    std::span<const std::uint8_t> rest_;
    const File *file_;
    const char *shortage_;
};

} // namespace hitmask::aseprite
