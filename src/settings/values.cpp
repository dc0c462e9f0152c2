#include "hitmask/settings/values.hpp"

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/limits.hpp"
#include "hitmask/core/paths.hpp"
#include "hitmask/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <span>

namespace hitmask {

void refuse(std::string_view option, std::string_view text, std::string_view wanted) {
    fail_usage(fmt::format("{} cannot take {}; give {}", option, in_quotes(text), wanted));
}

std::pair<std::string_view, std::string_view> cut(std::string_view text, char separator) {
    const std::size_t at = text.find(separator);
    if (at == std::string_view::npos) return {trimmed(text), {}};
    return {trimmed(text.substr(0, at)), trimmed(text.substr(at + 1))};
}

std::vector<int> numbers(std::string_view text, int least) {
    std::string plain = lower_case(text);
    constexpr std::string_view times_sign = "\xC3\x97";
    if (const std::size_t at = plain.find(times_sign); at != std::string::npos) plain.erase(at, 1)[at] = 'x';
    std::replace(plain.begin(), plain.end(), 'x', ',');
    std::vector<int> found;
    for (const std::string_view part : split(plain, ',')) {
        const std::optional<int> number = parse_int(part);
        if (!number || *number < least || *number > max_side) return {};
        found.push_back(*number);
    }
    return found;
}

Rgba parse_color(std::string_view option, std::string_view text) {
    std::string_view digits = text;
    if (digits.starts_with('#')) digits.remove_prefix(1);
    if (digits.starts_with("0x") || digits.starts_with("0X")) digits.remove_prefix(2);
    std::uint32_t rgb = 0;
    const char *end = digits.data() + digits.size();
    if (digits.size() != 6 || std::from_chars(digits.data(), end, rgb, 16).ptr != end)
        refuse(option, text, "a color as six hex digits, such as FF00FF");
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
            static_cast<std::uint8_t>(rgb), 255};
}

std::pair<int, int> parse_range(std::string_view option, std::string_view text, int most) {
    const auto [from, to] = cut(text, '-');
    const std::optional<int> first = parse_int(from);
    const std::optional<int> last = from == text ? first : parse_int(to);
    if (!first || !last || *last < *first || *last > most)
        refuse(option, text, fmt::format("a number or a rising range such as 1-3, from 0 to {}", most));
    return {*first, *last};
}

Definition parse_definition(std::string_view option, std::string_view text, std::string_view example) {
    const auto [name, rest] = cut(text, '=');
    if (name.empty() || rest.empty() || name.find_first_of(":,") != std::string_view::npos)
        refuse(option, text, fmt::format("a name, = and what it stands for, such as {}", example));
    Definition definition{std::string(name), {}, {}};
    const std::vector<std::string_view> parts = split(rest, ',');
    definition.source = parts[0];
    for (const std::string_view part : std::span(parts).subspan(1)) {
        const auto [key, value] = cut(part, '=');
        if (key != part || lower_case(key) == "fill-holes" || !definition.modifiers.empty())
            definition.modifiers.emplace_back(lower_case(key), value);
        else
            definition.source += fmt::format(",{}", part);
    }
    return definition;
}

bool parse_switch(std::string_view option, std::string_view text) {
    if (!text.empty() && text != "true" && text != "false") refuse(option, text, "true or false");
    return text != "false";
}

int parse_number(std::string_view option, std::string_view text, int least, int most) {
    const std::optional<int> number = parse_int(trimmed(text));
    if (!number || *number < least || *number > most)
        refuse(option, text, fmt::format("a whole number from {} to {}", least, most));
    return *number;
}

std::string parse_path(std::string_view option, std::string_view text, const std::string &base) {
    if (text.empty()) refuse(option, text, "the name of a file");
    return path_from(base, text);
}

Rect parse_rect(std::string_view option, std::string_view text, int least_corner) {
    const std::vector<int> n = numbers(text, least_corner);
    if (n.size() != 4 || n[2] < 1 || n[3] < 1)
        refuse(option, text, "a corner and a size as X,Y,W,H, such as 0,8,32,16");
    return {n[0], n[1], n[2], n[3]};
}

} // namespace hitmask
