// TiledLibrary's objects and templates.
#include "hitmask/core/text.hpp"
#include "hitmask/input/map/named_files.hpp"
#include "hitmask/input/map/tiled_library.hpp"

#include <fmt/format.h>

#include <charconv>

namespace hitmask::maps {
namespace {

using Kind = Shape::Kind;

// The members of a property that is a class are not read.
void add_xml_properties(Labels &labels, const Xml &properties) {
    for (const Xml &property : properties.children("property")) {
        const std::optional<std::string_view> value = property.attribute("value");
        labels.properties[std::string(property.attribute("name").value_or(""))] =
            value ? std::string(*value) : property.text();
    }
}

std::optional<double> coordinate_of(std::string_view text) {
    double value = 0;
    const char *end = text.data() + text.size();
    const std::from_chars_result result = std::from_chars(text.data(), end, value);
    if (result.ec == std::errc{} && result.ptr == end && std::abs(value) <= max_coordinate) return value;
    return std::nullopt;
}

// `name` is "polygon" or "polyline".
std::vector<Vec> corners_of(const Node &object, std::string_view name) {
    std::vector<Vec> corners;
    const std::optional<Node> element = object.xml() != nullptr ? object.child(name) : std::nullopt;
    if (!element) {
        for (const Node &corner : object.children({}, name))
            corners.push_back({corner.number("x"), corner.number("y")});
        return corners;
    }
    const std::string points = element->text("points");
    for (std::string_view rest = trimmed(points); !rest.empty();) {
        const std::string_view pair = rest.substr(0, rest.find(' '));
        const std::size_t comma = pair.find(',');
        const std::optional<double> x = coordinate_of(pair.substr(0, comma));
        const std::optional<double> y = coordinate_of(pair.substr(comma + 1));
        if (comma == std::string_view::npos || !x || !y)
            element->fail(fmt::format("{} is not a corner; write it like 8,-2.5", in_quotes(pair)));
        if (corners.size() == max_corners)
            element->fail(fmt::format("the {} has over {} corners; simplify it", name, max_corners), "limit");
        corners.push_back({*x, *y});
        rest = trimmed(rest.substr(pair.size()));
    }
    return corners;
}

// An element in XML, and a member that is not false in JSON.
bool has_mark(const Node &object, std::string_view name) {
    const Json *member = object.member(name);
    if (member != nullptr && member->kind() == Json::Kind::boolean) return member->boolean();
    return object.child(name).has_value();
}

// An object that names no shape keeps its template's.
void read_shape(const Node &node, Object &object) {
    constexpr std::pair<std::string_view, Kind> kinds[] = {
        {"ellipse", Kind::ellipse},   {"capsule", Kind::capsule}, {"polygon", Kind::polygon},
        {"polyline", Kind::polyline}, {"text", Kind::none},       {"point", Kind::none}};
    for (const auto &[name, kind] : kinds) {
        if (!has_mark(node, name)) continue;
        object.shape.kind = kind;
        object.is_point = name == "point";
        if (kind == Kind::polygon || kind == Kind::polyline) object.shape.corners = corners_of(node, name);
    }
    const Vec size{node.number("width"), node.number("height")};
    if (!node.has("template") || (size.x > 0 && size.y > 0)) object.shape.size = size;
    // Before Tiled had points, a rectangle without a size served as one.
    if (object.shape.kind == Kind::rectangle) object.is_point = object.shape.size == Vec{} && !object.tile;
}

} // namespace

void add_properties(Labels &labels, const Json &properties) {
    // Before Tiled 1.2 they were an object of plain values.
    const bool is_list = properties.kind() == Json::Kind::array;
    for (const Json &property : properties.children()) {
        const Json *value = is_list ? property.find("value") : &property;
        labels.properties[is_list ? property.at("name").string() : property.key()] =
            value != nullptr ? property_text(*value) : "";
    }
}

Labels read_labels(const Node &node, std::string_view class_key) {
    Labels labels;
    std::string name = node.text("class"); // which only Tiled 1.9 wrote for tiles and objects
    if (name.empty()) name = node.text(class_key);
    if (!name.empty()) labels.classes.push_back(std::move(name));
    if (const std::optional<Node> properties = node.child("properties")) {
        if (const Xml *xml = properties->xml())
            add_xml_properties(labels, *xml);
        else
            add_properties(labels, *properties->json());
    }
    return labels;
}

const Object &TiledLibrary::template_of(const Node &instance) {
    const std::string path = find_named_file(instance.text("template"), "template", instance.spot(), input_);
    if (!templates_.contains(path)) {
        with_file(path, "template", instance, [&](const Node &root) {
            const std::optional<Node> object = root.child("object");
            if (!object) root.fail("this template has no object; save it again in Tiled");
            const std::optional<Node> tileset = root.child("tileset");
            Object read = read_object(*object, tileset ? read_tilesets({*tileset}) : GidRanges{});
            templates_[path] = std::move(read);
        });
    }
    return templates_[path];
}

Object TiledLibrary::read_object(const Node &node, const GidRanges &ranges) {
    Object object;
    object.shape.kind = Kind::rectangle;
    if (node.has("template")) object = template_of(node);

    if (std::string name = node.text("name"); !name.empty()) object.name = std::move(name);
    Labels own = read_labels(node, "type");
    if (!own.classes.empty()) object.labels.classes = std::move(own.classes);
    for (auto &[name, value] : own.properties)
        object.labels.properties[name] = std::move(value);
    object.at = {node.number("x"), node.number("y")};
    object.degrees = node.number("rotation", object.degrees);
    object.visible = node.flag("visible", object.visible);
    if (const std::optional<TileUse> use = tile_of(node.gid("gid"), ranges, node)) {
        object.tile = use;
        object.anchor = map_.tilesets[map_.tiles[use->tile].tileset].object_anchor;
    }
    read_shape(node, object);
    budget_.notes.spend(weight_of(object), node);
    return object;
}

} // namespace hitmask::maps
