// Text as people save it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hitmask {

inline std::string_view as_text(std::span<const std::uint8_t> bytes) {
    return {reinterpret_cast<const char *>(bytes.data()), bytes.size()};
}

// What git checks out in place of a large file until `git lfs pull` is run.
inline bool is_lfs_pointer(std::string_view content) {
    return content.starts_with("version https://git-lfs");
}

enum class Encoding { plain, utf8_with_mark, utf16, utf32 };

Encoding encoding_of(std::span<const std::uint8_t> bytes);
// Without a byte-order mark, with "\n" for every line end, and UTF-16 and UTF-32 turned into UTF-8.
std::string decode_text(std::span<const std::uint8_t> bytes, const std::string &file);

// Only ASCII counts, whatever the locale.
std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text);
// The trimmed parts between separators; at least one.
std::vector<std::string_view> split(std::string_view text, char separator);
// A decimal number and nothing else.
std::optional<int> parse_int(std::string_view text);
// A user's text for a message: in quotes, on one line, and cut if it is long.
std::string in_quotes(std::string_view text);

// Takes one character from the front of the text, which must not be empty.
// A byte that is not UTF-8 is taken alone and gives not_utf8.
inline constexpr char32_t not_utf8 = 0xFFFFFFFF;
char32_t take_character(std::string_view &text);

} // namespace hitmask
