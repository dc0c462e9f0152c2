#include "hitmask/core/frame_names.hpp"

#include "hitmask/core/paths.hpp"

#include <algorithm>
#include <tuple>

namespace hitmask {
namespace {

// Takes a number or one other character from the front of a name, and gives what it is sorted by.
// A number sorts among characters like the digit 0, and among numbers by its length, then its digits.
std::tuple<char, std::size_t, std::string_view> take_part(std::string_view &name) {
    std::string_view digits = name.substr(0, name.find_first_not_of("0123456789"));
    const char first = digits.empty() ? name[0] : '0';
    name.remove_prefix(std::max<std::size_t>(digits.size(), 1));
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
    return {first, digits.size(), digits};
}

} // namespace

std::string_view without_picture_ending(std::string_view name) {
    return has_ending(name, {".png", ".bmp", ".gif", ".jpg", ".psd", ".ase", ".aseprite"})
               ? without_ending(name)
               : name;
}

bool counts_before(std::string_view a, std::string_view b) {
    while (!a.empty() && !b.empty()) {
        const auto part_a = take_part(a);
        const auto part_b = take_part(b);
        if (part_a != part_b) return part_a < part_b;
    }
    return a.empty() && !b.empty();
}

} // namespace hitmask
