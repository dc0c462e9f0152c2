#include "hitmask/input/settings.hpp"

#include "hitmask/core/limits.hpp"
#include "hitmask/input/values.hpp"

namespace hitmask {
namespace {

using Options = InputOptions &;
using Text = std::string_view;
using Base = const std::string &;

template <typename Names>
std::vector<std::string_view> all_of(const Names &names) {
    return {names.begin(), names.end()};
}

} // namespace

const std::vector<InputSetting> &input_settings() {
    static const std::vector<InputSetting> settings = {
        {.name = "frame",
         .value_name = "WxH",
         .help = "Cut each image into frames of this size, left to right, then down",
         .apply = [](Options o, Text text, Base) { o.frame = parse_frame_size(text); }},
        {.name = "margin",
         .value_name = "N|X,Y",
         .help = "Pixels between the image's edge and the frames",
         .apply = [](Options o, Text text, Base) { o.margin = parse_gap("--margin", text); }},
        {.name = "spacing",
         .value_name = "N|X,Y",
         .help = "Pixels between one frame and the next",
         .apply = [](Options o, Text text, Base) { o.spacing = parse_gap("--spacing", text); }},
        {.name = "crop",
         .value_name = "X,Y,W,H",
         .help = "Read only this part of each image",
         .apply = [](Options o, Text text, Base) { o.crop = parse_rect("--crop", text, 0); }},
        {.name = "image",
         .value_name = "FILE",
         .help = "The picture of a sheet's JSON, in place of the one that it names",
         .apply = [](Options o, Text text, Base base) { o.sheet_image = parse_path("--image", text, base); },
         .is_path = true},
        {.name = "tag",
         .value_name = "NAME=FIRST-LAST",
         .help = "Name a run of frames, such as an animation",
         .apply = [](Options o, Text text, Base) { o.tags.push_back(parse_tag(text)); },
         .repeatable = true},
        {.name = "transparent",
         .value_name = "RULE",
         .help = "What is not solid: auto (default), alpha[:N], key:RRGGBB, index:N, corner or none",
         .apply = [](Options o, Text text, Base) { o.transparent = parse_transparency(text); },
         .hints = {"auto", "alpha", "key:FF00FF", "index:0", "corner", "none"}},
        {.name = "grit",
         .value_name = "FILE",
         .help = "Read grit's flags from this file, in place of NAME.grit beside the image",
         .apply =
             [](Options o, Text text, Base base) {
                 o.grit_file = parse_path("--grit", text, base);
                 o.read_grit_file = true;
             },
         .is_path = true},
        {.name = "no-grit",
         .value_name = "",
         .help = "Read no .grit file",
         .apply = [](Options o, Text text, Base) { o.read_grit_file = !parse_switch("--no-grit", text); },
         .excludes = "grit"},
        {.name = "grit-flags",
         .value_name = "FLAGS",
         .help = "The flags on grit's command line, which come before those of a .grit file",
         .apply = [](Options o, Text text, Base) { o.grit_flags = text; }},
        {.name = "grit-dialect",
         .value_name = "FORK",
         .help = "Whose grit converts the art; needed only where the two differ",
         .apply = [](Options o, Text text, Base) { o.grit_dialect = parse_dialect(text); },
         .choices = all_of(dialect_names)},
        {.name = "shape",
         .value_name = "SHAPE",
         .help = "How masks are stored; auto (default), spans and rects are exact",
         .apply = [](Options o, Text text, Base) { set_style(o.style, "shape", text); },
         .choices = all_of(shape_names)},
        {.name = "layer",
         .value_name = "NAME=SOURCE",
         .help = "A named shape of each frame, from art, color:RRGGBB, index:N, image:FILE, slice:NAME, "
                 "rect:X,Y,W,H or circle:X,Y,R; options of its own follow, as in hurt=art,shrink=2,shape=box",
         .apply = [](Options o, Text text, Base base) { o.layers.push_back(parse_layer(text, base)); },
         .repeatable = true},
        {.name = "point",
         .value_name = "NAME=SOURCE",
         .help = "A named point of each frame, from color:RRGGBB, index:N, slice:NAME or X,Y",
         .apply = [](Options o, Text text, Base base) { o.points.push_back(parse_point(text, base)); },
         .repeatable = true},
        {.name = "origin",
         .value_name = "WHERE",
         .help = "The point that a position names: top-left (default), center, bottom-center and so on, X,Y, "
                 "pivot or point:NAME",
         .apply = [](Options o, Text text, Base) { o.origin = parse_origin(text); },
         .hints = {"top-left", "center", "bottom-center", "pivot"}},
        {.name = "drop-specks",
         .value_name = "N",
         .help = "Remove islands of up to N pixels",
         .apply = [](Options o, Text text, Base) { set_style(o.style, "drop-specks", text); },
         .is_integer = true},
        {.name = "fill-holes",
         .value_name = "",
         .help = "Make enclosed gaps solid",
         .apply = [](Options o, Text text, Base) { set_style(o.style, "fill-holes", text); }},
        {.name = "union",
         .value_name = "FRAMES",
         .help = "Give each frame the union of its tag's frames, or of all frames",
         .apply = [](Options o, Text text, Base) { set_style(o.style, "union", text); },
         .choices = all_of(union_names)},
        {.name = "shrink",
         .value_name = "N",
         .help = "Take N pixels off every edge of a mask",
         .apply = [](Options o, Text text, Base) { set_style(o.style, "shrink", text); },
         .is_integer = true},
        {.name = "grow",
         .value_name = "N",
         .help = "Add N pixels to every edge of a mask",
         .apply = [](Options o, Text text, Base) { set_style(o.style, "grow", text); },
         .is_integer = true},
        {.name = "pad",
         .value_name = "N",
         .help = "Make room for N more pixels around each frame; positions keep their meaning",
         .apply = [](Options o, Text text, Base) { o.pad = parse_number("--pad", text, 0, max_side / 2); },
         .is_integer = true},
    };
    return settings;
}

} // namespace hitmask
