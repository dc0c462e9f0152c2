// TiledLibrary's files, tilesets and tiles.
#include "hitmask/core/base64.hpp"
#include "hitmask/core/limits.hpp"
#include "hitmask/core/paths.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/map/named_files.hpp"
#include "hitmask/input/map/tiled_library.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdlib>

namespace hitmask::maps {
namespace {

// The bits above it are the three flips, and a rotation that only hexagonal maps use.
constexpr int max_gid = 0x0FFFFFFF;

// By the first bracket, since Tiled too goes by the content.
bool is_xml_file(std::span<const std::uint8_t> bytes, const std::string &path) {
    const std::string_view text = as_text(bytes);
    const std::size_t bracket = text.find_first_of("<{");
    return bracket != std::string_view::npos ? text[bracket] == '<' : has_ending(path, {".tsx", ".tx"});
}

Vec object_anchor_of(const Node &tileset) {
    constexpr std::array<std::string_view, 9> names = {
        "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"};
    const auto found = std::find(names.begin(), names.end(), tileset.text("objectalignment"));
    if (found == names.end()) return Tileset{}.object_anchor;
    const std::div_t place = std::div(static_cast<int>(found - names.begin()), 3);
    return {place.rem / 2.0, place.quot / 2.0};
}

// JSON from before Tiled 1.2 has its tiles in an object, under their ids.
int id_of(const Node &tile) {
    if (tile.has("id") || tile.json() == nullptr) return tile.integer("id", 0, max_gid);
    const std::optional<int> id = parse_int(tile.json()->key());
    if (!id) tile.fail("this tile has no id; add it");
    return *id;
}

std::optional<int> first_frame_of(const Node &tile) {
    const std::optional<Node> holder = tile.xml() != nullptr ? tile.child("animation") : tile;
    if (!holder) return std::nullopt;
    const std::vector<Node> frames = holder->children("frame", "animation");
    return frames.empty() ? std::nullopt : std::optional(frames[0].integer("tileid", 0, max_gid));
}

std::vector<std::uint8_t> embedded_bytes(std::string_view text, const Node &image) {
    std::optional<std::vector<std::uint8_t>> bytes = decode_base64(text);
    if (!bytes || bytes->empty())
        image.fail("the embedded picture is not base64; save the file again in Tiled");
    return std::move(*bytes);
}

} // namespace

// `kind` is the name of the root element.
void TiledLibrary::with_file(const std::string &path, std::string_view kind, const Node &named_at,
                             const std::function<void(const Node &)> &read) {
    if (++open_files_ > max_template_depth)
        named_at.fail(fmt::format("this {} leads back to itself, or through over {} files; detach one of the "
                                  "objects from its template",
                                  kind, max_template_depth));
    const std::vector<std::uint8_t> bytes = read_named_text(path, named_at.spot(), input_, budget_);
    if (is_xml_file(bytes, path)) {
        const Xml root = parse_xml(bytes, path);
        if (root.name() != kind)
            root.fail(fmt::format("this is not a {} of Tiled's; correct the path in {}", kind,
                                  named_at.spot().file),
                      "bad-map");
        read(Node(path, root));
    } else {
        const Json root = parse_json(bytes, path);
        read(Node(path, root));
    }
    --open_files_;
}

GidRanges TiledLibrary::read_tilesets(const std::vector<Node> &references) {
    GidRanges ranges;
    for (const Node &reference : references) {
        // A tileset without tiles shares its number with the next, which wins.
        const auto first = static_cast<std::uint32_t>(reference.integer("firstgid", 1, max_gid));
        ranges[first] = reference.has("source") ? external_tileset(reference) : read_tileset(reference);
    }
    return ranges;
}

std::size_t TiledLibrary::external_tileset(const Node &reference) {
    const std::string name = reference.text("source");
    if (name.starts_with(":/") || name.starts_with("qrc:")) {
        // Tiled has one for the rules of automapping.
        budget_.notes.spend(sizeof(Tileset) + name.size(), reference);
        map_.tilesets.emplace_back().name = name;
        map_.tilesets.back().is_built_in = true;
        return map_.tilesets.size() - 1;
    }
    const std::string path = find_named_file(name, "tileset", reference.spot(), input_);
    if (!tileset_files_.contains(path))
        with_file(path, "tileset", reference,
                  [&](const Node &root) { tileset_files_[path] = read_tileset(root); });
    return tileset_files_[path];
}

std::size_t TiledLibrary::read_tileset(const Node &node) {
    Tileset tileset;
    tileset.name = node.text("name");
    budget_.notes.spend(sizeof tileset + tileset.name.size(), node);
    tileset.picture = read_picture(node);
    if (tileset.picture) map_.pictures[*tileset.picture].is_sheet = true;
    const int least_side = tileset.picture ? 1 : 0;
    tileset.tile_size = {node.integer("tilewidth", least_side, max_side),
                         node.integer("tileheight", least_side, max_side)};
    tileset.margin = node.integer("margin", 0, max_side, 0);
    tileset.spacing = node.integer("spacing", 0, max_side, 0);
    if (const std::optional<Node> offset = node.child("tileoffset"))
        tileset.offset = {offset->number("x"), offset->number("y")};
    tileset.object_anchor = object_anchor_of(node);
    tileset.fills_cell = node.text("tilerendersize") == "grid";
    tileset.keeps_aspect = node.text("fillmode") == "preserve-aspect-fit";
    for (const Node &tile : node.children("tile", "tiles"))
        read_tile_notes(tile, tileset);
    // Old JSON keeps the tiles' properties apart.
    if (const Json *by_id = node.member("tileproperties")) {
        for (const Json &tile : by_id->members()) {
            Labels &labels = tileset.notes[parse_int(tile.key()).value_or(-1)].labels;
            add_properties(labels, tile);
            budget_.notes.spend(sizeof(TileNotes) + weight_of(labels), node);
        }
    }
    map_.tilesets.push_back(std::move(tileset));
    return map_.tilesets.size() - 1;
}

void TiledLibrary::read_tile_notes(const Node &node, Tileset &tileset) {
    TileNotes notes;
    notes.labels = read_labels(node, "type");
    budget_.notes.spend(sizeof notes + weight_of(notes.labels), node);
    notes.first_frame = first_frame_of(node);
    notes.picture = read_picture(node);
    if (node.has("width") && node.has("height"))
        notes.part = Rect{node.integer("x", 0, max_side, 0), node.integer("y", 0, max_side, 0),
                          node.integer("width", 0, max_side), node.integer("height", 0, max_side)};
    if (const std::optional<Node> group = node.child("objectgroup"))
        for (const Node &shape : group->children("object", "objects"))
            notes.shapes.push_back(read_object(shape, {}));
    tileset.notes[id_of(node)] = std::move(notes);
}

std::optional<std::size_t> TiledLibrary::read_picture(const Node &owner) {
    const bool is_xml = owner.xml() != nullptr;
    const std::optional<Node> image = is_xml ? owner.child("image") : owner;
    if (!image) return std::nullopt;
    PictureFile picture{image->spot(),
                        image->text(is_xml ? "source" : "image"),
                        {},
                        image->color(is_xml ? "trans" : "transparentcolor")};
    if (picture.path.starts_with("data:")) {
        picture.embedded =
            embedded_bytes(std::string_view(picture.path).substr(picture.path.find(',') + 1), *image);
        picture.path.clear();
    } else if (const std::optional<Xml> data = is_xml ? image->xml()->find("data") : std::nullopt) {
        picture.embedded = embedded_bytes(data->text(), *image);
    }
    if (picture.path.empty() && picture.embedded.empty()) return std::nullopt;
    // The tiles of a collection may all be parts of one picture.
    if (picture.embedded.empty()) {
        const std::string clear = picture.clear_color ? to_hex(*picture.clear_color) : "";
        const auto [known, is_new] = picture_files_.try_emplace(
            {path_from(base_of(picture.spot.file), picture.path), clear}, map_.pictures.size());
        if (!is_new) return known->second;
    }
    budget_.notes.spend(
        sizeof picture + picture.spot.file.size() + picture.path.size() + picture.embedded.size(), owner);
    map_.pictures.push_back(std::move(picture));
    return map_.pictures.size() - 1;
}

std::optional<Object> TiledLibrary::read_backdrop(const Node &layer) {
    const std::optional<std::size_t> picture = read_picture(layer);
    if (!picture) return std::nullopt;
    Object backdrop;
    budget_.notes.spend(sizeof backdrop + sizeof(Tileset) + sizeof(TileNotes), layer);
    backdrop.tile = TileUse{static_cast<std::uint32_t>(map_.tiles.size())};
    map_.tiles.push_back({map_.tilesets.size(), no_tile_id});
    map_.tilesets.emplace_back().notes[no_tile_id].picture = picture;
    return backdrop;
}

std::optional<TileUse> TiledLibrary::tile_of(std::uint32_t gid, const GidRanges &ranges, const Node &where) {
    const std::uint32_t number = gid & max_gid;
    if (number == 0) return std::nullopt;
    auto range = ranges.upper_bound(number);
    if (range == ranges.begin())
        where.fail(
            fmt::format("tile number {} is in none of the tilesets; add its tileset, or erase it", number),
            "bad-tile");
    --range;
    const std::uint32_t id = number - range->first;
    const auto [known, is_new] = tiles_.try_emplace(std::uint64_t{range->second} << 32 | id,
                                                    static_cast<std::uint32_t>(map_.tiles.size()));
    if (is_new) {
        budget_.notes.spend(tile_weight, where);
        map_.tiles.push_back({range->second, static_cast<int>(id)});
    }
    const auto flip = [gid](int bit, Flip meaning) { return (gid >> bit & 1U) != 0 ? meaning : 0; };
    return TileUse{known->second,
                   static_cast<std::uint8_t>(flip(31, flip_x) | flip(30, flip_y) | flip(29, swap_axes))};
}

} // namespace hitmask::maps
