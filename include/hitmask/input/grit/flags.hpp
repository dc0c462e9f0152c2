// grit's flags, read as grit reads them: a flag is any word that starts with its name, the first use wins,
// and its value is the rest of the word or else the next word.
#pragma once

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/input_options.hpp"
#include "hitmask/core/rule.hpp"
#include "hitmask/input/grid.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hitmask {

inline constexpr std::size_t max_grit_bytes = std::size_t{1} << 20;
inline constexpr Size screen_block{256, 256}; // what -mLs lays a map out in

// A flag's mistakes are reported when it is asked for, so those that an option overrides stay quiet.
class GritFlags {
public:
    explicit GritFlags(Diagnostics &diagnostics) : diagnostics_(&diagnostics) {}

    // The command line comes first. Messages about it name `image`.
    void add_command_line(std::string_view text, const std::string &image);
    void add_file(std::span<const std::uint8_t> bytes, const std::string &file);

    bool empty() const { return words_.empty(); }
    bool has(std::string_view flag) const { return find(flag) != nullptr; }
    std::optional<std::string> text(std::string_view flag) const;
    std::optional<int> number(std::string_view flag) const;
    // The color of -gT; nothing without one, and for -gT!.
    std::optional<Rgba> key(GritDialect dialect) const;
    bool draws_all() const { return text("-gT").value_or("").starts_with('!'); }
    bool makes_tiles() const { return !has("-gb") && !draws_all(); }
    // Any flag that starts with -m asks for one.
    bool asks_for_map() const { return has("-m") && !has("-m!"); }
    bool in_screen_blocks() const { return asks_for_map() && text("-mL").value_or("").starts_with('s'); }

    // About a flag that is present.
    void warn(std::string_view flag, std::string message, const Rule &rule) const;
    [[noreturn]] void fail(std::string_view flag, std::string message, std::string name = "bad-grit") const;

private:
    struct Word {
        std::string text;
        std::size_t source = 0; // in sources_
        std::optional<int> line;
        bool before_color_comment = false; // as in -gT#FF00FF
    };

    void add_line(std::string_view text, std::optional<int> line);
    const Word *find(std::string_view flag) const;
    Diagnostic about(const Word &word, Severity severity, std::string message, std::string rule) const;

    Diagnostics *diagnostics_;
    std::vector<std::string> sources_;
    std::vector<Word> words_;
    std::optional<std::string> repeated_word_;
};

// The part of the picture that the -a flags name.
Rect grit_area(const GritFlags &flags, Size picture);
// A tile or, with -Mw or -Mh, that many of them.
Size grit_frame(const GritFlags &flags);
// The area rounded up to whole frames, as grit does it, and its frames.
Grid grit_grid(const GritFlags &flags, Rect area);

} // namespace hitmask
