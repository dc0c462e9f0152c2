#include "hitmask/input/map/budget.hpp"

#include "hitmask/core/limits.hpp"

#include <fmt/format.h>

namespace hitmask::maps {

std::string Allowance::complaint() const {
    return fmt::format("the map has over {} {}; {}", most_, what_, fix_);
}

std::size_t weight_of(const Labels &labels) {
    constexpr std::size_t per_entry = 128;
    std::size_t bytes = 0;
    for (const std::string &name : labels.classes)
        bytes += per_entry + name.size();
    for (const auto &[name, value] : labels.properties)
        bytes += per_entry + name.size() + value.size();
    return bytes;
}

std::size_t weight_of(const Object &object) {
    return sizeof object + object.name.size() + weight_of(object.labels) +
           object.shape.corners.size() * sizeof(Vec);
}

std::size_t weight_of(const Layer &layer, const EditorLayer &outline) {
    return sizeof layer + sizeof outline + layer.spot.file.size() + outline.name.size() +
           weight_of(layer.labels);
}

Size checked_level_size(std::int64_t width, std::int64_t height, const Spot &spot, std::string_view fix) {
    if (width > max_side || height > max_side || width * height > max_pixels)
        spot.fail(fmt::format("the level is {}x{} pixels, and the limits are {} a side and {} in all; {}",
                              width, height, max_side, max_pixels, fix),
                  "limit");
    return {static_cast<int>(width), static_cast<int>(height)};
}

} // namespace hitmask::maps
