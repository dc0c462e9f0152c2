#include "hitmask/input/grit/model.hpp"

#include "hitmask/core/report.hpp"
#include "hitmask/core/rules/grit.hpp"
#include "hitmask/core/rules/transparency.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/grit/quantizer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace hitmask {
namespace {

constexpr int palette_size = 256;
constexpr int key_reach = 576; // -gT takes the nearest color if its squared distance is less
constexpr Rgba black{0, 0, 0, 255};
constexpr const char *shared_palette_obstacle =
    "with -pS the other pictures decide which indices become 0; use fewer colors, or remove -pS";

// The first of the colors that are nearest to `key`.
template <typename Colors>
auto nearest(const Colors &colors, Rgba key) {
    return std::min_element(colors.begin(), colors.end(), [key](Rgba a, Rgba b) {
        return squared_distance(a, key) < squared_distance(b, key);
    });
}

// The bits of an index once the fork has loaded the picture.
int loaded_depth(const Image &image, GritDialect dialect) {
    return dialect == GritDialect::devkitpro && image.depth != 2 && !image.has_trns ? image.depth : 8;
}

// The picture as the fork's loader changes it; nothing where it does not.
std::optional<Image> changed_by_loader(const Image &image, GritDialect dialect) {
    if (dialect == GritDialect::blocksds && image.has_trns && !image.has_palette()) {
        Image blackened = image;
        for (Rgba &color : blackened.palette.empty() ? blackened.colors : blackened.palette)
            if (color.a == 0) color = {};
        return blackened;
    }
    if (dialect == GritDialect::devkitpro && image.gray_ramp && image.depth != loaded_depth(image, dialect)) {
        Image widened = image;
        for (std::uint8_t &index : widened.indices)
            index = image.palette[index].r;
        widened.palette.clear();
        for (int i = 0; i < palette_size; ++i) {
            const auto level = static_cast<std::uint8_t>(i);
            widened.palette.push_back({level, level, level, 255});
        }
        return widened;
    }
    return std::nullopt;
}

class GritModel {
public:
    GritModel(const Image &image, const GritFlags &flags, Rect area, GritDialect dialect)
        : image_(image), flags_(flags), area_(area), devkitpro_(dialect == GritDialect::devkitpro),
          // devkitPro's loader gives gray pictures a palette.
          paletted_(devkitpro_ ? !image.palette.empty() : image.has_palette()),
          loaded_depth_(loaded_depth(image, dialect)), key_(flags.key(dialect)) {
        if (const int index = flags.number("-pT").value_or(-1); index >= palette_size)
            flags.fail("-pT", "-pT names an index past 255; correct it");
        else if (index >= 0)
            clear_index_ = index;
        if (devkitpro_ && !flags.has("-g!")) {
            offset_ = flags.number("-gA").value_or(0);
            offset_moves_zero_ = offset_ != 0;
            if (offset_ == 0) offset_ = flags.number("-ga").value_or(0);
        }
    }

    GritResult run() {
        const std::string format = lower_case(flags_.text("-gB").value_or(""));
        if (format == "4x4") flags_.fail("-gB", "grit cannot write 4x4 textures; choose another -gB");
        if (!devkitpro_ && paletted_ && image_.size.w % 4 != 0)
            give_up(
                "BlocksDS's grit shears paletted pictures whose width 4 does not divide; widen the picture");
        else if (devkitpro_ && !paletted_ && image_.depth != 8)
            give_up("devkitPro's grit misreads channels that do not have 8 bits; save the picture with 8");
        else if (format == "a3i5" || format == "a5i3")
            keep_alpha(format == "a3i5" ? 32 : 8);
        else
            convert(output_depth());
        return std::move(result_);
    }

private:
    void give_up(std::string obstacle) { result_.obstacle = std::move(obstacle); }
    void warn(std::string message, const Rule &rule, Place place = {}) {
        FileReport{{}, result_.warnings}.warn(std::move(message), rule, std::move(place));
    }
    void warn_of_absent_key() {
        warn(fmt::format("the color of -gT, {}, is not in the picture; give -gT the background's color",
                         to_hex(key_.value_or(black))),
             rules::absent_key);
    }
    bool is_padded() const { return intersection(area_, {0, 0, image_.size.w, image_.size.h}) != area_; }

    int output_depth() const {
        const int depth = flags_.text("-gB") ? flags_.number("-gB").value_or(0) : 0;
        if (depth == 0) return paletted_ ? loaded_depth_ : 16;
        if (depth == 24 || depth == 32) return 16;
        if (depth < 0 || depth > 16 || !std::has_single_bit(static_cast<unsigned>(depth)))
            flags_.fail("-gB",
                        fmt::format("grit has no format with {} bits; use -gB4, -gB8 or -gB16", depth));
        return depth;
    }

    void convert(int depth) {
        const bool colors_matter = key_ || !paletted_ || depth == 16;
        const bool shifts_blindly =
            offset_ != 0 &&
            (depth == 16 || (depth < 8 && !offset_moves_zero_ && offset_ % (1 << depth) != 0));
        if (devkitpro_ && image_.unusual_gamma && colors_matter && !(depth == 16 && !key_ && !clear_index_))
            give_up(
                "devkitPro's grit changes the colors by the file's gAMA chunk; save the picture without it");
        else if (!devkitpro_ && flags_.has("-fw"))
            give_up("with -fw another file's palette says what is transparent; remove it");
        else if (shifts_blindly)
            give_up("devkitPro's grit garbles the pixels with -ga or -gA at this depth; remove the offset");
        else if (depth == 16 && flags_.makes_tiles())
            give_up("the flags ask for 16-bit tiles, which the DS cannot show; add -gB4, -gB8 or -gb");
        else if (depth == 16)
            to_direct_color();
        else if (paletted_)
            keep_palette(depth);
        else
            quantize(depth);
    }

    void keep_alpha(int least_alpha) {
        if (area_ != Rect{0, 0, image_.size.w, image_.size.h} || flags_.makes_tiles())
            return give_up(
                "grit misplaces a texture's alpha with an area or tiles; add -gb and remove the -a flags");
        result_.drawn = select_alpha(image_, paletted_ ? 0 : least_alpha);
    }

    // The palette that -gT is looked up in, with what the fork's loader fills it up with.
    std::array<Rgba, palette_size> loaded_palette() const {
        std::array<Rgba, palette_size> palette;
        palette.fill(black);
        for (int i = 0; i < palette_size && devkitpro_; ++i) {
            const auto level = static_cast<std::uint8_t>(i);
            if (loaded_depth_ == 8) palette[level] = {level, level, level, 255};
            if (i >> loaded_depth_ != 0) palette[level].r = level;
        }
        std::copy(image_.palette.begin(), image_.palette.end(), palette.begin());
        return palette;
    }

    void to_direct_color() {
        std::optional<Rgba> key = key_;
        if (!key && clear_index_ && paletted_)
            key = loaded_palette()[static_cast<std::size_t>(*clear_index_)];
        const bool draws_all = flags_.draws_all();
        const auto is_drawn = [draws_all, keyed = key.has_value(), clear = rgb555(key.value_or(black))](
                                  Rgba color) { return keyed ? rgb555(color) != clear : draws_all; };
        result_.drawn = select_colors(image_, is_drawn);
        result_.padding_drawn = is_drawn(paletted_ ? image_.palette[0] : black);
        if (key_ && result_.padding_drawn && inverted(result_.drawn).empty()) warn_of_absent_key();
        if (!key && !draws_all)
            warn("without -gT no pixel of a 16-bit bitmap is drawn; add -gTFF00FF, or -gT! to draw all",
                 rules::grit_draws_nothing);
    }

    // Whether an index is 0 once grit has added its offset and dropped the high bits.
    bool ends_as_zero(int index, int depth) const {
        if (index != 0 || offset_moves_zero_) index += depth == 8 ? offset_ : -offset_;
        return (index & ((1 << depth) - 1)) == 0;
    }

    // The index that changes places with 0, or nothing where grit fails.
    std::optional<std::size_t> swapped_index(std::array<Rgba, palette_size> &palette, const IndexSet &used) {
        if (clear_index_ || !key_) return static_cast<std::size_t>(clear_index_.value_or(0));
        const auto best = static_cast<std::size_t>(nearest(palette, *key_) - palette.begin());
        const bool found = squared_distance(palette[best], *key_) < key_reach;
        if (!found || best >= image_.palette.size()) warn_of_absent_key();
        if (found) return best;
        if (devkitpro_) return 0;
        for (std::size_t i = 0; i < used.size(); ++i) {
            if (used[i]) continue;
            palette[i] = *key_;
            return i;
        }
        return std::nullopt;
    }

    void keep_palette(int depth) {
        std::array<Rgba, palette_size> palette = loaded_palette();
        IndexSet used = used_indices(image_, area_);
        if (is_padded()) used.set(0);
        const std::optional<std::size_t> swapped = swapped_index(palette, used);
        if (!swapped) return give_up("the palette has neither the color of -gT nor room for it; correct -gT");
        const bool shared = flags_.has("-pS");
        if (shared && (offset_ != 0 || IndexSet(used).set(*swapped).count() > std::size_t{1} << depth))
            return give_up(shared_palette_obstacle);

        const Rgba clear_color = palette[*swapped];
        IndexSet drawn;
        IndexSet holes;
        for (std::size_t i = 0; i < palette.size(); ++i) {
            const int index = static_cast<int>(i == *swapped ? 0 : i == 0 ? *swapped : i);
            // A shared palette holds each color once.
            const bool same_color =
                devkitpro_ ? same_rgb(palette[i], clear_color) : rgb555(palette[i]) == rgb555(clear_color);
            drawn[i] = shared ? !same_color : !ends_as_zero(index, depth);
            holes[i] = used[i] && !drawn[i] && !same_color;
        }
        result_.drawn = select_indices(image_, drawn);
        result_.padding_drawn = drawn[0];
        if (const std::optional<Point> pixel = first_pixel(select_indices(image_, holes)))
            warn(fmt::format("at {} bits grit turns index {} into 0, which is a hole; use the first {} "
                             "indices, or more bits",
                             depth, int{image_.indices[image_.offset(pixel->x, pixel->y)]}, 1 << depth),
                 rules::grit_holes, {.pixel = pixel});
    }

    void quantize(int depth) {
        const QuantizedColors quantized(image_, area_);
        const std::vector<Rgba> &colors = quantized.colors();
        const int count = static_cast<int>(colors.size());
        const int room = (1 << depth) - (devkitpro_ || flags_.has("-gx") ? 0 : 1);
        if (count > room)
            return give_up(fmt::format("grit's quantizer must reduce {} colors to {}, and decides what is "
                                       "transparent; save the picture with a palette",
                                       count, room));
        if (offset_ != 0 &&
            (depth < 8 ? offset_ % (1 << depth) != 0 : offset_ < 0 || offset_ + count > palette_size))
            return give_up("grit's quantizer decides which color the offset turns into 0; save the picture "
                           "with a palette");

        if (flags_.has("-pS") && (offset_ != 0 || count == 1 << depth))
            return give_up(shared_palette_obstacle);

        // The index that changes places with 0, unless the key has a color of the picture. `count` is unused.
        int swapped = clear_index_.value_or(0);
        if (key_ && !clear_index_) {
            const Rgba key = *key_;
            const Rgba best = *nearest(colors, key);
            const int to_best = squared_distance(best, key);
            const int to_filler = count < palette_size ? squared_distance(black, key) : key_reach;
            if (to_best < key_reach && to_best <= to_filler) {
                if (std::count_if(colors.begin(), colors.end(),
                                  [&](Rgba c) { return squared_distance(c, key) == to_best; }) > 1)
                    return give_up(
                        "two colors are equally near to that of -gT; give -gT the background's own color");
                return hide(quantized, best, depth);
            }
            warn_of_absent_key();
            if (to_filler < key_reach || !devkitpro_) swapped = count;
        }
        const bool takes_spare_black =
            swapped >= count && (clear_index_ || squared_distance(black, key_.value_or(black)) < key_reach);
        if (takes_spare_black && flags_.has("-pS")) return give_up(shared_palette_obstacle);
        if (swapped >= count && swapped % (1 << depth) != 0) return hide(quantized, std::nullopt, depth);
        const std::optional<Rgba> first = swapped == 0 || swapped >= count ? quantized.first() : std::nullopt;
        if (!first || swapped == palette_size)
            return give_up(fmt::format(
                "{}, so grit's quantizer decides what is transparent; give -gT the background's color{}",
                clear_index_ ? "the picture has no palette for -pT"
                : key_       ? "the color of -gT is not in the picture"
                             : "the picture has no palette and the flags no -gT",
                clear_index_ ? " and remove -pT" : ""));
        if (!key_ && rgb555(*first) != 0)
            warn(fmt::format("without -gT grit makes the darkest color, {}, transparent; give -gT the "
                             "background's color",
                             to_hex(*first)),
                 rules::grit_holes);
        hide(quantized, first, depth);
    }

    void hide(const QuantizedColors &quantized, std::optional<Rgba> color, int depth) {
        if (const std::optional<Rgba> other = color ? quantized.may_merge_with(*color) : std::nullopt) {
            const std::string risk = fmt::format("grit's quantizer may take {} for the transparent {}, since "
                                                 "one is so rare; save the picture with a palette",
                                                 to_hex(*other), to_hex(*color));
            // Its earlier cuts often part colors that lie far apart.
            if (squared_distance(*other, *color) < 64 * 64) return give_up(risk);
            const Mask pixels =
                select_colors(image_, [rare = rgb555(*other)](Rgba c) { return rgb555(c) == rare; });
            warn(risk, rules::grit_rare_color, {.pixel = first_pixel(pixels)});
        }
        constexpr unsigned no_color = 1U << 15;
        const unsigned clear = color && ends_as_zero(0, depth) ? rgb555(*color) : no_color;
        result_.drawn = select_colors(image_, [clear](Rgba pixel) { return rgb555(pixel) != clear; });
        result_.padding_drawn = clear != rgb555(black);
    }

    const Image &image_;
    const GritFlags &flags_;
    Rect area_;
    bool devkitpro_;
    bool paletted_;
    int loaded_depth_;
    std::optional<Rgba> key_;
    std::optional<int> clear_index_;
    int offset_ = 0;
    bool offset_moves_zero_ = false;
    GritResult result_;
};

} // namespace

GritResult model_grit(const Image &image, const GritFlags &flags, Rect area, GritDialect dialect) {
    const std::optional<Image> changed = changed_by_loader(image, dialect);
    return GritModel(changed ? *changed : image, flags, area, dialect).run();
}

} // namespace hitmask
