// A blob as the runtime sees it. Every output is made from this, so it shows what a game will get.
#pragma once

#include "hitmask/blob/unpack.hpp"
#include "hitmask/core/geometry.hpp"
#include "hitmask/core/sprites.hpp"

#include <hitmask.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hitmask {

inline constexpr std::size_t max_blob_bytes = std::size_t{1} << 29;

class BlobView {
public:
    // Both throw an asset failure that names `file` if the runtime refuses the blob.
    BlobView(std::vector<std::uint32_t> words, const std::string &file);
    static BlobView from_bytes(std::span<const std::uint8_t> bytes, const std::string &file);

    // The set points into the words, which a move leaves in place and a copy would not.
    BlobView(BlobView &&) = default;
    BlobView &operator=(BlobView &&) = default;

    const std::vector<std::uint32_t> &words() const { return words_; }
    std::size_t size() const { return words_.size() * sizeof(std::uint32_t); }
    std::string bytes() const;

    int count(hmk_list list) const { return hmk_count(&set_, list); }
    std::string name(hmk_list list, int index) const { return hmk_name(&set_, list, index); }
    // The name, or the number if there is none.
    std::string label(hmk_list list, int index) const;

    hmk_shape shape(int frame, int layer) const { return hmk_layer(&set_, frame, layer); }
    Size frame_size(int frame) const;
    Point origin(int frame) const;
    int duration(int frame) const { return hmk_get_duration(&set_, frame); }
    // From the frame's corner.
    std::optional<Point> point(int frame, int index) const;
    Tag tag(int index) const;

private:
    std::vector<std::uint32_t> words_;
    hmk_set set_{};
};

const char *to_string(Playback playback);

} // namespace hitmask
