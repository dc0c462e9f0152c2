// A Tiled map and its layers.
#include "hitmask/core/limits.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/map/formats.hpp"
#include "hitmask/input/map/tiled_cells.hpp"
#include "hitmask/input/map/tiled_library.hpp"

#include <fmt/format.h>

namespace hitmask::maps {
namespace {

// An infinite map covers the squares of this many cells that hold a tile, whatever chunks it was saved in.
constexpr int chunk_side = 16;

void require_orthogonal(const Node &root) {
    const std::string orientation = root.text("orientation");
    if (orientation == "orthogonal") return;
    for (const char *known : {"isometric", "staggered", "hexagonal", "oblique"})
        if (orientation == known)
            root.fail(
                fmt::format("this map is {}, and only orthogonal maps are read; export it as an image, and "
                            "build that",
                            orientation),
                "unsupported");
    root.fail(
        fmt::format(R"(the map's "orientation" is {}; it must be "orthogonal")", in_quotes(orientation)));
}

// As Qt rounds it, so a half gives 127.
std::uint8_t alpha_of(double opacity) {
    return static_cast<std::uint8_t>(static_cast<int>(opacity * 256) * 255 / 256);
}

Rgba product_of(Rgba a, Rgba b) {
    return {times(a.r, b.r), times(a.g, b.g), times(a.b, b.b), times(a.a, b.a)};
}

// Where large tiles overlap, the render order decides whose colors show.
void sort_for_drawing(std::vector<Cell> &cells, std::string_view order) {
    const Point sign{order.starts_with("left") ? -1 : 1, order.ends_with("up") ? -1 : 1};
    const auto earlier = [sign](const Cell &a, const Cell &b) {
        return std::pair(a.corner.y * sign.y, a.corner.x * sign.x) <
               std::pair(b.corner.y * sign.y, b.corner.x * sign.x);
    };
    if (!std::is_sorted(cells.begin(), cells.end(), earlier))
        std::stable_sort(cells.begin(), cells.end(), earlier);
}

// What a group hands down to its members.
struct Group {
    std::optional<std::size_t> index;
    int depth = 0;
    Vec offset;
    double opacity = 1;
    Rgba tint{255, 255, 255, 255};
};

class TiledReader {
public:
    TiledReader(const Node &root, const Input &input, Budget &budget)
        : root_(root), budget_(budget), library_(map_, input, budget) {}

    Map read() {
        require_orthogonal(root_);
        cell_size_ = {root_.integer("tilewidth", 1, max_side), root_.integer("tileheight", 1, max_side)};
        infinite_ = root_.flag("infinite", false);
        if (!infinite_) set_extent(stated_extent(1));
        ranges_ = library_.read_tilesets(root_.children("tileset", "tilesets"));
        read_layers(root_, {});
        if (infinite_) {
            set_extent(used_chunks_.empty() ? enclosing(stated_extent(0), {0, 0, 1, 1}) : used_chunks_);
            level_.zero = Point{pixel_at(-corner_.x), pixel_at(-corner_.y)};
        }
        const std::string order = root_.text("renderorder");
        for (Layer &layer : level_.layers) {
            layer.offset = {layer.offset.x - corner_.x, layer.offset.y - corner_.y};
            sort_for_drawing(layer.tiles, order);
        }
        map_.levels.push_back(std::move(level_));
        return std::move(map_);
    }

private:
    Rect stated_extent(int least) const {
        return {0, 0, root_.integer("width", least, max_coordinate),
                root_.integer("height", least, max_coordinate)};
    }

    void set_extent(Rect cells) {
        level_.size = checked_level_size(std::int64_t{cells.w} * cell_size_.w,
                                         std::int64_t{cells.h} * cell_size_.h, root_.spot(), "split the map");
        corner_ = scaled(vec_of(cell_size_))(vec_of(Point{cells.x, cells.y}));
    }

    void read_layers(const Node &parent, const Group &group) {
        if (group.depth > max_group_depth)
            parent.fail(fmt::format("groups are nested over {} deep; flatten them", max_group_depth),
                        "limit");
        for (const Node &node : parent.children({}, "layers")) {
            const std::string kind =
                node.xml() != nullptr ? std::string(node.xml()->name()) : node.text("type");
            if (kind == "layer" || kind == "tilelayer") {
                add_layer(node, group);
                read_tiles(node, level_.layers.back());
            } else if (kind == "objectgroup") {
                add_layer(node, group);
                for (const Node &object : node.children("object", "objects"))
                    level_.layers.back().objects.push_back(library_.read_object(object, ranges_));
            } else if (kind == "imagelayer") {
                add_layer(node, group);
                read_image_layer(node, level_.layers.back());
            } else if (kind == "group") {
                read_layers(node, add_layer(node, group));
            } else if (node.json() != nullptr) {
                node.fail(
                    fmt::format(R"(a layer's "type" is {}; it must be tilelayer, objectgroup, imagelayer )"
                                "or group",
                                in_quotes(kind)));
            }
        }
    }

    // Adds a layer with what all kinds have. Returns what it would hand down.
    Group add_layer(const Node &node, const Group &group) {
        const Group own{level_.layers.size(), group.depth + 1,
                        moved(group.offset)({node.number("offsetx"), node.number("offsety")}),
                        group.opacity * std::clamp(node.number("opacity", 1), 0.0, 1.0),
                        product_of(group.tint, node.color("tintcolor").value_or(Group{}.tint))};
        Layer layer;
        layer.spot = node.spot();
        layer.labels = read_labels(node, "class");
        layer.offset = own.offset;
        layer.opacity = times(alpha_of(own.opacity), own.tint.a);
        layer.tint = own.tint;
        layer.cell_size = cell_size_;
        layer.anchor = {0, 1};
        level_.outline.push_back({node.text("name"), group.index, node.flag("visible", true)});
        budget_.notes.spend(weight_of(layer, level_.outline.back()), node);
        level_.layers.push_back(std::move(layer));
        return own;
    }

    void read_image_layer(const Node &node, Layer &layer) {
        std::optional<Object> backdrop = library_.read_backdrop(node);
        if (!backdrop) return;
        if (!node.has("offsetx")) backdrop->at = {node.number("x"), node.number("y")}; // before Tiled 0.15
        layer.objects.push_back(std::move(*backdrop));
        layer.repeats_x = node.flag("repeatx", false);
        layer.repeats_y = node.flag("repeaty", false);
    }

    void read_tiles(const Node &node, Layer &layer) {
        const std::optional<Node> data = node.xml() != nullptr ? node.child("data") : node;
        if (!data) node.fail("this layer has no <data>; save the map again in Tiled, or restore it");
        const CellFormat format{data->text("encoding"), data->text("compression")};
        const std::vector<Node> chunks = data->children("chunk", "chunks");
        for (const Node &chunk : chunks)
            read_cells(chunk, chunk, format, layer);
        const bool has_own_cells = data->xml() != nullptr
                                       ? data->child("tile") || !trimmed(data->xml()->text()).empty()
                                       : data->has("data");
        // An empty layer of an infinite map has neither.
        if (has_own_cells || (chunks.empty() && !infinite_)) read_cells(node, *data, format, layer);
    }

    // `frame` says where the cells lie, and `holder` what they are.
    void read_cells(const Node &frame, const Node &holder, const CellFormat &format, Layer &layer) {
        const Size most{max_coordinate / cell_size_.w, max_coordinate / cell_size_.h};
        const Rect area{frame.integer("x", -most.w, most.w, 0), frame.integer("y", -most.h, most.h, 0),
                        frame.integer("width", 0, most.w), frame.integer("height", 0, most.h)};
        budget_.cells.spend(area.size().area(), frame);
        const std::vector<std::uint32_t> gids =
            read_gids(holder, format, static_cast<std::size_t>(area.size().area()));
        budget_.tiles.spend(std::ssize(gids) - std::count(gids.begin(), gids.end(), 0U), frame);
        for (int i = 0; i < std::ssize(gids); ++i) {
            const std::optional<TileUse> use =
                library_.tile_of(gids[static_cast<std::size_t>(i)], ranges_, frame);
            if (!use) continue;
            const Point cell{area.x + i % area.w, area.y + i / area.w};
            layer.tiles.push_back({{cell.x * cell_size_.w, cell.y * cell_size_.h}, *use});
            used_chunks_ =
                enclosing(used_chunks_, {cell.x & -chunk_side, cell.y & -chunk_side, chunk_side, chunk_side});
        }
    }

    const Node &root_;
    Budget &budget_;
    Map map_;
    TiledLibrary library_;
    GidRanges ranges_;
    Level level_;
    Size cell_size_;
    bool infinite_ = false;
    Rect used_chunks_; // in cells
    Vec corner_;       // of the level, in Tiled's pixels
};

} // namespace

Map read_tiled(const Node &root, const Input &input, Budget &budget) {
    return TiledReader(root, input, budget).read();
}

} // namespace hitmask::maps
