#include "hitmask/emit/escape.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <array>
#include <bit>

namespace hitmask {
namespace {

bool is_printable(char32_t c) {
    const bool control = c < 0x20 || (c >= 0x7F && c < 0xA0);
    const bool breaks_or_reorders = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return !control && !breaks_or_reorders && c != 0xFFFE && c != 0xFFFF && c != not_utf8;
}

} // namespace

char32_t take_character(std::string_view &text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length < 2 || length > 4 || length > text.size()) {
        text.remove_prefix(1);
        return length == 0 ? lead : not_utf8;
    }
    char32_t c = lead & (0x7FU >> length);
    bool valid = true;
    for (const char next : text.substr(1, length - 1)) {
        valid = valid && (next & 0xC0) == 0x80;
        c = c << 6 | static_cast<char32_t>(next & 0x3F);
    }
    constexpr std::array<char32_t, 5> lowest = {0, 0, 0x80, 0x800, 0x10000};
    valid = valid && c >= lowest[length] && c <= 0x10FFFF && (c < 0xD800 || c > 0xDFFF);
    text.remove_prefix(valid ? length : 1);
    return valid ? c : not_utf8;
}

std::string printable(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const std::string_view before = text;
        const bool keep = is_printable(take_character(text));
        for (const char byte : before.substr(0, before.size() - text.size())) {
            if (keep)
                safe += byte;
            else
                safe += fmt::format("\\x{:02X}", static_cast<unsigned char>(byte));
        }
    }
    return safe;
}

std::string c_comment(std::string_view text) {
    std::string safe;
    char last = ' ';
    for (const char c : printable(text)) {
        // The end of a comment, the start of one (a warning) and a trigraph.
        if ((last == '*' && c == '/') || (last == '/' && c == '*') || (last == '?' && c == '?')) safe += ' ';
        safe += c;
        last = c;
    }
    return safe;
}

std::string markup(std::string_view text) {
    std::string safe;
    for (const char c : printable(text)) {
        switch (c) {
        case '&': safe += "&amp;"; break;
        case '<': safe += "&lt;"; break;
        case '>': safe += "&gt;"; break;
        case '"': safe += "&quot;"; break;
        case '\'': safe += "&#39;"; break;
        default: safe += c;
        }
    }
    return safe;
}

std::string json_string(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string counted(long long count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace hitmask
