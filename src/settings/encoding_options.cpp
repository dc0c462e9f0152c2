// The options that say how masks are stored.
#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/settings/table.hpp"

#include <fmt/format.h>

namespace hitmask {
namespace {

using Text = std::string_view;
using Base = const std::string &;

void add_pair(Options &options, Text text, Base /*base*/) {
    const std::vector<Text> parts = split(text, ',');
    if (parts.size() != 2 || parts[0].empty() || parts[1].empty())
        fail_usage(fmt::format("--pair cannot be {}; give two frames by number or name, such as 0,3",
                               in_quotes(text)));
    options.encode.pairs.push_back({std::string(parts[0]), std::string(parts[1])});
}

} // namespace

void add_encoding_options(Table &table) {
    table.group = Group::encoding;
    table.choice("rects", "METHOD",
                 "How --shape rects divides a mask (default greedy); cover lets rectangles overlap",
                 {"greedy", "minimal", "cover"}, [](Options &o, int i) { o.encode.rects = RectMethod{i}; });
    table.choice("optimize", "GOAL",
                 "What --shape auto aims at (default speed); balanced needs the runtime of 1.1",
                 {"speed", "size", "balanced"}, [](Options &o, int i) { o.encode.optimize = Optimize{i}; });
    table.choice("bake-flips", "AXES",
                 "Store mirror images too, so that flipped shapes are as fast as plain ones",
                 {"none", "x", "y", "xy"}, [](Options &o, int i) {
                     o.encode.bake_flip_x = (i & 1) != 0;
                     o.encode.bake_flip_y = (i & 2) != 0;
                 });
    table.integer("rotations", "Make N frames of each frame, turned evenly around the circle", 1, 1024,
                  [](Options &o, int n) { o.encode.rotations = n; });
    table
        .add("pair", "A,B",
             "Store a table of the offsets at which two frames collide; each is a number or a name", add_pair)
        .repeat = Setting::Repeat::list;
    table.boolean("strip-names", "Leave names out of the blob; a header keeps its constants",
                  [](Options &o, bool on) { o.encode.strip_names = on; });
}

} // namespace hitmask
