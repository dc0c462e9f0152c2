#include "hitmask/core/text.hpp"

#include "hitmask/core/diagnostic.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>

namespace hitmask {
namespace {

using ByteSpan = std::span<const std::uint8_t>;

struct Layout {
    std::size_t unit = 1;
    bool big_endian = false;
    std::size_t mark = 0;
};

Layout layout_of(ByteSpan bytes) {
    using namespace std::string_view_literals;
    const std::string_view start = as_text(bytes);
    if (start.starts_with("\xEF\xBB\xBF")) return {1, false, 3};
    if (start.starts_with("\xFF\xFE\0\0"sv)) return {4, false, 4};
    if (start.starts_with("\0\0\xFE\xFF"sv)) return {4, true, 4};
    if (start.starts_with("\xFF\xFE")) return {2, false, 2};
    if (start.starts_with("\xFE\xFF")) return {2, true, 2};
    // Without a mark, UTF-16 shows in the zero half of its first character, which is ASCII in our formats.
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) return {2, bytes[0] == 0, 0};
    return {};
}

void append_utf8(std::string &text, std::uint32_t code) {
    const int trailing = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    constexpr std::uint32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(leads[trailing] | code >> (6 * trailing));
    for (int i = trailing - 1; i >= 0; --i)
        text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

[[noreturn]] void fail_text(const std::string &file, std::string_view before, const std::string &cause) {
    const int line = 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
    fail_asset(file, cause + "; save the file as UTF-8 text", "bad-text", {.line = line});
}

std::string from_wide(ByteSpan bytes, Layout layout, const std::string &file) {
    const auto unit_at = [&](std::size_t at) {
        std::uint32_t unit = 0;
        for (std::size_t i = 0; i < layout.unit; ++i)
            unit = unit << 8 | bytes[at + (layout.big_endian ? i : layout.unit - 1 - i)];
        return unit;
    };
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += layout.unit) {
        if (bytes.size() - at < layout.unit) fail_text(file, text, "the last character is cut off");
        std::uint32_t code = unit_at(at);
        if (layout.unit == 2 && code >> 10 == 0x36 && bytes.size() - at >= 4 &&
            unit_at(at + 2) >> 10 == 0x37) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (unit_at(at) & 0x3FF));
        }
        if (code >> 11 == 0x1B || code > 0x10FFFF) fail_text(file, text, "a character is not valid Unicode");
        append_utf8(text, code);
    }
    return text;
}

} // namespace

Encoding encoding_of(ByteSpan bytes) {
    const Layout layout = layout_of(bytes);
    if (layout.unit == 1) return layout.mark == 0 ? Encoding::plain : Encoding::utf8_with_mark;
    return layout.unit == 2 ? Encoding::utf16 : Encoding::utf32;
}

std::string decode_text(ByteSpan bytes, const std::string &file) {
    const Layout layout = layout_of(bytes);
    bytes = bytes.subspan(layout.mark);
    std::string text =
        layout.unit == 1 ? std::string(bytes.begin(), bytes.end()) : from_wide(bytes, layout, file);

    std::size_t length = 0;
    char previous = 0;
    for (const char c : text) {
        if (c == '\0')
            fail_text(file, std::string_view(text).substr(0, length), "the file holds a zero byte");
        if (c != '\n' || previous != '\r') text[length++] = c == '\r' ? '\n' : c;
        previous = c;
    }
    text.resize(length);
    return text;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char &c : lower)
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    return lower;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (;;) {
        const std::size_t end = text.find(separator);
        parts.push_back(trimmed(text.substr(0, end)));
        if (end == std::string_view::npos) return parts;
        text.remove_prefix(end + 1);
    }
}

std::optional<int> parse_int(std::string_view text) {
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 80;
    std::size_t length = std::min(text.size(), longest);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80)
        --length; // not inside a character
    std::string shown(text.substr(0, length));
    std::replace_if(
        shown.begin(), shown.end(), [](unsigned char c) { return c < ' ' || c == 0x7F; }, '?');
    return '"' + shown + (length < text.size() ? "...\"" : "\"");
}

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

} // namespace hitmask
