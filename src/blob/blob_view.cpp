#include "hitmask/blob/blob_view.hpp"

#include "hitmask/core/diagnostic.hpp"

#include <fmt/format.h>

#include <bit>
#include <cstring>

namespace hitmask {
namespace {

static_assert(std::endian::native == std::endian::little, "the runtime reads a blob's words in place");

constexpr const char *not_a_blob =
    "this is not a hitmask blob; make one with 'hitmask build INPUT -o NAME.hmk'";

const char *explanation(hmk_status status) {
    switch (status) {
    case HMK_ERROR_MAGIC: return not_a_blob;
    case HMK_ERROR_ALIGNMENT: // an empty vector has no address
    case HMK_ERROR_TRUNCATED: return "the blob is cut short; build it again";
    case HMK_ERROR_VERSION:
        return "the blob has a format version that this hitmask does not know; use a newer one";
    case HMK_ERROR_FEATURE: return "the blob requires a feature that this hitmask lacks; use a newer one";
    default: return "the blob is damaged; build it again";
    }
}

} // namespace

BlobView::BlobView(std::vector<std::uint32_t> words, const std::string &file) : words_(std::move(words)) {
    const hmk_status status = hmk_open(&set_, words_.data(), size());
    if (status != HMK_OK)
        fail_asset(file, fmt::format("{} ({})", explanation(status), hmk_status_name(status)), "bad-blob");
}

BlobView BlobView::from_bytes(std::span<const std::uint8_t> bytes, const std::string &file) {
    const std::uint32_t magic = HMKI_MAGIC;
    if (bytes.size() < sizeof magic || std::memcmp(bytes.data(), &magic, sizeof magic) != 0)
        fail_asset(file, not_a_blob, "bad-blob");
    std::vector<std::uint32_t> words(bytes.size() / sizeof(std::uint32_t));
    std::memcpy(words.data(), bytes.data(), words.size() * sizeof(std::uint32_t));
    return {std::move(words), file};
}

std::string BlobView::bytes() const {
    return {reinterpret_cast<const char *>(words_.data()), size()};
}

std::string BlobView::label(hmk_list list, int index) const {
    const std::string text = name(list, index);
    return text.empty() ? std::to_string(index) : text;
}

Size BlobView::frame_size(int frame) const {
    return {hmk_width(shape(frame, 0)), hmk_height(shape(frame, 0))};
}

Point BlobView::origin(int frame) const {
    const hmk_point origin = hmk_origin(shape(frame, 0));
    return {origin.x, origin.y};
}

std::optional<Point> BlobView::point(int frame, int index) const {
    hmk_point point{};
    if (!hmk_get_point(&set_, frame, index, 0, &point)) return std::nullopt;
    return Point{point.x + origin(frame).x, point.y + origin(frame).y};
}

Tag BlobView::tag(int index) const {
    const hmk_tag tag = hmk_get_tag(&set_, index);
    return {name(HMK_TAGS, index), tag.first, tag.count, static_cast<Playback>(tag.playback)};
}

const char *to_string(Playback playback) {
    switch (playback) {
    case Playback::reverse: return "reverse";
    case Playback::ping_pong: return "ping-pong";
    case Playback::ping_pong_reverse: return "ping-pong-reverse";
    case Playback::forward: break;
    }
    return "forward";
}

} // namespace hitmask
