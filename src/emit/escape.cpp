#include "hitmask/emit/escape.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace hitmask {
namespace {

bool is_printable(char32_t c) {
    const bool control = c < 0x20 || (c >= 0x7F && c < 0xA0);
    const bool breaks_or_reorders = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return !control && !breaks_or_reorders && c != 0xFFFE && c != 0xFFFF && c != not_utf8;
}

} // namespace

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
