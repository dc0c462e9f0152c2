#include "hitmask/input/aseprite/painter.hpp"

#include "hitmask/input/aseprite/blend.hpp"
#include "hitmask/input/aseprite/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace hitmask::aseprite {
namespace {

constexpr int tile_entry_bytes = 4;

std::size_t offset_in(Size size, int x, int y) {
    return static_cast<std::size_t>(std::int64_t{y} * size.w + x);
}

Rect rect_of(Point corner, Size size) {
    return {corner.x, corner.y, size.w, size.h};
}

// A cel, or a group that is drawn apart.
struct Part {
    std::size_t layer = 0;
    const Cel *cel = nullptr;

    // A cel's z-index moves it that many layers up, and decides a tie.
    std::pair<std::int64_t, int> order() const {
        const int z = cel != nullptr ? cel->z_index : 0;
        return {static_cast<std::int64_t>(layer) + z, z};
    }
};

void sort_from_the_bottom(std::vector<Part> &parts) {
    std::sort(parts.begin(), parts.end(), [](const Part &a, const Part &b) { return a.order() < b.order(); });
}

std::vector<Rgba> palette_of(const File &file, std::size_t frame, const LayerSet &layers, Look look) {
    std::vector<Rgba> palette = file.palettes[file.frames[frame].palette];
    if (file.clear_index >= palette.size()) palette.resize(file.clear_index + std::size_t{1});
    if (!has_background(file, layers)) palette[file.clear_index].a = 0;
    for (Rgba &color : palette)
        if (look == Look::painted && color.a != 0) color.a = 255;
    return palette;
}

} // namespace

bool has_background(const File &file, const LayerSet &layers) {
    return !file.layers.empty() && file.layers[0].is_background && layers[0];
}

// One call of draw().
struct Painter::Job {
    std::size_t frame = 0;
    Look look = Look::shown;
    std::vector<Part> cels;    // from the bottom up
    std::vector<Rgba> palette; // of an indexed file
    // Where groups blend: the parts directly inside each, and inside the file itself, from the bottom up.
    std::map<std::optional<std::size_t>, std::vector<Part>> groups;

    // Fills `groups`, leaving out those that have nothing in this frame.
    void sort_into_groups(const File &file) {
        for (Part part : cels) {
            for (;;) {
                const std::optional<std::size_t> group = file.layers[part.layer].group;
                std::vector<Part> &siblings = groups[group];
                siblings.push_back(part);
                if (!group || siblings.size() > 1) break;
                part = {*group};
            }
        }
        for (auto &[group, parts] : groups)
            sort_from_the_bottom(parts);
    }

    // Whether the top index of each pixel is all that shows of it.
    bool is_opaque(const File &file) const {
        if (look == Look::painted) return true;
        for (std::size_t i = 0; i < palette.size(); ++i)
            if (palette[i].a != 255 && i != file.clear_index) return false;
        const auto covers = [&file](const Part &part) {
            const FileLayer &layer = file.layers[part.layer];
            return layer.opacity == 255 && layer.blend_mode == 0 && (!part.cel || part.cel->opacity == 255);
        };
        return std::all_of(groups.begin(), groups.end(), [&](const auto &group) {
            return std::all_of(group.second.begin(), group.second.end(), covers);
        });
    }
};

Painter::Painter(const File &file) : file_(file) {
    for (const auto &[id, tileset] : file.tilesets)
        tile_pixels_[id] = unpack(file, tileset.pixels, static_cast<int>(file.depth), {});
}

Image Painter::draw(std::size_t frame, const LayerSet &layers, Look look) const {
    Job job{frame, look, {}, {}, {}};
    for (const Cel &cel : file_.frames[frame].cels)
        if (layers[cel.layer]) job.cels.push_back({cel.layer, &cel});
    sort_from_the_bottom(job.cels);
    if (file_.groups_blend && look == Look::shown) job.sort_into_groups(file_);
    if (job.groups.empty()) job.groups[std::nullopt] = job.cels;

    Image image;
    image.size = file_.canvas;
    Rgba backdrop;
    if (file_.depth == Depth::indexed) {
        image.palette = job.palette = palette_of(file_, frame, layers, look);
        draw_indices(job, image);
        if (job.is_opaque(file_)) return image;
        backdrop = job.palette[file_.clear_index];
    }
    image.colors.assign(static_cast<std::size_t>(image.size.area()), backdrop);
    draw_colors(job, std::nullopt, image.colors);
    return image;
}

std::int64_t Painter::cost(std::size_t frame, const LayerSet &layers) const {
    const std::int64_t canvas = file_.canvas.area();
    std::int64_t pixels = canvas;
    for (const Cel &cel : file_.frames[frame].cels) {
        if (!layers[cel.layer]) continue;
        const FileLayer &layer = file_.layers[cel.layer];
        // A stream can be padded to any length, and each cel that links to it inflates it anew.
        pixels += std::max<std::int64_t>(cel.content.size.area(), std::ssize(cel.content.bytes) / 4);
        if (layer.tileset) pixels += canvas;
        for (auto group = layer.group; group && file_.groups_blend; group = file_.layers[*group].group)
            pixels += canvas;
    }
    return pixels;
}

void Painter::draw_indices(const Job &job, Image &image) const {
    image.indices.assign(static_cast<std::size_t>(image.size.area()), file_.clear_index);
    // An index past the palette draws nothing in Aseprite.
    std::array<bool, 256> draws{};
    for (std::size_t i = 0; i < job.palette.size(); ++i)
        draws[i] = i != file_.clear_index && (job.look == Look::shown || job.palette[i].a != 0);
    for (const Part &part : job.cels)
        visit_pixels(job, *part.cel, [&](std::size_t at, const std::uint8_t *index) {
            if (draws[*index]) image.indices[at] = *index;
        });
}

void Painter::draw_colors(const Job &job, std::optional<std::size_t> group, std::vector<Rgba> &canvas) const {
    for (const Part &part : job.groups.at(group)) {
        if (part.cel != nullptr) {
            draw_cel(job, *part.cel, canvas);
            continue;
        }
        const FileLayer &inner = file_.layers[part.layer];
        std::vector<Rgba> apart(canvas.size());
        draw_colors(job, part.layer, apart);
        for (std::size_t i = 0; i < canvas.size(); ++i)
            canvas[i] = blend(canvas[i], apart[i], inner.opacity, inner.blend_mode);
    }
}

void Painter::draw_cel(const Job &job, const Cel &cel, std::vector<Rgba> &canvas) const {
    const FileLayer &layer = file_.layers[cel.layer];
    const int opacity = scaled(cel.opacity, layer.opacity);
    const bool covers = opacity == 255 && layer.blend_mode == 0;
    const auto put = [&](std::size_t at, Rgba color) {
        if (color.a == 0) return;
        if (job.look == Look::painted || (covers && color.a == 255))
            canvas[at] = {color.r, color.g, color.b, 255};
        else
            canvas[at] = blend(canvas[at], color, opacity, layer.blend_mode);
    };
    using Bytes = const std::uint8_t *;
    switch (file_.depth) {
    case Depth::rgba:
        return visit_pixels(job, cel, [&](std::size_t at, Bytes p) { put(at, {p[0], p[1], p[2], p[3]}); });
    case Depth::gray:
        return visit_pixels(job, cel, [&](std::size_t at, Bytes p) { put(at, {p[0], p[0], p[0], p[1]}); });
    case Depth::indexed:
        return visit_pixels(job, cel, [&](std::size_t at, Bytes index) {
            if (*index != file_.clear_index && *index < job.palette.size()) put(at, job.palette[*index]);
        });
    }
}

template <typename Visit>
void Painter::visit_pixels(const Job &job, const Cel &cel, const Visit &visit) const {
    const FileLayer &layer = file_.layers[cel.layer];
    const Place place{.frame = static_cast<int>(job.frame), .layer = layer.name};
    if (cel.scaled)
        fail_asset(file_.name, "this reference layer is scaled; copy its picture to an ordinary layer",
                   "unsupported", place);
    if (layer.tileset) return visit_tiles(cel, place, visit);

    const auto depth = static_cast<std::size_t>(file_.depth);
    const std::vector<std::uint8_t> pixels = unpack(file_, cel.content, static_cast<int>(depth), place);
    const Rect area = intersection(rect_of(cel.position, cel.content.size), rect_of({}, file_.canvas));
    for (int y = area.y; y < area.bottom(); ++y) {
        const std::uint8_t *row =
            &pixels[depth * offset_in(cel.content.size, area.x - cel.position.x, y - cel.position.y)];
        const std::size_t start = offset_in(file_.canvas, area.x, y);
        for (std::size_t x = 0; x < static_cast<std::size_t>(area.w); ++x)
            visit(start + x, row + depth * x);
    }
}

template <typename Visit>
void Painter::visit_tiles(const Cel &cel, const Place &place, const Visit &visit) const {
    const auto found = file_.tilesets.find(file_.layers[cel.layer].tileset.value_or(0));
    if (found == file_.tilesets.end()) fail_damaged(file_, "the layer's tileset is not there", place);
    const Tileset &tileset = found->second;
    if (tileset.external)
        fail_asset(file_.name,
                   "the layer's tiles are in another file, where Aseprite does not look either; save them in "
                   "this one",
                   "unsupported", place);
    const std::vector<std::uint8_t> &pixels = tile_pixels_.at(found->first);
    const Size tile = tileset.tile;
    const TileBits &bits = cel.tile_bits;

    const auto visit_tile = [&](std::uint32_t entry, Point corner) {
        const std::uint32_t id = (entry & bits.id) >> std::countr_zero(bits.id);
        if (tileset.zero_is_empty ? id == 0 : entry == ~std::uint32_t{0}) return;
        if (id >= static_cast<std::uint32_t>(tileset.count))
            fail_damaged(file_, fmt::format("tile {} is not among the tileset's {}", id, tileset.count),
                         {.frame = place.frame, .layer = place.layer, .pixel = corner});
        const Rect area = intersection(rect_of(corner, tile), rect_of({}, file_.canvas));
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                Point from{x - corner.x, y - corner.y};
                if ((entry & bits.flip_x) != 0) from.x = tile.w - 1 - from.x;
                if ((entry & bits.flip_y) != 0) from.y = tile.h - 1 - from.y;
                if ((entry & bits.swap_axes) != 0) std::swap(from.x, from.y);
                if (from.x >= tile.w || from.y >= tile.h) continue; // swapped, and not square
                const std::size_t at = offset_in(tile, from.x, static_cast<int>(id) * tile.h + from.y);
                visit(offset_in(file_.canvas, x, y), &pixels[static_cast<std::size_t>(file_.depth) * at]);
            }
        }
    };

    const std::vector<std::uint8_t> entries = unpack(file_, cel.content, tile_entry_bytes, place);
    const Size grid = cel.content.size;
    for (int row = 0, y = cel.position.y; row < grid.h && y < file_.canvas.h; ++row, y += tile.h) {
        Fields in(entries, file_, "");
        in.skip(tile_entry_bytes * offset_in(grid, 0, row));
        for (int column = 0, x = cel.position.x; column < grid.w && x < file_.canvas.w; ++column, x += tile.w)
            visit_tile(in.dword(), {x, y});
    }
}

} // namespace hitmask::aseprite
