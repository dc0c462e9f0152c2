#include "hitmask/check/art.hpp"
#include "hitmask/core/paths.hpp"
#include "hitmask/core/report.hpp"
#include "hitmask/core/rules/art.hpp"
#include "hitmask/core/rules/grit.hpp"
#include "hitmask/core/rules/map.hpp"
#include "hitmask/core/rules/transparency.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <utility>

namespace hitmask {
namespace {

using Frames = std::span<const Frame>;

// What a rule sees: the frames of one input.
struct Subject {
    const Sprites &sprites;
    Frames frames;
    const Rule &rule;
    Diagnostics &diagnostics;

    void warn(std::string message, Place place = {}) const {
        FileReport{frames[0].file, diagnostics}.warn(std::move(message), rule, std::move(place));
    }
    bool has_finding(const Rule &cause) const {
        return std::ranges::any_of(diagnostics, [&](const Diagnostic &d) {
            return d.rule == cause.name && d.file == frames[0].file;
        });
    }
    Place place(const Frame &frame, std::optional<Point> pixel = {}, std::size_t layer = 0) const {
        return {.frame = frame.index_in_file,
                .layer = sprites.layers.size() > 1 && pixel ? sprites.layers[layer].name : "",
                .pixel = pixel};
    }
};

bool is_empty(const Frame &frame) {
    return std::all_of(frame.masks.begin(), frame.masks.end(), [](const Mask &mask) { return mask.empty(); });
}

bool is_solid(const Frame &frame) {
    return frame.masks[0].count() == frame.size.area();
}

// An editor's file has layers to choose from, and seldom a wrong transparency.
std::string way_to_choose_pixels(const Subject &subject) {
    return subject.frames[0].is_from_map || has_ending(subject.frames[0].file, {".aseprite", ".ase"})
               ? "choose the layers that collide with --layer or --hide"
               : "say what is transparent with --transparent";
}

void empty_image(const Subject &subject) {
    if (!subject.has_finding(rules::grit_draws_nothing) && std::ranges::all_of(subject.frames, is_empty))
        subject.warn("no pixel is solid, so it hits nothing; " + way_to_choose_pixels(subject));
}

// A picture with no transparency has had its own warning.
bool is_solid_unexplained(const Subject &subject) {
    return !subject.has_finding(rules::no_transparency) && std::ranges::all_of(subject.frames, is_solid);
}

void all_solid(const Subject &subject) {
    if (!subject.frames[0].is_from_map && is_solid_unexplained(subject))
        subject.warn("every pixel is solid; " + way_to_choose_pixels(subject));
}

// Unlike a picture, which may be a block, no level is meant to be so.
void solid_level(const Subject &subject) {
    if (!subject.frames[0].is_from_map || !is_solid_unexplained(subject)) return;
    const bool is_tiled = has_ending(subject.frames[0].file, {".tmx", ".tmj"});
    subject.warn("every pixel is solid; " + way_to_choose_pixels(subject) +
                 (is_tiled ? "" : ", or take the cells of LDtk's IntGrid with intgrid:NAME"));
}

// A mask as lines across the direction in which a sheet's frames follow each other.
struct Lines {
    const Mask &mask;
    bool downwards;

    int count() const { return downwards ? mask.height() : mask.width(); }
    int length() const { return downwards ? mask.width() : mask.height(); }
    Point pixel(int line, int i) const { return downwards ? Point{i, line} : Point{line, i}; }
    bool at(int line, int i) const { return mask.at(pixel(line, i).x, pixel(line, i).y); }

    bool is_clear(int line) const {
        for (int i = 0; i < length(); ++i)
            if (at(line, i)) return false;
        return true;
    }

    // How many drawn lines follow one another from `first`, by `step`.
    int run_from(int first, int step) const {
        int run = 0;
        while (run < count() && !is_clear(first + run * step))
            ++run;
        return run;
    }

    // Whether a clear line parts what lies at one end from other pixels.
    bool has_gap() const {
        bool seen = false;
        bool parted = false;
        for (int line = 0; line < count(); ++line) {
            const bool drawn = !is_clear(line);
            if (drawn && parted) return true;
            parted = seen && !drawn;
            seen = seen || drawn;
        }
        return false;
    }
};

// Where the same pixels lie on both sides of the border between two frames.
std::optional<Point> crossing(const Lines &before, const Lines &after) {
    constexpr int least_shared = 3;
    const int last = before.count() - 1;
    int shared = 0;
    int either = 0;
    Point first;
    for (int i = 0; i < before.length(); ++i) {
        either += before.at(last, i) || after.at(0, i) ? 1 : 0;
        if (before.at(last, i) && after.at(0, i) && shared++ == 0) first = before.pixel(last, i);
    }
    if (shared < least_shared || shared * 2 < either) return std::nullopt;
    return first;
}

// What happens at this share of the borders between frames is no accident.
bool is_frequent(std::size_t times, std::size_t borders) {
    constexpr std::size_t one_in = 5;
    return times > 0 && times * one_in >= borders;
}

// Whether the frames are parts of larger pictures, as where an explosion takes four sprites.
bool are_parts(Frames frames) {
    constexpr std::size_t least_crossings = 3;
    std::size_t crossings = 0;
    for (std::size_t i = 0; i + 1 < frames.size(); ++i) {
        const Mask &before = frames[i].masks[0];
        const Mask &after = frames[i + 1].masks[0];
        if (before.size() == after.size() && crossing({before, false}, {after, false})) ++crossings;
    }
    return crossings >= least_crossings && is_frequent(crossings, frames.size() - 1);
}

// Sheets are filled up with empty cells, and tile sets start with one, so only a gap of one frame counts.
void empty_frame(const Subject &subject) {
    const Frames frames = subject.frames;
    if (are_parts(frames)) return;
    for (std::size_t i = 1; i + 1 < frames.size(); ++i)
        if (is_empty(frames[i]) && !is_empty(frames[i - 1]) && !is_empty(frames[i + 1]))
            subject.warn("the frame is empty between two drawn ones, and hits nothing; draw it, check "
                         "--frame, or take faint pixels with --transparent alpha:1",
                         subject.place(frames[i]));
}

// Up to `most` pixels that have no other within two steps.
std::vector<Point> lone_pixels(const Mask &mask, std::size_t most) {
    constexpr int reach = 2;
    std::vector<Point> found;
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); x += Mask::word_bits) {
            Mask::Word lone = mask.bits(x, y);
            for (int dy = -reach; dy <= reach && lone != 0; ++dy)
                for (int dx = -reach; dx <= reach; ++dx)
                    if (dx != 0 || dy != 0) lone &= ~mask.bits(x + dx, y + dy);
            for (; lone != 0; lone &= lone - 1) {
                found.push_back({x + std::countr_zero(lone), y});
                if (found.size() == most) return found;
            }
        }
    }
    return found;
}

// Many lone pixels are sparks or stars, and one beside next to nothing is the sprite itself.
void stray_pixel(const Subject &subject) {
    constexpr std::size_t most_strays = 3;
    constexpr std::size_t body_per_stray = 8;
    // At the edge of a part, a pixel's neighbours may lie in the next one.
    const int margin = are_parts(subject.frames) ? 1 : 0;
    for (const Frame &frame : subject.frames) {
        for (std::size_t layer = 0; layer < frame.masks.size(); ++layer) {
            const Mask &mask = frame.masks[layer];
            const std::vector<Point> lone = lone_pixels(mask, most_strays + 1);
            if (lone.empty() || lone.size() > most_strays) continue;
            if (static_cast<std::size_t>(mask.count()) <= lone.size() * body_per_stray) continue;
            for (const Point pixel : lone)
                if (grown(mask.frame(), -margin).contains(pixel))
                    subject.warn("a lone pixel lies apart from the art, and collides; erase it, or use "
                                 "--drop-specks 1",
                                 subject.place(frame, pixel, layer));
        }
    }
}

// A wrong grid cuts through a picture of about a frame's size, and leaves a scrap of it beside the next one.
// Tiles leave no scrap, and the parts of one large sprite make up something larger.
std::optional<Point> wrong_cut(const Lines &before, const Lines &after) {
    const std::optional<Point> pixel = crossing(before, after);
    if (!pixel || !(before.has_gap() || after.has_gap())) return std::nullopt;
    const int extent = before.run_from(before.count() - 1, -1) + after.run_from(0, 1);
    return 2 * extent <= 3 * before.count() ? pixel : std::nullopt;
}

// A wrong grid also cuts again and again, while an explosion's frames meet only by chance.
void cut_off(const Subject &subject) {
    const Frames frames = subject.frames;
    if (std::any_of(frames.begin(), frames.end(), is_solid)) return;
    for (const bool downwards : {false, true}) {
        std::size_t borders = 0;
        std::vector<Place> cuts;
        for (std::size_t i = 0; i + 1 < frames.size(); ++i) {
            if (frames[i].size != frames[i + 1].size || is_empty(frames[i]) || is_empty(frames[i + 1]))
                continue;
            ++borders;
            if (const std::optional<Point> pixel =
                    wrong_cut({frames[i].masks[0], downwards}, {frames[i + 1].masks[0], downwards}))
                cuts.push_back(subject.place(frames[i], pixel));
        }
        if (!is_frequent(cuts.size(), borders)) continue;
        for (const Place &place : cuts)
            subject.warn("the art is cut off at the frame's edge and goes on in the next frame; check "
                         "--frame, --margin and --spacing",
                         place);
    }
}

std::optional<Point> pixel_on_edge(const Mask &mask) {
    for (const bool downwards : {false, true}) {
        const Lines lines{mask, downwards};
        for (const int line : {0, lines.count() - 1})
            for (int i = 0; i < lines.length(); ++i)
                if (lines.at(line, i)) return lines.pixel(line, i);
    }
    return std::nullopt;
}

void touches_edge(const Subject &subject) {
    for (const Frame &frame : subject.frames)
        if (const std::optional<Point> pixel = pixel_on_edge(frame.masks[0]))
            subject.warn(
                "the art touches the frame's edge, and may be cut off; leave a clear pixel around it",
                subject.place(frame, pixel));
}

Rect box_from_origin(const Frame &frame) {
    const Rect box = frame.masks[0].bounds();
    return {box.x - frame.origin.x, box.y - frame.origin.y, box.w, box.h};
}

// Only the first layer, and only inside a tag: attack boxes leap on purpose, and tiles are no animation.
void hitbox_jump(const Subject &subject) {
    const int start = static_cast<int>(subject.frames.data() - subject.sprites.frames.data());
    for (std::size_t i = 1; i < subject.frames.size(); ++i) {
        const Rect from = box_from_origin(subject.frames[i - 1]);
        const Rect to = box_from_origin(subject.frames[i]);
        if (from.empty() || to.empty() || !intersection(from, to).empty()) continue;
        const int frame = start + static_cast<int>(i);
        const auto holds_both = [&](const Tag &tag) {
            return tag.first < frame && frame < tag.first + tag.count;
        };
        if (std::any_of(subject.sprites.tags.begin(), subject.sprites.tags.end(), holds_both))
            subject.warn(
                fmt::format("the shape jumps by ({}, {}) and shares nothing with the frame before; line "
                            "the frames up, or check --origin",
                            to.x - from.x, to.y - from.y),
                subject.place(subject.frames[i]));
    }
}

void sprite_size(const Subject &subject) {
    constexpr std::array<Size, 12> sizes = {{{8, 8},
                                             {16, 8},
                                             {8, 16},
                                             {16, 16},
                                             {32, 8},
                                             {8, 32},
                                             {32, 16},
                                             {16, 32},
                                             {32, 32},
                                             {64, 32},
                                             {32, 64},
                                             {64, 64}}};
    std::optional<Size> previous;
    for (const Frame &frame : subject.frames) {
        const Size size = frame.size;
        const auto *fit =
            std::find_if(sizes.begin(), sizes.end(), [&](Size s) { return s.w >= size.w && s.h >= size.h; });
        if (std::exchange(previous, size) == size || (fit != sizes.end() && *fit == size)) continue;
        const std::string fix = fit != sizes.end()
                                    ? fmt::format("draw it in a frame of {}x{}", fit->w, fit->h)
                                    : "cut it into frames of up to 64x64 with --frame";
        subject.warn(fmt::format("{}x{} is no DS sprite size; {}", size.w, size.h, fix),
                     subject.place(frame));
    }
}

} // namespace

void check_art(const Sprites &sprites, const Policy &policy, Diagnostics &diagnostics) {
    std::vector<std::pair<Rule, void (*)(const Subject &)>> checks = {
        {rules::empty_image, empty_image}, {rules::all_solid, all_solid},
        {rules::empty_frame, empty_frame}, {rules::stray_pixel, stray_pixel},
        {rules::cut_off, cut_off},         {rules::touches_edge, touches_edge},
        {rules::hitbox_jump, hitbox_jump}, {rules::sprite_size, sprite_size},
        {rules::solid_level, solid_level},
    };
    std::erase_if(checks, [&](const auto &check) { return !policy.wants(check.first); });
    // Tiles are empty, solid, cut off and full of lone pixels by their nature.
    if (sprites.tileset) std::erase_if(checks, [](const auto &check) { return check.second != empty_image; });
    for (Frames rest = sprites.frames; !rest.empty();) {
        std::size_t count = 1;
        while (count < rest.size() && rest[count].file == rest[0].file && rest[count].index_in_file != 0)
            ++count;
        for (const auto &[rule, look] : checks)
            look({sprites, rest.first(count), rule, diagnostics});
        rest = rest.subspan(count);
    }
}

} // namespace hitmask
