#include "hitmask/core/wildcard.hpp"

#include <optional>

namespace hitmask {
namespace {

std::size_t next_character(std::string_view text, std::size_t at) {
    do
        ++at;
    while (at < text.size() && (text[at] & 0xC0) == 0x80);
    return at;
}

} // namespace

bool matches_wildcards(std::string_view pattern, std::string_view name) {
    struct Position {
        std::size_t pattern = 0;
        std::size_t name = 0;
    };
    Position at;
    // After a mismatch it is enough to let the latest * take one more character.
    std::optional<Position> after_star;
    while (at.name < name.size()) {
        const bool more = at.pattern < pattern.size();
        if (more && pattern[at.pattern] == '*') {
            ++at.pattern;
            after_star = at;
        } else if (more && pattern[at.pattern] == '?') {
            at = {at.pattern + 1, next_character(name, at.name)};
        } else if (more && pattern[at.pattern] == name[at.name]) {
            at = {at.pattern + 1, at.name + 1};
        } else if (after_star) {
            after_star->name = next_character(name, after_star->name);
            at = *after_star;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', at.pattern) == std::string_view::npos;
}

} // namespace hitmask
