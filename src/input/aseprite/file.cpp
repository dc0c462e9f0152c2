// The layout is that of Aseprite's docs/ase-file-specs.md: a header, then frames, each a run of chunks.
#include "hitmask/input/aseprite/file.hpp"

#include "hitmask/input/aseprite/fields.hpp"
#include "hitmask/input/image/image_file.hpp"
#include "hitmask/input/inflater.hpp"

#include <fmt/format.h>
#include <libdeflate.h>

#include <algorithm>
#include <utility>

namespace hitmask::aseprite {
namespace {

constexpr std::size_t header_bytes = 128;
constexpr int frame_magic = 0xF1FA;

enum ChunkType {
    old_palette_chunk = 0x0004,
    six_bit_palette_chunk = 0x0011,
    layer_chunk = 0x2004,
    cel_chunk = 0x2005,
    cel_extra_chunk = 0x2006,
    tags_chunk = 0x2018,
    palette_chunk = 0x2019,
    old_slices_chunk = 0x2021,
    slice_chunk = 0x2022,
    tileset_chunk = 0x2023,
};
enum HeaderFlag { layers_have_opacity = 1, groups_have_opacity = 2 };
enum LayerFlag { visible_layer = 1, background_layer = 8, reference_layer = 64 };
enum LayerType { image_layer, group_layer, tilemap_layer };
enum CelType { raw_cel, linked_cel, compressed_cel, tilemap_cel };
enum SliceFlag { has_center = 1, has_pivot = 2 };
enum TilesetFlag { links_to_file = 1, holds_tiles = 2, tile_zero_is_empty = 4 };

class Parser {
public:
    explicit Parser(const std::string &name) { file_.name = name; }

    File parse(std::span<const std::uint8_t> bytes) {
        Fields in(bytes, file_, "the file is cut off");
        const int frames = read_header(in.part(header_bytes, "the header is too short"));
        for (int i = 0; i < frames; ++i)
            read_frame(in);
        if (in.left() >= 16 && in.skip(4).word() == frame_magic)
            fail_damaged(file_, fmt::format("the header counts {} frames, and more follow", frames));
        return std::move(file_);
    }

private:
    [[noreturn]] void fail(const std::string &cause) const {
        fail_damaged(file_, cause, {.frame = static_cast<int>(file_.frames.size()) - 1});
    }

    [[noreturn]] void fail_newer(const std::string &what) const {
        fail_asset(file_.name,
                   fmt::format("the file has {}, which hitmask does not know; export it as a sheet", what),
                   "unsupported");
    }

    template <typename Count>
    void limit(Count count, Count most, const char *what) const {
        if (count > most)
            fail_asset(file_.name, fmt::format("the file has over {} {}; split it", most, what), "limit");
    }

    // Returns the number of frames.
    int read_header(Fields in) {
        const int frames = in.skip(6).word();
        const Size canvas = in.size();
        const int bits = in.word();
        flags_ = in.dword();
        default_duration_ms_ = in.word();
        file_.clear_index = in.skip(8).byte();
        const int colors = in.skip(3).word();

        if (frames == 0) fail_damaged(file_, "the header counts no frames");
        if (bits != 8 && bits != 16 && bits != 32)
            fail_damaged(file_, fmt::format("the header gives {} bits a pixel", bits));
        file_.canvas = checked_image_size(canvas.w, canvas.h, file_.name);
        file_.depth = static_cast<Depth>(bits / 8);
        file_.groups_blend = (flags_ & groups_have_opacity) != 0;
        file_.palettes.emplace_back(colors == 0 ? 256 : std::min(colors, 256), Rgba{0, 0, 0, 255});
        return frames;
    }

    void read_frame(Fields &rest) {
        FileFrame &frame = file_.frames.emplace_back();
        frame.palette = file_.palettes.size() - 1;
        Fields in = rest.sized_part("a chunk reaches past its frame");
        if (in.word() != frame_magic) fail("the frame's header is damaged");
        const auto few_chunks = static_cast<std::uint32_t>(in.word());
        const int duration = in.word();
        const std::uint32_t chunks = in.skip(2).dword();
        frame.duration_ms = duration != 0 ? duration : default_duration_ms_;
        for (std::uint32_t i = 0; i < (chunks != 0 ? chunks : few_chunks); ++i)
            read_chunk(in.sized_part("a chunk is too short"));
        if (in.left() != 0) fail("the frame holds more than its header counts");

        std::sort(frame.cels.begin(), frame.cels.end(),
                  [](const Cel &a, const Cel &b) { return a.layer < b.layer; });
        const auto same_layer = [](const Cel &a, const Cel &b) { return a.layer == b.layer; };
        if (std::adjacent_find(frame.cels.begin(), frame.cels.end(), same_layer) != frame.cels.end())
            fail("a layer has two cels");
    }

    void read_chunk(Fields in) {
        switch (in.word()) {
        case old_palette_chunk: return read_old_palette(in, 8);
        case six_bit_palette_chunk: return read_old_palette(in, 6);
        case palette_chunk: return read_palette(in);
        case layer_chunk: return read_layer(in);
        case cel_chunk: return read_cel(in);
        case cel_extra_chunk: return read_cel_extra(in);
        case tags_chunk: return read_tags(in);
        case slice_chunk: return read_slice(in);
        case old_slices_chunk: return read_old_slices(in);
        case tileset_chunk: return read_tileset(in);
        default: return; // user data, color profiles and the like change no mask
        }
    }

    // The palette of this frame and those after it.
    std::vector<Rgba> &changed_palette() {
        FileFrame &frame = file_.frames.back();
        if (file_.frames.size() > 1 && frame.palette == file_.frames.end()[-2].palette) {
            file_.palettes.push_back(file_.palettes.back());
            ++frame.palette;
        }
        return file_.palettes.back();
    }

    void set_color(std::size_t index, Rgba color) {
        if (index > 255) return; // no pixel can name it
        std::vector<Rgba> &palette = changed_palette();
        if (index >= palette.size()) palette.resize(index + 1, {0, 0, 0, 255});
        palette[index] = color;
    }

    void read_old_palette(Fields in, int bits) {
        if (file_.depth != Depth::indexed || has_new_palette_) return;
        const auto channel = [&] {
            const int value = in.byte();
            return static_cast<std::uint8_t>(value << (8 - bits) | value >> (2 * bits - 8));
        };
        std::size_t first = 0;
        for (int packets = in.word(); packets > 0; --packets) {
            first += in.byte();
            const std::size_t count = in.byte();
            for (std::size_t i = 0; i < (count == 0 ? 256 : count); ++i)
                set_color(first + i, {channel(), channel(), channel(), 255});
        }
    }

    void read_palette(Fields in) {
        if (file_.depth != Depth::indexed) return;
        has_new_palette_ = true;
        if (const std::uint32_t size = in.dword(); size > 0)
            changed_palette().resize(std::min<std::size_t>(size, 256), {0, 0, 0, 255});
        const std::uint32_t first = in.dword();
        const std::uint32_t last = std::min<std::uint32_t>(in.dword(), 255);
        in.skip(8);
        for (std::uint32_t i = first; i <= last; ++i) {
            const bool named = (in.word() & 1) != 0;
            set_color(i, {in.byte(), in.byte(), in.byte(), in.byte()});
            if (named) in.text();
        }
    }

    void read_layer(Fields in) {
        const int flags = in.word();
        const int type = in.word();
        const auto depth = static_cast<std::size_t>(in.word());
        const int blend_mode = in.skip(4).word();
        const int opacity = in.byte();
        if (type > tilemap_layer) fail_newer(fmt::format("a layer of type {}", type));
        if (depth > open_groups_.size()) fail("a layer lies in a group that is not there");
        limit(depth, max_group_depth, "groups inside one another");
        // Each group that is drawn apart needs a canvas of its own.
        if (file_.groups_blend)
            limit(static_cast<std::int64_t>(depth + 1) * file_.canvas.area(), max_pixels,
                  "pixels in groups that lie inside one another");
        limit(file_.layers.size() + 1, max_file_layers, "layers");

        FileLayer &layer = file_.layers.emplace_back();
        layer.name = in.skip(3).text();
        // Aseprite shows a reference layer to the artist, and never exports it.
        layer.visible = (flags & (visible_layer | reference_layer)) == visible_layer;
        layer.is_group = type == group_layer;
        layer.is_background = (flags & background_layer) != 0;
        if (type == tilemap_layer) layer.tileset = in.dword();
        if (!layer.is_background && (!layer.is_group || file_.groups_blend)) {
            layer.blend_mode = blend_mode;
            if ((flags_ & layers_have_opacity) != 0) layer.opacity = opacity;
        }
        open_groups_.resize(depth);
        if (depth > 0) layer.group = open_groups_.back();
        if (layer.is_group) open_groups_.push_back(file_.layers.size() - 1);
    }

    void read_cel(Fields in) {
        Cel cel;
        cel.layer = static_cast<std::size_t>(in.word());
        cel.position = {in.signed_word(), in.signed_word()};
        cel.opacity = in.byte();
        const int type = in.word();
        cel.z_index = in.signed_word();
        in.skip(5);
        if (type > tilemap_cel) fail_newer(fmt::format("a cel of type {}", type));
        if (cel.layer >= file_.layers.size() || file_.layers[cel.layer].is_group)
            fail(fmt::format("a cel belongs to layer {}, which is not there or is a group", cel.layer));
        limit(++cels_, max_cels, "cels");

        if (type == linked_cel) {
            const Cel &original = cel_in(static_cast<std::size_t>(in.word()), cel.layer);
            cel.content = original.content;
            cel.tile_bits = original.tile_bits;
            cel.scaled = original.scaled;
        } else {
            if ((type == tilemap_cel) != file_.layers[cel.layer].tileset.has_value())
                fail("a cel is of another kind than its layer");
            const Size size = in.size();
            if (type == tilemap_cel) cel.tile_bits = read_tile_bits(in);
            cel.content = {size, in.bytes(in.left()), type != raw_cel};
        }
        file_.frames.back().cels.push_back(cel);
    }

    const Cel &cel_in(std::size_t frame, std::size_t layer) const {
        if (frame + 1 < file_.frames.size()) {
            const std::vector<Cel> &cels = file_.frames[frame].cels;
            const auto found = std::partition_point(cels.begin(), cels.end(),
                                                    [layer](const Cel &cel) { return cel.layer < layer; });
            if (found != cels.end() && found->layer == layer) return *found;
        }
        fail(fmt::format("a cel links to one in frame {} that is not there", frame));
    }

    TileBits read_tile_bits(Fields &in) const {
        if (const int bits = in.word(); bits != 32) fail_newer(fmt::format("tiles of {} bits", bits));
        const TileBits bits{in.dword(), in.dword(), in.dword(), in.dword()};
        if (bits.id == 0) fail("a tilemap has no bits for its tiles' numbers");
        in.skip(10);
        return bits;
    }

    void read_cel_extra(Fields in) {
        std::vector<Cel> &cels = file_.frames.back().cels;
        if (cels.empty() || (in.dword() & 1) == 0) return;
        const Size shown{in.skip(8).signed_dword() >> 16, in.signed_dword() >> 16}; // from 16.16
        cels.back().scaled = shown.area() != 0 && shown != cels.back().content.size;
    }

    void read_tags(Fields in) {
        int count = in.word();
        for (in.skip(8); count > 0; --count) {
            const int first = in.word();
            const int last = in.word();
            const int direction = in.byte();
            const Playback playback = direction < 4 ? static_cast<Playback>(direction) : Playback::forward;
            file_.tags.push_back({in.skip(12).text(), first, last - first + 1, playback});
            limit(file_.tags.size(), max_tags, "tags");
        }
    }

    void read_old_slices(Fields in) {
        std::uint32_t count = in.dword();
        for (in.skip(8); count > 0; --count)
            read_slice(in);
    }

    void read_slice(Fields &in) {
        std::uint32_t keys = in.dword();
        const std::uint32_t flags = in.dword();
        limit(file_.slices.size() + 1, max_slices, "slices");
        Slice &slice = file_.slices.emplace_back();
        slice.name = in.skip(4).text();
        // Whatever reaches this far is outside every frame, and sums of such numbers cannot overflow.
        const auto number = [&in] { return std::clamp(in.signed_dword(), -(1 << 28), 1 << 28); };
        for (; keys > 0; --keys) {
            limit(++slice_keys_, max_cels, "keys of slices");
            SliceKey &key = slice.keys.emplace_back();
            key.frame = std::max(number(), 0);
            key.bounds = {number(), number(), number(), number()};
            if ((flags & has_center) != 0) in.skip(16);
            if ((flags & has_pivot) == 0) continue;
            // Where only some keys have a pivot, the others hold the lowest number there is.
            const Point pivot{number(), number()};
            if (std::abs(pivot.x) <= max_side && std::abs(pivot.y) <= max_side)
                key.pivot = Point{key.bounds.x + pivot.x, key.bounds.y + pivot.y};
        }
        std::stable_sort(slice.keys.begin(), slice.keys.end(),
                         [](const SliceKey &a, const SliceKey &b) { return a.frame < b.frame; });
    }

    void read_tileset(Fields in) {
        const std::uint32_t id = in.dword();
        const std::uint32_t flags = in.dword();
        const std::int64_t count = in.dword();
        Tileset tileset;
        tileset.tile = in.size();
        tileset.external = (flags & holds_tiles) == 0;
        tileset.zero_is_empty = (flags & tile_zero_is_empty) != 0;
        in.skip(16).text();
        if ((flags & links_to_file) != 0) in.skip(8);
        if (tileset.tile.area() == 0) fail("a tileset's tiles have no size");
        if (!tileset.external && count > 0) {
            tileset_pixels_ += std::min(count, max_tileset_pixels + 1) * tileset.tile.area();
            limit(tileset_pixels_, max_tileset_pixels, "pixels in its tilesets");
            tileset.count = static_cast<int>(count);
            tileset.pixels = {{tileset.tile.w, tileset.tile.h * tileset.count}, in.bytes(in.dword())};
        }
        file_.tilesets[id] = tileset;
        limit(file_.tilesets.size(), max_file_layers, "tilesets");
    }

    File file_;
    std::uint32_t flags_ = 0;
    int default_duration_ms_ = 0;
    bool has_new_palette_ = false;
    std::vector<std::size_t> open_groups_; // those that the next layer may lie in, from the outside in
    std::size_t cels_ = 0;
    std::size_t slice_keys_ = 0;
    std::int64_t tileset_pixels_ = 0;
};

} // namespace

File parse_file(std::span<const std::uint8_t> bytes, const std::string &name) {
    return Parser(name).parse(bytes);
}

std::vector<std::uint8_t> unpack(const File &file, const Packed &packed, int element_bytes,
                                 const Place &place) {
    if (packed.size.area() > max_pixels)
        fail_asset(file.name,
                   fmt::format("the cel is {}x{}, and the limit is {} pixels; make it smaller", packed.size.w,
                               packed.size.h, max_pixels),
                   "limit", place);
    const auto size = static_cast<std::size_t>(packed.size.area() * element_bytes);
    if (packed.bytes.size() < (packed.compressed ? size / best_deflate_ratio : size))
        fail_damaged(
            file, fmt::format("the data is too short for {}x{} pixels", packed.size.w, packed.size.h), place);
    if (!packed.compressed || size == 0) return {packed.bytes.data(), packed.bytes.data() + size};

    const Inflater inflater = make_inflater();
    std::vector<std::uint8_t> elements(size);
    if (libdeflate_zlib_decompress(inflater.get(), packed.bytes.data(), packed.bytes.size(), elements.data(),
                                   size, nullptr) != LIBDEFLATE_SUCCESS)
        fail_damaged(file, "the compressed pixels are damaged", place);
    return elements;
}

void fail_damaged(const File &file, const std::string &cause, const Place &place) {
    fail_asset(file.name, cause + "; restore the file, or open it in Aseprite and save it again",
               "bad-aseprite", place);
}

} // namespace hitmask::aseprite
