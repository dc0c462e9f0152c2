#include "hitmask/input/grit/flags.hpp"

#include "hitmask/core/limits.hpp"
#include "hitmask/core/rules/grit.hpp"
#include "hitmask/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace hitmask {
namespace {

constexpr std::string_view blanks = " \t\n\r";
constexpr std::string_view hex_digits = "0123456789abcdefABCDEF";

std::string_view without_hex_prefix(std::string_view text) {
    return text.size() > 1 && (text[1] == 'x' || text[1] == 'X') ? text.substr(2) : text;
}

// Up to four characters are BGR555. Parsing stops at the first that is no hex digit.
Rgba parse_key(const std::string &text) {
    const unsigned long long value = std::strtoull(text.c_str(), nullptr, 16);
    const auto five_bits = [value](int shift) {
        return static_cast<std::uint8_t>((value >> shift & 31) * 255 / 31);
    };
    const auto eight_bits = [value](int shift) { return static_cast<std::uint8_t>(value >> shift); };
    if (without_hex_prefix(text).size() <= 4) return {five_bits(0), five_bits(5), five_bits(10), 255};
    return {eight_bits(16), eight_bits(8), eight_bits(0), 255};
}

bool is_well_spelt_key(std::string_view text) {
    const std::string_view digits = without_hex_prefix(text);
    return digits.find_first_not_of(hex_digits) == std::string_view::npos &&
           (digits.size() <= 4 || digits.size() == 6);
}

// One side of the area, as its first pixel and its length.
std::pair<int, int> area_side(const GritFlags &flags, const char *from_flag, const char *length_flag,
                              const char *to_flag, int picture) {
    int from = flags.number(from_flag).value_or(0);
    const int length = flags.number(length_flag).value_or(-1);
    int to = length != -1 ? from + length : flags.number(to_flag).value_or(-1);
    if (length == -1 && to == -1) to = picture;
    if (from > to) std::swap(from, to);
    if (to == 0) to = picture;
    if (from == to || from >= picture || to < 0)
        flags.fail(
            flags.has(from_flag)     ? from_flag
            : flags.has(length_flag) ? length_flag
                                     : to_flag,
            fmt::format("the area from {} to {} holds none of the picture's {} pixels; correct {}, {} or {}",
                        from, to, picture, from_flag, length_flag, to_flag));
    return {from, to - from};
}

int frame_side(const GritFlags &flags, const char *tile_flag, const char *count_flag) {
    int tile = flags.number(tile_flag).value_or(flags.has("-gb") ? 1 : 8);
    if (flags.makes_tiles() && tile < 4) tile = 8;
    const int side = std::max(tile, 1) * std::max(flags.number(count_flag).value_or(1), 1);
    if (side > max_side)
        flags.fail(count_flag,
                   fmt::format("a frame has a side of {} pixels, and the limit is {}; {} counts tiles", side,
                               max_side, count_flag));
    return side;
}

int rounded_up(int length, int step) {
    return (length + step - 1) / step * step;
}

} // namespace

void GritFlags::add_command_line(std::string_view text, const std::string &image) {
    sources_.push_back(image);
    add_line(text, std::nullopt);
}

void GritFlags::add_file(std::span<const std::uint8_t> bytes, const std::string &file) {
    sources_.push_back(file);
    const std::string text = decode_text(bytes, file);
    if (encoding_of(bytes) != Encoding::plain)
        diagnostics_->push_back(
            {Severity::warning,
             file,
             "grit itself misreads UTF-16 and byte-order marks; save the file as plain UTF-8",
             std::string(rules::grit_syntax.name),
             {.line = 1}});
    const std::vector<std::string_view> lines = split(text, '\n');
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::size_t first = words_.size();
        add_line(lines[i], static_cast<int>(i) + 1);
        // After a final line end, devkitPro's grit reads the first word of the last line once more.
        if (i + 2 == lines.size() && text.ends_with('\n') && first < words_.size())
            repeated_word_ = words_[first].text;
    }
}

void GritFlags::add_line(std::string_view text, std::optional<int> line) {
    const std::size_t first = words_.size();
    const std::size_t hash = std::min(text.find('#'), text.size());
    const std::string_view comment = text.substr(std::min(hash + 1, text.size()));
    text = text.substr(0, hash);
    for (std::size_t at = text.find_first_not_of(blanks); at != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(blanks, at);
        const Word &word =
            words_.emplace_back(Word{std::string(text.substr(at, end - at)), sources_.size() - 1, line});
        at = text.find_first_not_of(blanks, end);

        const bool long_dash = word.text.starts_with("\xE2\x80\x93") || word.text.starts_with("\xE2\x80\x94");
        const bool lower_case_letter =
            word.text.size() > 3 && (word.text.starts_with("-gt") || word.text.starts_with("-gb"));
        if (long_dash || lower_case_letter)
            diagnostics_->push_back(about(
                word, Severity::warning,
                fmt::format(
                    fmt::runtime(long_dash
                                     ? "grit ignores {}; start it with a plain -"
                                     : "grit ignores the value of {}; the flags with one are -gT and -gB"),
                    in_quotes(word.text)),
                std::string(rules::grit_syntax.name)));
    }
    if (first < words_.size())
        words_.back().before_color_comment =
            std::min(comment.find_first_not_of(hex_digits), comment.size()) == 6;
}

const GritFlags::Word *GritFlags::find(std::string_view flag) const {
    const auto found = std::find_if(words_.begin(), words_.end(),
                                    [flag](const Word &word) { return word.text.starts_with(flag); });
    return found == words_.end() ? nullptr : &*found;
}

std::optional<std::string> GritFlags::text(std::string_view flag) const {
    const Word *word = find(flag);
    if (word == nullptr) return std::nullopt;
    if (word->text.size() > flag.size()) return word->text.substr(flag.size());
    return word == &words_.back() ? std::nullopt : std::optional(word[1].text);
}

std::optional<int> GritFlags::number(std::string_view flag) const {
    if (!has(flag)) return std::nullopt;
    const std::string digits = text(flag).value_or("");
    if (digits.empty()) fail(flag, fmt::format("{} has no value; put a number after it", flag));
    char *end = nullptr;
    const long long value = std::strtoll(digits.c_str(), &end, 0);
    if (value < -max_side || value > max_side)
        fail(flag,
             fmt::format("{} is {}, and the limit is {}; correct it", flag, in_quotes(digits), max_side));
    if (*end != '\0' || parse_int(digits).value_or(static_cast<int>(value)) != value)
        warn(flag,
             fmt::format("grit reads {} after {} as {}; write a plain number, with no 0 in front",
                         in_quotes(digits), flag, value),
             rules::grit_syntax);
    return static_cast<int>(value);
}

std::optional<Rgba> GritFlags::key(GritDialect dialect) const {
    const Word *word = find("-gT");
    if (word == nullptr || draws_all()) return std::nullopt;
    if (word->text == "-gT" && word->before_color_comment)
        fail(
            "-gT",
            "# starts a comment, so grit does not see the color of -gT; write it without #, as in -gTFF00FF");
    const std::optional<std::string> given = text("-gT");
    const bool repeats = dialect == GritDialect::devkitpro;
    const Rgba color = parse_key(given.value_or(repeats ? repeated_word_.value_or("FF00FF") : "FF00FF"));
    if (!given || given->starts_with('-'))
        warn("-gT", "-gT has no color, so grit may take another flag for one; write it as in -gTFF00FF",
             rules::grit_syntax);
    else if (!is_well_spelt_key(*given))
        warn("-gT",
             fmt::format("grit reads the color {} as {}; write six hex digits, with 0 and not O",
                         in_quotes(*given), to_hex(color)),
             rules::grit_syntax);
    return color;
}

Diagnostic GritFlags::about(const Word &word, Severity severity, std::string message,
                            std::string rule) const {
    return {severity, sources_[word.source], std::move(message), std::move(rule), {.line = word.line}};
}

void GritFlags::warn(std::string_view flag, std::string message, const Rule &rule) const {
    diagnostics_->push_back(
        about(*find(flag), Severity::warning, std::move(message), std::string(rule.name)));
}

void GritFlags::fail(std::string_view flag, std::string message, std::string name) const {
    throw Failure(Fault::asset, about(*find(flag), Severity::error, std::move(message), std::move(name)));
}

Rect grit_area(const GritFlags &flags, Size picture) {
    const auto [x, w] = area_side(flags, "-al", "-aw", "-ar", picture.w);
    const auto [y, h] = area_side(flags, "-at", "-ah", "-ab", picture.h);
    return {x, y, w, h};
}

Size grit_frame(const GritFlags &flags) {
    return {frame_side(flags, "-tw", "-Mw"), frame_side(flags, "-th", "-Mh")};
}

Grid grit_grid(const GritFlags &flags, Rect area) {
    if (flags.has("-gt") && flags.has("-gb"))
        flags.fail("-gb", "grit refuses -gt together with -gb; keep one");
    const Size frame = grit_frame(flags);
    // A bitmap gets no map, but unless it has 16 bits grit rounds it up as for one.
    const std::string depth = flags.text("-gB").value_or("");
    const bool is_paletted =
        flags.makes_tiles() || depth == "1" || depth == "2" || depth == "4" || depth == "8";
    const bool has_frames = flags.has("-Mw") || flags.has("-Mh");
    const Size step = flags.in_screen_blocks() && is_paletted ? screen_block : frame;
    return {.area = {area.x, area.y, rounded_up(area.w, step.w), rounded_up(area.h, step.h)},
            .frame = has_frames ? std::optional(frame) : std::nullopt,
            .down_first = flags.has("-tc")};
}

} // namespace hitmask
