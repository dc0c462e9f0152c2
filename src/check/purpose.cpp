#include "hitmask/check/purpose.hpp"

#include "hitmask/core/rules/art.hpp"
#include "hitmask/core/rules/map.hpp"
#include "hitmask/core/rules/transparency.hpp"

#include <algorithm>
#include <bitset>
#include <set>

namespace hitmask {
namespace {

bool is_screen(Size size) {
    constexpr Size screens[] = {{240, 160}, {256, 192}, {256, 384}};
    return std::ranges::any_of(screens, [size](Size screen) {
        return size.w % screen.w == 0 && size.h == size.w / screen.w * screen.h;
    });
}

// Photographs and screenshots have more colors than a sprite's palette holds.
bool has_sprite_colors(const std::vector<Rgba> &art) {
    constexpr std::size_t most = 256;
    std::set<int> colors;
    for (std::size_t i = 0; i < art.size() && colors.size() <= most; ++i)
        if (i == 0 || art[i] != art[i - 1]) colors.insert(art[i].r << 16 | art[i].g << 8 | art[i].b);
    return colors.size() > 1 && colors.size() <= most;
}

// Art on one flat color, which runs nearly all the way around it: that color was likely meant to be clear.
bool stands_on_backdrop(const Frame &frame) {
    const auto [w, h] = frame.size;
    if (frame.art.empty() || is_screen(frame.size)) return false;
    int on_edge = 0;
    int flat = 0;
    for (int y = 0; y < h; ++y) {
        const int step = y == 0 || y == h - 1 ? 1 : std::max(w - 1, 1);
        for (int x = 0; x < w; x += step, ++on_edge)
            if (frame.art[static_cast<std::size_t>(std::int64_t{y} * w + x)] == frame.art[0]) ++flat;
    }
    return 4 * flat >= 3 * on_edge && has_sprite_colors(frame.art);
}

// Smooth edges have many degrees of alpha, and shadows many pixels. A slip of the brush has few of either.
bool is_soft_on_purpose(const Sprites &sprites) {
    constexpr std::size_t most_degrees = 4;
    constexpr std::int64_t most_pixels = 16;
    std::bitset<256> degrees;
    std::int64_t pixels = 0;
    for (const Frame &frame : sprites.frames) {
        for (const Rgba color : frame.art) {
            if (color.a == 0 || color.a == 255) continue;
            degrees.set(color.a);
            ++pixels;
        }
    }
    return degrees.count() > most_degrees || pixels > most_pixels;
}

} // namespace

CheckOptions excused(CheckOptions options, const Sprites &sprites, const Evidence &evidence) {
    const auto lower = [&options](const Rule &rule, Level level) {
        options.levels.try_emplace(std::string(rule.name), level);
    };
    if (evidence.may_be_opaque) lower(rules::all_solid, Level::off);
    if (evidence.may_be_soft) lower(rules::soft_edge, Level::off);
    if (evidence.lists_frames) lower(rules::cut_off, Level::off);
    if (!evidence.found) return options;
    lower(rules::solid_level, Level::note);
    if (evidence.is_map) lower(rules::empty_image, Level::note);
    if (evidence.is_map || std::ranges::none_of(sprites.frames, stands_on_backdrop)) {
        lower(rules::no_transparency, Level::note);
        lower(rules::all_solid, Level::note);
    }
    if (!evidence.for_console && is_soft_on_purpose(sprites)) {
        lower(rules::soft_edge, Level::note);
        lower(rules::stray_pixel, Level::note); // the threshold leaves specks of a soft edge
    }
    return options;
}

} // namespace hitmask
