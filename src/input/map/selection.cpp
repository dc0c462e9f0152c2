#include "hitmask/input/map/selection.hpp"

#include "hitmask/core/text.hpp"
#include "hitmask/core/wildcard.hpp"

#include <span>

namespace hitmask::maps {
namespace {

using Pick = MapSource::Pick;
using TileAs = MapSource::TileAs;

// An empty value counts, since a property's name alone has long served as a flag.
bool is_set(const std::string &value) {
    return value != "0" && lower_case(value) != "false";
}

bool matches_any(std::span<const std::string> patterns, const std::string &name) {
    return std::ranges::any_of(
        patterns, [&name](const std::string &pattern) { return matches_wildcards(pattern, name); });
}

} // namespace

Selection::Selection(const Map &map, const PixelSource &source, const std::vector<std::string> &hidden)
    : map_(map), source_(source), hidden_(hidden), verdicts_(map.tiles.size(), Verdict::unknown) {}

TileAs Selection::tiles_as() const {
    const bool by_color =
        source_.kind == PixelSource::Kind::colors || source_.kind == PixelSource::Kind::indices;
    return by_color ? TileAs::pixels : source_.map.as;
}

bool Selection::picks_name(const std::string &name) const {
    return matches_any(source_.map.names, name);
}

bool Selection::picks(const Labels &labels) const {
    const MapSource &wanted = source_.map;
    if (wanted.pick == Pick::property) {
        const auto found = labels.properties.find(wanted.names[0]);
        return found != labels.properties.end() &&
               (wanted.names.size() == 1 ? is_set(found->second)
                                         : matches_any(std::span(wanted.names).subspan(1), found->second));
    }
    return wanted.pick != Pick::objects &&
           std::ranges::any_of(wanted.pick == Pick::enum_tags ? labels.enum_tags : labels.classes,
                               [this](const std::string &name) { return picks_name(name); });
}

bool Selection::picks_shape(const Object &shape) const {
    return source_.map.pick == Pick::objects ? !shape.name.empty() && picks_name(shape.name)
                                             : picks(shape.labels);
}

Selection::Verdict Selection::verdict_on(std::uint32_t tile) const {
    if (verdicts_[tile] == Verdict::unknown) verdicts_[tile] = judge(tile);
    return verdicts_[tile];
}

Selection::Verdict Selection::judge(std::uint32_t tile) const {
    const MapSource &wanted = source_.map;
    const Tileset &tileset = map_.tileset_of(tile);
    const bool wrong_kind = wanted.pick != Pick::all && tileset.is_intgrid != (wanted.pick == Pick::intgrid);
    if (wrong_kind || (!wanted.tilesets.empty() && !matches_any(wanted.tilesets, tileset.name)))
        return Verdict::barred;

    const int id = map_.tiles[tile].id;
    const auto holds_id = [id](const std::pair<int, int> &range) {
        return range.first <= id && id <= range.second;
    };
    if (wanted.pick == Pick::all || std::any_of(wanted.ranges.begin(), wanted.ranges.end(), holds_id) ||
        (tileset.is_intgrid && picks_name(tileset.name)))
        return Verdict::yes;
    const TileNotes *notes = tileset.notes_on(id);
    if (notes == nullptr) return Verdict::no;
    if (picks(notes->labels)) return Verdict::yes;
    const bool by_shape = wanted.as == TileAs::shapes &&
                          std::any_of(notes->shapes.begin(), notes->shapes.end(),
                                      [this](const Object &shape) { return picks_shape(shape); });
    return by_shape ? Verdict::by_shape : Verdict::no;
}

// A tile object has its tile's class and properties, where it has none of its own.
Selection::Verdict Selection::verdict_on(const Object &object) const {
    const MapSource &wanted = source_.map;
    const Verdict on_tile = object.tile ? verdict_on(object.tile->tile) : Verdict::no;
    if (on_tile == Verdict::barred || wanted.pick == Pick::intgrid ||
        (!object.tile && !wanted.tilesets.empty()))
        return Verdict::barred;
    if (wanted.pick == Pick::all) return object.visible ? Verdict::yes : Verdict::barred;
    if (picks_shape(object)) return Verdict::yes;
    const bool overrides =
        (wanted.pick == Pick::classes && !object.labels.classes.empty()) ||
        (wanted.pick == Pick::property && object.labels.properties.contains(wanted.names[0]));
    if (!overrides) return on_tile;
    return wanted.pick == Pick::property ? Verdict::barred : Verdict::no;
}

// A source that picks by what things are looks in hidden layers too, so closing an eye changes nothing.
LayerSet Selection::layers_of(const Level &level) const {
    const std::vector<std::string> &names =
        source_.kind == PixelSource::Kind::layers ? source_.names : source_.map.within;
    if (names.empty() && source_.map.pick != Pick::all) return all_but_hidden(level, hidden_);
    const LayerTree tree(level.outline, hidden_);
    return names.empty() ? tree.drawn() : tree.picked(names);
}

void Selection::for_each(const Level &level, const std::function<void(const Item &)> &visit) const {
    const Pick pick = source_.map.pick;
    const bool is_art = source_.kind != PixelSource::Kind::layers && pick == Pick::all;
    const LayerSet searched = layers_of(level);
    LayerSet labelled(level.layers.size()); // by itself or by a group, and with it all that it holds
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        const Layer &layer = level.layers[i];
        const std::optional<std::size_t> group = level.outline[i].group;
        labelled[i] = picks(layer.labels) || (group && labelled[*group]);
        if (!searched[i]) continue;
        const auto offer = [&](Verdict verdict, const Cell *cell, const Object *object) {
            if (verdict == Verdict::no || verdict == Verdict::by_shape)
                verdict = labelled[i] ? Verdict::yes : verdict;
            if (verdict >= Verdict::by_shape) visit({i, cell, object, verdict == Verdict::yes});
        };
        for (const Cell &cell : layer.tiles)
            offer(verdict_on(cell.use.tile), &cell, nullptr);
        if (is_art) continue;
        if (pick == Pick::intgrid || !layer.has_tileset)
            for (const Cell &cell : layer.intgrid)
                offer(verdict_on(cell.use.tile), &cell, nullptr);
        for (const Object &object : layer.objects)
            offer(verdict_on(object), nullptr, &object);
    }
}

LayerSet all_but_hidden(const Level &level, const std::vector<std::string> &hidden) {
    std::vector<EditorLayer> outline = level.outline;
    for (EditorLayer &layer : outline)
        layer.visible = true;
    return LayerTree(std::move(outline), hidden).drawn();
}

} // namespace hitmask::maps
