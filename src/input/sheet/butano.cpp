#include "hitmask/input/sheet/butano.hpp"

#include "hitmask/core/limits.hpp"
#include "hitmask/core/paths.hpp"
#include "hitmask/core/rules/sheet.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace hitmask {
namespace {

constexpr std::size_t max_butano_bytes = std::size_t{1} << 20;
constexpr Size tile_size{8, 8};

// How Butano cuts each type of item.
enum class Frames { by_width_and_height, by_height, tiles, one, none };

struct ItemType {
    std::string_view name;
    Frames frames;
};

constexpr ItemType item_types[] = {
    {"sprite", Frames::by_width_and_height},
    {"sprite_tiles", Frames::by_width_and_height},
    {"regular_bg", Frames::by_height},
    {"affine_bg", Frames::by_height},
    {"regular_bg_tiles", Frames::tiles},
    {"affine_bg_tiles", Frames::tiles},
    {"palette_bitmap", Frames::one},
    {"palette_bitmap_pixels", Frames::one},
    {"direct_bitmap", Frames::one},
    {"sprite_palette", Frames::none},
    {"bg_palette", Frames::none},
};

std::string_view text_of(const Json &root, std::string_view key) {
    const auto member = std::ranges::find(root.children(), key, &Json::key);
    const bool is_text = member != root.children().end() && member->kind() == Json::Kind::string;
    return is_text ? std::string_view(member->string()) : "";
}

const ItemType *type_of(const Json &root) {
    if (root.kind() != Json::Kind::object) return nullptr;
    const auto *type = std::ranges::find(item_types, text_of(root, "type"), &ItemType::name);
    return type != std::end(item_types) ? type : nullptr;
}

// Butano takes "32" for 32.
int read_side(const Json &root, std::string_view key, int whole) {
    const Json *side = root.find(key);
    if (side == nullptr) return whole;
    const int number = parse_int(trimmed(text_of(root, key))).value_or(0);
    return number >= 1 && number <= max_side ? number : side->integer(1, max_side);
}

Size frame_size(const Json &root, Size picture) {
    switch (type_of(root)->frames) {
    case Frames::by_width_and_height:
        return {read_side(root, "width", picture.w), read_side(root, "height", picture.h)};
    case Frames::by_height: return {picture.w, read_side(root, "height", picture.h)};
    case Frames::tiles: return tile_size;
    default: return picture;
    }
}

// Index 0 is clear. A background of 4 bits a pixel has a palette for each 16 indices, and each has its own 0.
Mask drawn_by_butano(const Json &root, const Image &image) {
    const std::string_view mode = text_of(root, "bpp_mode");
    const bool banked = mode == "bpp_4" || mode == "bpp_4_manual";
    IndexSet clear;
    for (std::size_t index = 0; index < clear.size(); index += banked ? 16 : clear.size())
        clear.set(index);
    return select_indices(image, ~clear);
}

std::string picture_of(const Input &input) {
    if (!input.options.sheet_image.empty()) return input.options.sheet_image;
    std::string file = fmt::format("{}.bmp", without_ending(input.report.file));
    if (!input.exists(file))
        fail_io(input.report.file,
                fmt::format("this is Butano's JSON, and its picture, {}, is not there; name "
                            "it with --image",
                            in_quotes(file_name_of(file))));
    return file;
}

} // namespace

bool is_butano(const Json &root) {
    return type_of(root) != nullptr;
}

Document read_butano(const Json &root, const Input &input) {
    if (type_of(root)->frames == Frames::none)
        root.fail(
            "this is one of Butano's palettes, which has no frames; give a sprite's or a background's JSON",
            "unsupported");
    const std::string file = picture_of(input);
    const auto art = std::make_shared<Art>(Art{file, read_image(file, input), {}});
    const auto page = [art](std::size_t) { return std::move(*art); };
    if (input.options.tileset == Tileset::grit) return {cut_into_frames(*art, input), page};

    const std::optional<GritFlags> grit = grit_flags_for(file, input);
    const Rect area = area_of(art->image.size, grit, input);
    if (!grit && art->image.has_palette() && input.options.transparent.rule == Transparency::Rule::automatic)
        art->drawn = drawn_by_butano(root, art->image);
    else
        find_drawn(*art, area, grit, input);

    const InputOptions &options = input.options;
    const Grid grid{area, options.frame.value_or(frame_size(root, area.size())), options.margin,
                    options.spacing};
    return {{cut_grid(grid, input.report)}, page};
}

void check_butano_frames(const Layout &layout, const Input &input) {
    const std::string &picture = input.report.file;
    const std::string file = fmt::format("{}.json", without_ending(picture));
    const bool chosen = input.options.frame || input.options.crop || layout.cuts.size() > 1;
    if (chosen || !has_ending(picture, {".bmp"}) || !input.exists(file)) return;
    try {
        const Json root = parse_json(input.read(file, max_butano_bytes), file);
        const Size whole = layout.cuts[0].size;
        const Size frame = is_butano(root) ? frame_size(root, whole) : whole;
        if (frame != whole)
            input.report.warn(
                fmt::format("this is one frame of {}x{}, and Butano cuts it into frames of {}x{}; "
                            "give {} as the input, or confirm with --frame {}x{}",
                            whole.w, whole.h, frame.w, frame.h, in_quotes(file_name_of(file)), whole.w,
                            whole.h),
                rules::butano_frames);
    } catch (const Failure &) {
        // The JSON is not the input, so nothing that is wrong with it may stop the build.
    }
}

} // namespace hitmask
