#include "parts.hpp"

#include <algorithm>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace hitmask::bench {
namespace {

const Part *last_part = nullptr;

} // namespace

Part::Part(const char *name, Kind kind, Measure measure) noexcept
    : name(name), kind(kind), measure(measure), next(std::exchange(last_part, this)) {}

std::vector<const Part *> parts_named(const std::vector<std::string> &names) {
    std::vector<const Part *> parts;
    std::string known;
    for (const Part *part = last_part; part != nullptr; part = part->next) {
        if (names.empty() || std::ranges::count(names, std::string(part->name)) != 0) parts.push_back(part);
        known.append(" ").append(part->name);
    }
    if (parts.size() < names.size()) throw std::runtime_error("the parts are" + known);
    std::ranges::sort(parts, {},
                      [](const Part *part) { return std::pair(part->kind, std::string_view(part->name)); });
    return parts;
}

} // namespace hitmask::bench
