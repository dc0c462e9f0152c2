// The options that say which pixels are drawn.
#include "hitmask/core/text.hpp"
#include "hitmask/settings/table.hpp"
#include "hitmask/settings/values.hpp"

namespace hitmask {
namespace {

using Text = std::string_view;
using Base = const std::string &;

Transparency parse_transparency(std::string_view text) {
    using Rule = Transparency::Rule;
    const std::string lower = lower_case(trimmed(text));
    const auto [rule, value] = cut(lower, ':');
    if (lower == "auto") return {};
    if (lower == "alpha") return {.rule = Rule::alpha};
    if (lower == "corner") return {.rule = Rule::corner};
    if (lower == "none") return {.rule = Rule::none};
    if (rule == "alpha")
        return {.rule = Rule::alpha, .least_alpha = parse_number("--transparent alpha:", value, 1, 255)};
    if (rule == "key") return {.rule = Rule::key, .key = parse_color("--transparent key:", value)};
    if (rule == "index")
        return {.rule = Rule::index, .index = parse_number("--transparent index:", value, 0, 255)};
    refuse("--transparent", text, "auto, alpha, alpha:N, key:RRGGBB, index:N, corner or none");
}

} // namespace

void add_transparency_options(Table &table) {
    table.group = Group::input;
    table
        .add("transparent", "RULE",
             "What is not solid: auto (default), alpha[:N], key:RRGGBB, index:N, corner or none",
             [](Options &o, Text text, Base) { o.input.transparent = parse_transparency(text); })
        .hints = {"auto", "alpha", "key:FF00FF", "index:0", "corner", "none"};
    table.path("grit", "FILE", "Read grit's flags from this file, in place of NAME.grit beside the image",
               [](Options &o) -> std::string & {
                   o.input.grit.read_file = true;
                   return o.input.grit.file;
               });
    table.boolean("no-grit", "Read no .grit file", [](Options &o, bool on) { o.input.grit.read_file = !on; })
        .excludes = "grit";
    table.add("grit-flags", "FLAGS",
              "The flags on grit's command line, which come before those of a .grit file",
              [](Options &o, Text text, Base base) {
                  o.input.grit.flags = text;
                  o.input.grit.flags_base = base;
              });
    table.choice("grit-dialect", "FORK", "Whose grit converts the art; needed only where the two differ",
                 {"devkitpro", "blocksds"}, [](Options &o, int i) { o.input.grit.dialect = GritDialect{i}; });
}

} // namespace hitmask
