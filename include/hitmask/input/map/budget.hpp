// The limits of one map with all its files. A small file can describe a huge map, so each is spent before
// the memory or the time is.
#pragma once

#include "hitmask/input/map/model.hpp"

#include <cstdint>
#include <string_view>

namespace hitmask::maps {

inline constexpr int max_group_depth = 24;
inline constexpr int max_template_depth = 16;
inline constexpr std::size_t max_corners = 1 << 20; // of one polygon
// Of a position or a size in a file, in pixels.
inline constexpr int max_coordinate = 1 << 24;

class Allowance {
public:
    Allowance(std::int64_t most, std::string_view what, std::string_view fix)
        : most_(most), what_(what), fix_(fix) {}

    // `where` is anything that can fail with a message and a rule.
    template <typename Amount, typename Where>
    void spend(Amount amount, const Where &where) {
        spent_ += static_cast<std::int64_t>(amount);
        if (spent_ > most_) where.fail(complaint(), "limit");
    }

private:
    std::string complaint() const;

    std::int64_t most_;
    std::string_view what_;
    std::string_view fix_;
    std::int64_t spent_ = 0;
};

struct Budget {
    Allowance cells{1 << 24, "cells in all its layers", "split it, or merge layers"};
    Allowance tiles{1 << 23, "placed tiles", "split it, or merge layers"};
    Allowance notes{128 << 20, "bytes of layers, objects, properties and different tiles", "split it"};
    Allowance text{256 << 20, "bytes in the files that it names", "split it"};
    Allowance pictures{1 << 26, "pixels in its tilesets", "make them smaller"};
    Allowance drawing{std::int64_t{1} << 32, "pixels to draw", "use fewer or smaller tiles and objects"};
};

// About the bytes that these take in memory.
inline constexpr std::size_t tile_weight = 256;
std::size_t weight_of(const Labels &labels);
std::size_t weight_of(const Object &object);
std::size_t weight_of(const Layer &layer, const EditorLayer &outline);

// Refuses a level that is no frame. `fix` ends the message.
Size checked_level_size(std::int64_t width, std::int64_t height, const Spot &spot, std::string_view fix);

} // namespace hitmask::maps
