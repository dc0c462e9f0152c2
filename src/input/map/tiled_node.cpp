#include "hitmask/input/map/tiled_node.hpp"

#include "hitmask/core/text.hpp"
#include "hitmask/input/map/budget.hpp"

#include <fmt/format.h>

#include <charconv>
#include <limits>

namespace hitmask::maps {
namespace {

template <typename Where>
std::uint32_t checked_gid(double value, const Where &where) {
    if (value < 0 || value > std::numeric_limits<std::uint32_t>::max() || value != std::floor(value))
        where.fail(fmt::format("{} is not the number of a tile; save the map again in Tiled", value),
                   "bad-map");
    return static_cast<std::uint32_t>(value);
}

} // namespace

const Json *Node::member(std::string_view name) const {
    const Json *found = json_ != nullptr ? json_->find(name) : nullptr;
    return found != nullptr && found->kind() != Json::Kind::null ? found : nullptr;
}

bool Node::has(std::string_view name) const {
    return xml_ ? xml_->attribute(name).has_value() : member(name) != nullptr;
}

std::string Node::text(std::string_view name) const {
    if (xml_) return std::string(xml_->attribute(name).value_or(""));
    const Json *found = member(name);
    return found != nullptr ? found->string() : "";
}

bool Node::flag(std::string_view name, bool absent) const {
    if (!has(name)) return absent;
    if (const Json *found = member(name); found != nullptr && found->kind() != Json::Kind::number)
        return found->boolean();
    if (xml_ && (text(name) == "true" || text(name) == "false")) return text(name) == "true";
    return integer(name, 0, 1) == 1;
}

double Node::plain_number(std::string_view name) const {
    return xml_ ? xml_->number(name) : json_->at(name).number();
}

double Node::number(std::string_view name, double absent) const {
    if (!has(name)) return absent;
    const double value = plain_number(name);
    if (std::abs(value) > max_coordinate)
        fail(fmt::format("{} is {}, and the limit is {} either way; correct it", in_quotes(name), value,
                         max_coordinate),
             "limit");
    return value;
}

int Node::integer(std::string_view name, int least, int most, std::optional<int> absent) const {
    if (absent && !has(name)) return *absent;
    return xml_ ? xml_->integer(name, least, most) : json_->at(name).integer(least, most);
}

std::uint32_t Node::gid(std::string_view name) const {
    return has(name) ? checked_gid(plain_number(name), *this) : 0;
}

std::optional<Rgba> Node::color(std::string_view name) const {
    const std::string written = text(name);
    if (written.empty()) return std::nullopt;
    const std::string_view digits = std::string_view(written).substr(written[0] == '#' ? 1 : 0);
    const char *end = digits.data() + digits.size();
    std::uint32_t argb = 0;
    if ((digits.size() != 6 && digits.size() != 8) ||
        std::from_chars(digits.data(), end, argb, 16).ptr != end)
        fail(
            fmt::format("{} is {}; it must be a color such as #ff00ff", in_quotes(name), in_quotes(written)));
    const auto byte = [argb](int shift) { return static_cast<std::uint8_t>(argb >> shift); };
    return Rgba{byte(16), byte(8), byte(0), digits.size() == 8 ? byte(24) : std::uint8_t{255}};
}

std::optional<Node> Node::child(std::string_view name) const {
    if (const Json *found = member(name)) return Node(*file_, *found);
    std::optional<Xml> element = xml_ ? xml_->find(name) : std::nullopt;
    return element ? std::optional(Node(*file_, std::move(*element))) : std::nullopt;
}

std::vector<Node> Node::children(std::string_view element, std::string_view list) const {
    std::vector<Node> nodes;
    if (xml_) {
        for (Xml &child : xml_->children(element))
            nodes.emplace_back(*file_, std::move(child));
    } else if (const Json *found = member(list)) {
        for (const Json &child : found->children())
            nodes.emplace_back(*file_, child);
    }
    return nodes;
}

Spot Node::spot() const {
    return {*file_, xml_ ? xml_->line() : json_->line()};
}

void Node::fail(std::string message, std::string rule) const {
    spot().fail(std::move(message), std::move(rule));
}

std::uint32_t gid_of(const Json &value) {
    return checked_gid(value.number(), value);
}

} // namespace hitmask::maps
