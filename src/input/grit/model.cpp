#include "hitmask/input/grit/model.hpp"

#include "hitmask/core/report.hpp"
#include "hitmask/core/rules/grit.hpp"
#include "hitmask/core/rules/transparency.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/grit/loader.hpp"
#include "hitmask/input/grit/quantizer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace hitmask {
namespace {

constexpr int key_reach = 576; // -gT takes the nearest color if its squared distance is less
constexpr Rgba black{0, 0, 0, 255};

int squared_distance(Rgba a, Rgba b) {
    return (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
}

// The first of the entries that are nearest to `key`.
std::size_t nearest_entry(const GritPalette &palette, Rgba key) {
    const auto distance = [key](Rgba color) { return squared_distance(color, key); };
    return static_cast<std::size_t>(std::ranges::min_element(palette, {}, distance) - palette.begin());
}

// Of the colors that `pixels` have in the picture. There must be a pixel.
Rgba nearest_color(const Image &image, const Mask &pixels, Rgba wanted) {
    std::optional<Rgba> best;
    for (int y = 0; y < pixels.height(); ++y)
        for (const Span span : pixels.spans(y))
            for (int x = span.begin; x < span.end; ++x)
                if (!best || squared_distance(image.at(x, y), wanted) < squared_distance(*best, wanted))
                    best = image.at(x, y);
    return best.value_or(wanted);
}

Mask select_like(const Image &image, Rgba color) {
    return select_colors(image, [shown = rgb555(color)](Rgba other) { return rgb555(other) == shown; });
}

class GritModel {
public:
    GritModel(const Image &image, const GritJob &job, GritDialect dialect)
        : image_(image), job_(job), flags_(job.flags), dialect_(dialect),
          devkitpro_(dialect == GritDialect::devkitpro), paletted_(loads_with_palette(image, dialect)),
          key_(flags_.key(dialect)) {
        if (const int index = flags_.number("-pT").value_or(-1); index >= grit_palette_size)
            flags_.fail("-pT", "-pT names an index past 255; correct it");
        else if (index >= 0)
            clear_index_ = static_cast<std::size_t>(index);
        if (devkitpro_ && !flags_.has("-g!")) {
            offset_ = flags_.number("-gA").value_or(0);
            offset_moves_zero_ = offset_ != 0;
            if (offset_ == 0) offset_ = flags_.number("-ga").value_or(0);
        }
    }

    GritResult run() {
        const std::string format = lower_case(flags_.text("-gB").value_or(""));
        if (format == "4x4") flags_.fail("-gB", "grit cannot write 4x4 textures; choose another -gB");
        if (std::string obstacle = loading_obstacle(image_, job_.area, dialect_); !obstacle.empty())
            give_up(std::move(obstacle));
        else if (format == "a3i5" || format == "a5i3")
            keep_alpha(format == "a3i5" ? 32 : 8);
        else
            convert();
        return std::move(result_);
    }

private:
    void give_up(std::string obstacle) { result_.obstacle = std::move(obstacle); }
    void warn(std::string message, const Rule &rule, Place place = {}) {
        FileReport{{}, result_.warnings}.warn(std::move(message), rule, std::move(place));
    }
    Rect picture() const { return {0, 0, image_.size.w, image_.size.h}; }

    Mask within_area(const Mask &pixels) const {
        Mask inside(image_.size);
        const Rect part = intersection(job_.area, picture());
        inside.draw(pixels.cropped(part), {part.x, part.y});
        return inside;
    }

    void warn_of_absent_key(Rgba key) {
        const bool is_merged = !paletted_ && !within_area(select_like(image_, key)).empty();
        warn(is_merged
                 ? fmt::format("grit's quantizer mixes the color of -gT, {}, with others, and then misses "
                               "it; use fewer colors, or save the picture with a palette",
                               to_hex(key))
                 : fmt::format("the color of -gT, {}, is not in the picture; give -gT the background's "
                               "color",
                               to_hex(key)),
             rules::absent_key);
    }

    // The area is chosen from the flags alone, and without -gB the depth comes from the picture.
    void warn_of_unforeseen_padding() {
        if (flags_.in_screen_blocks() && !divides({.area = job_.area, .frame = screen_block}))
            warn("-mLs makes grit pad this bitmap to 256 pixels, and the mask has no padding; remove the -m "
                 "flags, since a bitmap gets no map",
                 rules::grit_syntax);
    }

    int output_depth() const {
        const int depth = flags_.text("-gB") ? flags_.number("-gB").value_or(0) : 0;
        if (depth == 0) return paletted_ ? loaded_depth(image_, dialect_) : 16;
        if (depth == 24 || depth == 32) return 16;
        if (depth < 0 || depth > 16 || !std::has_single_bit(static_cast<unsigned>(depth)))
            flags_.fail("-gB",
                        fmt::format("grit has no format with {} bits; use -gB4, -gB8 or -gB16", depth));
        return depth;
    }

    void convert() {
        depth_ = output_depth();
        const bool colors_matter = key_ || !paletted_ || depth_ == 16;
        const bool shifts_blindly =
            offset_ != 0 &&
            (depth_ == 16 || (depth_ < 8 && !offset_moves_zero_ && offset_ % (1 << depth_) != 0));
        if (devkitpro_ && image_.unusual_gamma && colors_matter && !(depth_ == 16 && !key_ && !clear_index_))
            give_up(
                "devkitPro's grit changes the colors by the file's gAMA chunk; save the picture without it");
        else if (!devkitpro_ && flags_.has("-fw"))
            give_up("with -fw another file's palette says what is transparent; remove it");
        else if (shifts_blindly)
            give_up("devkitPro's grit garbles the pixels with -ga or -gA at this depth; remove the offset");
        else if (depth_ == 16 && flags_.makes_tiles())
            give_up("the flags ask for 16-bit tiles, which the DS cannot show; add -gB4, -gB8 or -gb");
        else if (depth_ == 16)
            to_direct_color();
        else if (paletted_)
            to_indices(image_, loaded_palette(image_, dialect_));
        else
            quantize();
    }

    void keep_alpha(int least_alpha) {
        if (job_.area != picture() || flags_.makes_tiles())
            return give_up(
                "grit misplaces a texture's alpha with an area or tiles; add -gb and remove the -a flags");
        if (devkitpro_ && !paletted_ && image_.has_spare_byte)
            return give_up(
                "devkitPro's grit takes each pixel's spare byte for alpha; save the picture as PNG");
        const bool is_opaque = paletted_ || (!devkitpro_ && image_.alpha_guessed);
        result_.drawn = select_alpha(image_, is_opaque ? 0 : least_alpha);
    }

    void to_direct_color() {
        std::optional<Rgba> key = key_;
        if (!key && clear_index_ && paletted_) key = loaded_palette(image_, dialect_)[*clear_index_];
        const bool draws_all = flags_.draws_all();
        const auto is_drawn = [draws_all, keyed = key.has_value(), clear = rgb555(key.value_or(black))](
                                  Rgba color) { return keyed ? rgb555(color) != clear : draws_all; };
        result_.drawn = select_colors(image_, is_drawn);
        result_.padding_drawn = is_drawn(paletted_ ? image_.palette[0] : black);
        if (key_ && result_.padding_drawn && inverted(result_.drawn).empty()) warn_of_absent_key(*key_);
        if (!key && !draws_all)
            warn("without -gT no pixel of a 16-bit bitmap is drawn; add -gTFF00FF, or -gT! to draw all, or "
                 "for a GL_RGB texture give --transparent none",
                 rules::grit_draws_nothing);
    }

    void quantize() {
        // devkitPro's grit makes 256 colors whatever the depth. BlocksDS's keeps an index for the key.
        const int most = devkitpro_ ? grit_palette_size : (1 << depth_) - (flags_.has("-gx") ? 0 : 1);
        const std::optional<Image> quantized = quantize_as_grit(image_, job_.area, most);
        if (!quantized)
            return give_up("grit's quantizer overflows on so many pixels; save the picture with a palette");
        GritPalette palette;
        palette.fill(black);
        std::ranges::copy(quantized->palette, palette.begin());
        to_indices(*quantized, palette);
    }

    // The index that changes places with 0, or nothing where grit fails.
    std::optional<std::size_t> find_clear_index(GritPalette &palette, std::size_t colors,
                                                const IndexSet &used) {
        if (clear_index_ || !key_) return clear_index_.value_or(0);
        const std::size_t best = nearest_entry(palette, *key_);
        key_found_ = squared_distance(palette[best], *key_) < key_reach;
        if (!key_found_ || best >= colors) warn_of_absent_key(*key_);
        if (key_found_) return best;
        if (devkitpro_) return 0;
        for (std::size_t i = 0; i < used.size(); ++i) {
            if (used[i]) continue;
            palette[i] = *key_;
            return i;
        }
        return std::nullopt;
    }

    // Whether two entries become one in a shared palette.
    bool is_same_color(Rgba a, Rgba b) const { return devkitpro_ ? same_rgb(a, b) : rgb555(a) == rgb555(b); }

    // What becomes of each index. Other pictures decide the order of a shared palette, but not which of this
    // picture's indices are equal there.
    IndexTable renumber(GritPalette palette, std::size_t clear, bool shared) const {
        std::swap(palette[0], palette[clear]);
        IndexTable index_of;
        for (std::size_t i = 0; i < index_of.size(); ++i) {
            std::size_t index = shared ? 0 : i;
            while (!is_same_color(palette[index], palette[i]))
                ++index;
            index_of[i] = static_cast<std::uint8_t>(index);
        }
        std::swap(index_of[0], index_of[clear]);
        return index_of;
    }

    // Whether an index is 0 once grit has added its offset and dropped the high bits.
    bool ends_as_zero(int index) const {
        if (index != 0 || offset_moves_zero_) index += depth_ == 8 ? offset_ : -offset_;
        return (index & ((1 << depth_) - 1)) == 0;
    }

    // `indexed` is the picture itself, or what the quantizer has made of it.
    void to_indices(const Image &indexed, GritPalette palette) {
        IndexSet used = used_indices(indexed, job_.area);
        if (intersection(job_.area, picture()) != job_.area) used.set(0);
        const std::optional<std::size_t> clear = find_clear_index(palette, indexed.palette.size(), used);
        if (!clear) return give_up("the palette has neither the color of -gT nor room for it; correct -gT");
        const bool shared = flags_.has("-pS");
        if (shared && (offset_ != 0 || IndexSet(used).set(*clear).count() > std::size_t{1} << depth_))
            return give_up(
                "with -pS the other pictures decide which indices become 0; use fewer colors, or remove -pS");

        const IndexTable index_of = renumber(palette, *clear, shared);
        IndexSet drawn;
        IndexSet holes;
        for (std::size_t i = 0; i < palette.size(); ++i) {
            drawn[i] = shared ? index_of[i] != 0 : !ends_as_zero(index_of[i]);
            holes[i] = used[i] && !drawn[i] && !is_same_color(palette[i], palette[*clear]);
        }
        result_.drawn = select_indices(indexed, drawn);
        result_.padding_drawn = drawn[0];
        if (job_.plan) result_.map = reduce_tiles({indexed, index_of}, job_.area, *job_.plan);
        warn_of_unforeseen_padding();
        warn_of_holes(indexed, holes);
        if (!paletted_ && !drawn[*clear])
            warn_of_hidden_colors(within_area(select_indices(indexed, IndexSet().set(*clear))));
    }

    void warn_of_holes(const Image &indexed, const IndexSet &holes) {
        const std::optional<Point> pixel = first_pixel(select_indices(indexed, holes));
        if (!pixel) return;
        warn(paletted_
                 ? fmt::format("at {} bits grit turns index {} into 0, which is a hole; use the first {} "
                               "indices, or more bits",
                               depth_, int{indexed.indices[indexed.offset(pixel->x, pixel->y)]}, 1 << depth_)
                 : fmt::format("grit finds {} colors, and at {} bits it turns {} into a hole; use at most "
                               "{} colors, or more bits",
                               indexed.palette.size(), depth_, to_hex(image_.at(pixel->x, pixel->y)),
                               1 << depth_),
             rules::grit_holes, {.pixel = pixel});
    }

    // `hidden` are the pixels to which the quantizer gives the transparent index.
    void warn_of_hidden_colors(const Mask &hidden) {
        if (hidden.empty()) return;
        const Rgba background = nearest_color(image_, hidden, key_found_ ? key_.value_or(black) : black);
        const Mask others = without(hidden, select_like(image_, background));
        if (!key_ && !clear_index_ && rgb555(background) != 0)
            warn(fmt::format("without -gT grit makes the darkest color, {}, transparent; give -gT the "
                             "background's color",
                             to_hex(background)),
                 rules::grit_holes);
        if (const std::optional<Point> pixel = first_pixel(others))
            warn(fmt::format(
                     "grit's quantizer makes {} transparent along with {}, and so hides {} more of the "
                     "pixels; use fewer colors, or save the picture with a palette",
                     to_hex(image_.at(pixel->x, pixel->y)), to_hex(background), others.count()),
                 rules::grit_hidden_color, {.pixel = pixel});
    }

    const Image &image_;
    const GritJob &job_;
    const GritFlags &flags_;
    GritDialect dialect_;
    bool devkitpro_;
    bool paletted_;
    std::optional<Rgba> key_;
    std::optional<std::size_t> clear_index_;
    int offset_ = 0;
    bool offset_moves_zero_ = false;
    int depth_ = 0;
    bool key_found_ = false;
    GritResult result_;
};

} // namespace

GritResult model_grit(const Image &image, const GritJob &job, GritDialect dialect) {
    const std::optional<Image> changed = changed_by_loader(image, job.area, dialect);
    return GritModel(changed ? *changed : image, job, dialect).run();
}

} // namespace hitmask
