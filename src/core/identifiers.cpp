#include "hitmask/core/identifiers.hpp"

#include "hitmask/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

namespace hitmask {
namespace {

constexpr std::string_view taken_words =
    // The keywords of C and C++.
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char class co_await co_return"
    " co_yield compl concept const const_cast consteval constexpr constinit continue decltype default delete "
    "do"
    " double dynamic_cast else enum explicit export extern false float for friend goto if inline int long"
    " mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register"
    " reinterpret_cast requires restrict return short signed sizeof static static_assert static_cast struct"
    " switch template this thread_local throw true try typedef typeid typename typeof typeof_unqual union"
    " unsigned using virtual void volatile while xor xor_eq"
    // What compilers and the runtime's own includes define.
    " main std hmk linux unix i386 NULL offsetof unreachable"
    // Names of the standard library that a picture might have too.
    " abort abs assert ceil clock cos div erf errno exit exp floor free gamma index j0 j1 link log open pipe"
    " pow printf puts raise rand random read remove rename rewind round select signal sin sleep sqrt stdin"
    " stdout stderr system tan time wait write y0 y1 ";

// The plain letter for each of U+00C0 to U+00FF, or '_'.
constexpr std::string_view latin_letters = "AAAAAAACEEEEIIIIDNOOOOO_OUUUUYTsaaaaaaaceeeeiiiidnooooo_ouuuuyty";

bool is_digit(char32_t c) {
    return c >= '0' && c <= '9';
}

bool is_word_character(char32_t c) {
    return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

bool is_taken(std::string_view name) {
    const std::string upper = upper_case(std::string(name));
    const bool is_limit = name == upper && (name.ends_with("_MAX") || name.ends_with("_MIN"));
    return taken_words.find(fmt::format(" {} ", name)) != std::string_view::npos || name.ends_with("_t") ||
           is_limit || (upper.starts_with("HMK_") && !name.ends_with('_'));
}

std::string spelled(char32_t c) {
    if (is_word_character(c)) return {static_cast<char>(c)};
    if (c >= 0xC0 && c <= 0xFF) return {latin_letters[c - 0xC0]};
    if (c >= 0x300 && c < 0x370) return ""; // macOS stores an accent apart from its letter
    if (c < 0xC0 || c == not_utf8) return "_";
    return fmt::format("u{:04X}", static_cast<std::uint32_t>(c)); // names in other scripts stay distinct
}

} // namespace

std::string identifier_part(std::string_view name) {
    std::string part;
    while (!name.empty()) {
        const std::string next = spelled(take_character(name));
        if (next != "_" || (!part.empty() && part.back() != '_')) part += next;
    }
    if (part.ends_with('_')) part.pop_back();
    return part;
}

std::string identifier(std::string_view name) {
    const std::string part = identifier_part(name);
    if (part.empty()) return "hit";
    if (is_digit(static_cast<char32_t>(part[0]))) return '_' + part;
    return is_taken(part) ? part + '_' : part;
}

bool is_identifier(std::string_view name) {
    const auto allowed = [](char c) { return is_word_character(static_cast<char32_t>(c)); };
    if (name.empty() || is_digit(static_cast<char32_t>(name[0]))) return false;
    // Its constants would start with an underscore and a capital, which belongs to the compiler.
    if (name[0] == '_' && (name.size() == 1 || !is_digit(static_cast<char32_t>(name[1])))) return false;
    return std::all_of(name.begin(), name.end(), allowed) && !is_taken(name);
}

std::string upper_case(std::string text) {
    for (char &c : text)
        if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
    return text;
}

} // namespace hitmask
