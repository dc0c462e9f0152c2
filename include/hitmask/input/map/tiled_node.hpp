// Tiled writes the same things as XML and as JSON, mostly under the same names. A node hides which it was.
#pragma once

#include "hitmask/core/json.hpp"
#include "hitmask/core/xml.hpp"
#include "hitmask/input/map/model.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hitmask::maps {

// An element with its attributes, or an object with its members. A member that is null counts as absent.
class Node {
public:
    // The file's name and the JSON must outlive the node.
    Node(const std::string &file, Xml xml) : file_(&file), xml_(std::move(xml)) {}
    Node(const std::string &file, const Json &json) : file_(&file), json_(&json) {}

    // One of the two is null.
    const Xml *xml() const { return xml_ ? &*xml_ : nullptr; }
    const Json *json() const { return json_; }
    // Null if it is absent, or if this is XML.
    const Json *member(std::string_view name) const;

    bool has(std::string_view name) const;
    // Empty if it is absent.
    std::string text(std::string_view name) const;
    bool flag(std::string_view name, bool absent) const;
    // Within max_coordinate of 0.
    double number(std::string_view name, double absent = 0) const;
    // Without `absent`, it must be there.
    int integer(std::string_view name, int least, int most, std::optional<int> absent = {}) const;
    // A tile's number with its flips; 0 if it is absent.
    std::uint32_t gid(std::string_view name) const;
    // #RRGGBB or #AARRGGBB, where the # may be missing.
    std::optional<Rgba> color(std::string_view name) const;

    std::optional<Node> child(std::string_view name) const;
    // The elements of one name, or the objects in one list.
    std::vector<Node> children(std::string_view element, std::string_view list) const;

    Spot spot() const;
    [[noreturn]] void fail(std::string message, std::string rule = "bad-map") const;

private:
    double plain_number(std::string_view name) const;

    const std::string *file_;
    std::optional<Xml> xml_;
    const Json *json_ = nullptr;
};

// Checks a number in a list of cells.
std::uint32_t gid_of(const Json &value);

} // namespace hitmask::maps
