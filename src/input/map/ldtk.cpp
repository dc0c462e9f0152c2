// An LDtk project, with the levels that it keeps in separate files.
#include "hitmask/core/limits.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/map/formats.hpp"
#include "hitmask/input/map/named_files.hpp"

#include <fmt/format.h>

#include <limits>
#include <tuple>

namespace hitmask::maps {
namespace {

constexpr int max_id = std::numeric_limits<int>::max();
constexpr const char *save_again = "save the project again in LDtk";

// LDtk writes null for what does not apply, and older versions leave newer members out.
const std::vector<Json> &list_in(const Json &object, std::string_view key) {
    static const std::vector<Json> none;
    const Json *found = object.given(key);
    return found != nullptr ? found->array() : none;
}

int integer_in(const Json &object, std::string_view key, int least, int most, int absent) {
    const Json *found = object.given(key);
    return found != nullptr ? found->integer(least, most) : absent;
}

double fraction_of(const Json *value, double absent) {
    return value != nullptr ? std::clamp(value->number(), 0.0, 1.0) : absent;
}

std::uint8_t alpha_in(const Json &object, std::string_view key) {
    return static_cast<std::uint8_t>(std::lround(fraction_of(object.given(key), 1) * 255));
}

const std::vector<Json> &pair_of(const Json &value) {
    if (value.array().size() != 2)
        value.fail(fmt::format("{} must hold two numbers; {}", in_quotes(value.key()), save_again),
                   "bad-map");
    return value.array();
}

Point point_of(const Json &value) {
    const std::vector<Json> &pair = pair_of(value);
    return {pair[0].integer(-max_coordinate, max_coordinate),
            pair[1].integer(-max_coordinate, max_coordinate)};
}

// A field that is null is not set, and so is no property.
Labels labels_of_entity(const Json &entity) {
    Labels labels;
    for (const Json &tag : list_in(entity, "__tags"))
        labels.classes.push_back(tag.string());
    for (const Json &field : list_in(entity, "fieldInstances"))
        if (const Json *value = field.given("__value"))
            labels.properties[field.at("__identifier").string()] = property_text(*value);
    return labels;
}

Object entity_of(const Json &entity) {
    Object object;
    object.name = entity.at("__identifier").string();
    object.labels = labels_of_entity(entity);
    object.at = vec_of(point_of(entity.at("px")));
    if (const Json *pivot = entity.given("__pivot"))
        object.anchor = {fraction_of(&pair_of(*pivot)[0], 0), fraction_of(&pair_of(*pivot)[1], 0)};
    object.shape = {Shape::Kind::rectangle, vec_of(Size{integer_in(entity, "width", 0, max_coordinate, 0),
                                                        integer_in(entity, "height", 0, max_coordinate, 0)})};
    // A pivot in the middle of an odd size would put the edges between pixels, and make the box one larger.
    const Vec size = object.shape.size;
    if (size.x > 0 && size.y > 0)
        object.anchor = {std::floor(object.anchor.x * size.x) / size.x,
                         std::floor(object.anchor.y * size.y) / size.y};
    object.is_point = true;
    return object;
}

// Before 0.5, when the editor was called LEd, its files had other members.
void require_known_version(const Json &root) {
    const Json *version = root.given("jsonVersion");
    if (version == nullptr) return;
    const std::string text = property_text(*version);
    const std::vector<std::string_view> parts = split(text, '.');
    if (parts.size() == 1 || (parts[0] == "0" && parse_int(parts[1]) < 5))
        version->fail(fmt::format("the project is of version {}, and 0.5 is the oldest that is read; {}",
                                  in_quotes(text), save_again),
                      "unsupported");
}

class LdtkReader {
public:
    LdtkReader(const Input &input, Budget &budget) : input_(input), budget_(budget) {}

    Map read(const Json &root) {
        require_known_version(root);
        const Json &definitions = root.at("defs");
        for (const Json &tileset : list_in(definitions, "tilesets"))
            define_tileset(tileset);
        for (const Json &layer : list_in(definitions, "layers"))
            define_layer(layer);
        for (const Json &level : list_in(root, "levels"))
            add_level(level, {});
        const std::vector<Json> &worlds = list_in(root, "worlds");
        for (const Json &world : worlds) {
            // Each world numbers its levels from Level_0.
            const std::string &name = world.at("identifier").string();
            const int first = static_cast<int>(map_.levels.size());
            for (const Json &level : list_in(world, "levels"))
                add_level(level, worlds.size() > 1 ? name + "_" : "");
            if (const int count = static_cast<int>(map_.levels.size()) - first; count > 0)
                map_.worlds.push_back({name, first, count});
        }
        if (map_.levels.empty()) root.fail("the project has no level; add one", "bad-map");
        return std::move(map_);
    }

private:
    struct LayerDefinition {
        Vec pivot;
        std::optional<std::size_t> values; // of an IntGrid, in Map::tilesets
    };

    Spot in_project(const Json &value) const { return {input_.report.file, value.line()}; }

    std::size_t add_tileset(Tileset tileset, const Json &definition) {
        tileset.name = definition.at("identifier").string();
        budget_.notes.spend(sizeof tileset + tileset.name.size(), definition);
        map_.tilesets.push_back(std::move(tileset));
        return map_.tilesets.size() - 1;
    }

    void add_label(std::vector<std::string> &labels, const Json &name) {
        budget_.notes.spend(sizeof(TileNotes) + name.string().size(), name);
        labels.push_back(name.string());
    }

    void define_tileset(const Json &definition) {
        Tileset tileset;
        const int side = definition.at("tileGridSize").integer(1, max_side);
        tileset.tile_size = {side, side};
        const Json *path = definition.given("relPath");
        tileset.is_built_in = path == nullptr;
        if (path != nullptr) {
            tileset.picture = map_.pictures.size();
            map_.pictures.push_back({in_project(*path), path->string(), {}, {}, true});
        }
        for (const Json &tag : list_in(definition, "enumTags")) {
            const Json &name = tag.at("enumValueId");
            for (const Json &id : list_in(tag, "tileIds"))
                add_label(tileset.notes[id.integer(0, max_id)].labels.enum_tags, name);
        }
        tilesets_[definition.at("uid").integer(0, max_id)] = add_tileset(std::move(tileset), definition);
    }

    // A value goes by its own name and by its group's.
    void define_layer(const Json &definition) {
        std::map<int, const Json *> group_names;
        for (const Json &group : list_in(definition, "intGridValuesGroups"))
            group_names[group.at("uid").integer(0, max_id)] = group.given("identifier");
        Tileset values;
        values.is_intgrid = true;
        int position = 0; // which was the value, before LDtk 0.8
        for (const Json &value : list_in(definition, "intGridValues")) {
            const int id = integer_in(value, "value", 0, max_id, ++position);
            for (const Json *name :
                 {value.given("identifier"), group_names[integer_in(value, "groupUid", 0, max_id, 0)]})
                if (name != nullptr) add_label(values.notes[id].labels.classes, *name);
        }
        layers_[definition.at("uid").integer(0, max_id)] = {
            {fraction_of(definition.given("tilePivotX"), 0), fraction_of(definition.given("tilePivotY"), 0)},
            definition.at("__type").string() == "IntGrid"
                ? std::optional(add_tileset(std::move(values), definition))
                : std::nullopt};
    }

    void add_level(const Json &entry, const std::string &prefix) {
        if (map_.levels.size() == max_frames)
            entry.fail(fmt::format("the project has over {} levels; split it", max_frames), "limit");
        const Json *external = entry.given("externalRelPath");
        if (external == nullptr || entry.given("layerInstances") != nullptr)
            return read_level(entry, prefix, input_.report.file);
        const Spot spot = in_project(*external);
        const std::string path = find_named_file(external->string(), "level", spot, input_);
        read_level(parse_json(read_named_text(path, spot, input_, budget_), path), prefix, path);
    }

    void read_level(const Json &json, const std::string &prefix, const std::string &file) {
        Level &level = map_.levels.emplace_back();
        level.name = prefix + json.at("identifier").string();
        budget_.notes.spend(sizeof level + level.name.size(), json);
        level.size = checked_level_size(json.at("pxWid").integer(1, max_id),
                                        json.at("pxHei").integer(1, max_id), {file, json.line()}, "split it");
        const std::vector<Json> &layers = json.at("layerInstances").array();
        for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
            const Json *visible = layer->given("visible");
            level.outline.push_back(
                {layer->at("__identifier").string(), {}, visible == nullptr || visible->boolean()});
            level.layers.push_back(read_layer(*layer, file));
            budget_.notes.spend(weight_of(level.layers.back(), level.outline.back()), *layer);
        }
    }

    // What `uid` refers to.
    template <typename Value>
    static const Value &defined(const std::map<int, Value> &definitions, const Json &uid) {
        const auto found = definitions.find(uid.integer(0, max_id));
        if (found == definitions.end())
            uid.fail(fmt::format("{} is {}, which the project does not define; {}", in_quotes(uid.key()),
                                 uid.number(), save_again),
                     "bad-map");
        return found->second;
    }

    Layer read_layer(const Json &json, const std::string &file) {
        const LayerDefinition &definition = defined(layers_, json.at("layerDefUid"));
        Layer layer;
        layer.spot = {file, json.line()};
        layer.offset =
            vec_of(Point{integer_in(json, "__pxTotalOffsetX", -max_coordinate, max_coordinate, 0),
                         integer_in(json, "__pxTotalOffsetY", -max_coordinate, max_coordinate, 0)});
        layer.opacity = alpha_in(json, "__opacity");
        const int side = json.at("__gridSize").integer(1, max_side);
        layer.cell_size = {side, side};
        layer.anchor = definition.pivot;
        layer.anchor_flips = true;
        // Tiles outlast the removal of their layer's tileset, and are no longer drawn.
        const Json *uid = json.given("__tilesetDefUid");
        layer.has_tileset = uid != nullptr;
        if (layer.has_tileset)
            for (const char *key : {"autoLayerTiles", "gridTiles"})
                for (const Json &tile : list_in(json, key))
                    layer.tiles.push_back(read_tile(tile, defined(tilesets_, *uid)));
        if (definition.values) read_intgrid(json, *definition.values, layer);
        for (const Json &entity : list_in(json, "entityInstances")) {
            layer.objects.push_back(entity_of(entity));
            budget_.notes.spend(weight_of(layer.objects.back()), entity);
        }
        return layer;
    }

    // Its place in Map::tiles.
    std::uint32_t index_of(const Tile &tile, const Json &where) {
        budget_.tiles.spend(1, where);
        const Point corner = tile.corner.value_or(Point{});
        const auto [known, is_new] = tiles_.try_emplace({tile.tileset, tile.id, corner.x, corner.y},
                                                        static_cast<std::uint32_t>(map_.tiles.size()));
        if (is_new) {
            budget_.notes.spend(tile_weight, where);
            map_.tiles.push_back(tile);
        }
        return known->second;
    }

    Cell read_tile(const Json &json, std::size_t tileset) {
        const Tile tile{tileset, integer_in(json, "t", 0, max_id, no_tile_id), point_of(json.at("src"))};
        static_assert(flip_x == 1 && flip_y == 2, "as in LDtk");
        return {point_of(json.at("px")),
                {index_of(tile, json), static_cast<std::uint8_t>(json.at("f").integer(0, 3)),
                 alpha_in(json, "a")}};
    }

    void read_intgrid(const Json &json, std::size_t values, Layer &layer) {
        const int side = layer.cell_size.w;
        const Size cells{json.at("__cWid").integer(1, max_side), json.at("__cHei").integer(1, max_side)};
        const auto add = [&](int index, int value, const Json &where) {
            if (value != 0)
                layer.intgrid.push_back(
                    {{index % cells.w * side, index / cells.w * side}, {index_of({values, value}, where)}});
        };
        const Json *csv = json.given("intGridCsv");
        if (csv == nullptr) {
            // Before LDtk 0.8, only the cells in use were listed, with values from 0.
            for (const Json &cell : json.at("intGrid").array())
                add(cell.at("coordId").integer(0, static_cast<int>(cells.area()) - 1),
                    cell.at("v").integer(-1, max_id - 1) + 1, cell);
            return;
        }
        if (std::ssize(csv->array()) != cells.area())
            csv->fail(fmt::format("the layer's size calls for {} cells, and its data holds {}; {}",
                                  cells.area(), csv->array().size(), save_again),
                      "bad-map");
        int index = 0;
        for (const Json &cell : csv->array())
            add(index++, cell.integer(0, max_id), cell);
    }

    const Input &input_;
    Budget &budget_;
    Map map_;
    std::map<int, std::size_t> tilesets_; // by uid
    std::map<int, LayerDefinition> layers_;
    std::map<std::tuple<std::size_t, int, int, int>, std::uint32_t> tiles_;
};

} // namespace

Map read_ldtk(const Json &root, const Input &input, Budget &budget) {
    return LdtkReader(input, budget).read(root);
}

} // namespace hitmask::maps
