// The options beyond those of input/settings.cpp, and the table that joins the two.
#include "hitmask/check/rules.hpp"
#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/suggest.hpp"
#include "hitmask/emit/identifiers.hpp"
#include "hitmask/input/settings.hpp"
#include "hitmask/input/text.hpp"
#include "hitmask/input/values.hpp"
#include "hitmask/settings/settings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace hitmask {
namespace {

using Text = std::string_view;
using Base = const std::string &;
using Names = std::vector<std::string>;
using Type = Setting::Type;
using Repeat = Setting::Repeat;

constexpr int any_size = std::numeric_limits<int>::max();

std::size_t index_in(const Names &names, Text text, const std::string &what) {
    const auto found = std::find(names.begin(), names.end(), lower_case(trimmed(text)));
    if (found == names.end())
        fail_usage(fmt::format("{} is no {}; {}", in_quotes(text), what, suggest(text, names)));
    return static_cast<std::size_t>(found - names.begin());
}

// The four plain kinds of setting. Each stores its parsed value with `set`.
class Table {
public:
    Group group = Group::input;
    std::vector<Setting> settings;

    Setting &add(Text name, Text value_name, Text help, decltype(Setting::apply) apply) {
        return settings.emplace_back(Setting{
            .group = group, .name = name, .value_name = value_name, .help = help, .apply = std::move(apply)});
    }

    Setting &boolean(Text name, Text help, void (*set)(Options &, bool)) {
        Setting &setting =
            add(name, "", help, [=](Options &o, Text text, Base) { set(o, parse_switch(flag(name), text)); });
        setting.type = Type::boolean;
        return setting;
    }

    Setting &integer(Text name, Text help, int least, int most, void (*set)(Options &, int)) {
        Setting &setting = add(name, "N", help, [=](Options &o, Text text, Base) {
            set(o, parse_number(flag(name), text, least, most));
        });
        setting.type = Type::integer;
        return setting;
    }

    Setting &path(Text name, Text value_name, Text help, std::string &(*place)(Options &)) {
        Setting &setting = add(name, value_name, help, [=](Options &o, Text text, Base base) {
            place(o) = parse_path(flag(name), text, base);
        });
        setting.type = Type::path;
        return setting;
    }

    // `set` gets the position of the choice, so they stand in the order of their enum.
    Setting &choice(Text name, Text value_name, Text help, const Names &choices,
                    void (*set)(Options &, int)) {
        Setting &setting = add(name, value_name, help, [=](Options &o, Text text, Base) {
            set(o, static_cast<int>(index_in(choices, text, "value of " + flag(name))));
        });
        setting.choices = choices;
        return setting;
    }

private:
    static std::string flag(Text name) { return "--" + std::string(name); }
};

void add_input(Table &table) {
    table.group = Group::input;
    for (const InputSetting &from : input_settings()) {
        Setting &setting =
            table.add(from.name, from.value_name, from.help, [&from](Options &o, Text text, Base base) {
                if (!from.choices.empty())
                    index_in(Names(from.choices.begin(), from.choices.end()), text,
                             "value of --" + std::string(from.name));
                from.apply(o.input, text, base);
            });
        if (from.value_name.empty()) setting.type = Type::boolean;
        if (from.is_integer) setting.type = Type::integer;
        if (from.is_path) setting.type = Type::path;
        if (from.repeatable) setting.repeat = Repeat::list;
        setting.choices = Names(from.choices.begin(), from.choices.end());
        setting.hints = Names(from.hints.begin(), from.hints.end());
        setting.excludes = from.excludes;
    }
}

void add_pair(Options &options, Text text, Base /*base*/) {
    const std::vector<Text> parts = split(text, ',');
    if (parts.size() != 2 || parts[0].empty() || parts[1].empty())
        fail_usage(fmt::format("--pair cannot be {}; give two frames by number or name, such as 0,3",
                               in_quotes(text)));
    options.encode.pairs.push_back({std::string(parts[0]), std::string(parts[1])});
}

void add_encoding(Table &table) {
    table.group = Group::encoding;
    table.choice("rects", "METHOD",
                 "How --shape rects divides a mask (default greedy); cover lets rectangles overlap",
                 {"greedy", "minimal", "cover"}, [](Options &o, int i) { o.encode.rects = RectMethod{i}; });
    table.choice("optimize", "GOAL", "What --shape auto aims at (default speed)", {"speed", "size"},
                 [](Options &o, int i) { o.encode.optimize = Optimize{i}; });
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
        .repeat = Repeat::list;
    table.boolean("strip-names", "Leave names out of the blob; a header keeps its constants",
                  [](Options &o, bool on) { o.encode.strip_names = on; });
}

void set_name(Options &options, Text text, Base /*base*/) {
    if (!is_identifier(text))
        fail_usage(fmt::format("--name cannot be {}, which C or C++ would refuse or already uses; try {}",
                               in_quotes(text), identifier(text)));
    options.output.name = text;
}

void add_output(Table &table) {
    table.group = Group::output;
    // Kept as it is given, since --output-dir may replace the base.
    Setting &output =
        table.add("output", "OUT",
                  "The file to write: .hmk or .bin (blob), .h (header), .c (source and header) or .json",
                  [](Options &o, Text text, Base) { o.output.path = parse_path("--output", text, {}); });
    output.type = Type::path;
    output.letter = 'o';
    output.repeat = Repeat::never;
    table.choice("format", "FORMAT", "What to write, where the output's ending doesn't say",
                 {"blob", "header", "source", "json"},
                 [](Options &o, int i) { o.output.format = Format{i}; });
    table.add("name", "NAME", "The C name of the set, in place of the output's name", set_name);
    table.boolean("plain", "Write C arrays of spans or rectangles that need no runtime",
                  [](Options &o, bool on) { o.output.plain = on; });
}

void set_level(Options &options, Text text, Base /*base*/) {
    const std::vector<Text> parts = split(text, '=');
    if (parts.size() != 2)
        fail_usage(fmt::format("--rule cannot be {}; give a rule and a level, such as stray-pixel=off",
                               in_quotes(text)));
    const Names names = rule_names();
    options.check.levels[names[index_in(names, parts[0], "rule")]] =
        Level{static_cast<int>(index_in(level_names(), parts[1], "level"))};
}

void add_rules(Table &table) {
    table.group = Group::rules;
    Setting &rule =
        table.add("rule", "RULE=LEVEL", "Set a rule's level: off, note, warning or error", set_level);
    rule.repeat = Repeat::accumulate;
    for (const std::string &name : rule_names())
        for (const std::string &level : level_names())
            rule.hints.push_back(fmt::format("{}={}", name, level));
    table.boolean("werror", "Treat warnings as errors", [](Options &o, bool on) { o.check.werror = on; });
    table.integer("max-bytes", "Fail if a blob has more than N bytes", 0, any_size,
                  [](Options &o, int n) { o.check.max_bytes = n; });
    table.integer("max-rects", "Fail if one shape is more than N rectangles", 0, any_size,
                  [](Options &o, int n) { o.check.max_rects = n; });
    table.integer("max-spans", "Fail if one shape is more than N spans", 0, any_size,
                  [](Options &o, int n) { o.check.max_spans = n; });
}

void add_run(Table &table) {
    table.group = Group::build;
    table.path("output-dir", "DIR", "Write the outputs under this folder, and make it if it is missing",
               [](Options &o) -> std::string & { return o.run.output_dir; });
    table.path("depfile", "FILE", "Also write which files were read, for Make or Ninja",
               [](Options &o) -> std::string & { return o.run.depfile; });
    table.boolean("write-if-changed", "Leave an output alone if it already has the right content",
                  [](Options &o, bool on) { o.run.write_if_changed = on; });
    table.boolean("check", "Write nothing, and fail if an output is missing or out of date",
                  [](Options &o, bool on) { o.run.check_outputs = on; });

    table.group = Group::check;
    table.choice("report", "FORMAT", "Also print the findings on standard output, in this form",
                 {"text", "json", "junit", "github"},
                 [](Options &o, int i) { o.run.report = ReportFormat{i}; });

    table.group = Group::inspect;
    table.boolean("json", "Print JSON", [](Options &o, bool on) { o.run.json = on; });
    table.boolean("summary", "Leave out the pixels", [](Options &o, bool on) { o.run.summary = on; });

    table.group = Group::preview;
    Setting &output = table.path("output", "OUT", "The picture or page to write: .png or .html",
                                 [](Options &o) -> std::string & { return o.run.preview_path; });
    output.letter = 'o';
    output.repeat = Repeat::never;
    table.choice("format", "FORMAT", "What to write, where the output's ending doesn't say", {"png", "html"},
                 [](Options &o, int i) { o.run.preview_format = PreviewFormat{i}; });
    table.integer("scale", "Enlarge N times; the default suits the art's size", 1, 64,
                  [](Options &o, int n) { o.run.scale = n; });

    table.group = Group::threads;
    table
        .integer("jobs", "Use N threads; the default, 0, is one for each core", 0, 1024,
                 [](Options &o, int n) { o.run.threads.count = static_cast<unsigned>(n); })
        .letter = 'j';
}

std::vector<Setting> make_table() {
    Table table;
    for (const auto add : {add_input, add_encoding, add_output, add_rules, add_run})
        add(table);
    return std::move(table.settings);
}

} // namespace

const char *title_of(Group group) {
    switch (group) {
    case Group::input: return "Input";
    case Group::encoding: return "Encoding";
    case Group::output: return "Output";
    case Group::rules: return "Rules and budgets";
    case Group::build: return "Build systems";
    case Group::check: return "Reports";
    case Group::inspect: return "Inspecting";
    case Group::preview: return "Previews";
    case Group::threads: break;
    }
    return "Threads";
}

std::vector<const Setting *> settings_of(const std::vector<Group> &groups) {
    static const std::vector<Setting> table = make_table();
    std::vector<const Setting *> found;
    for (const Group group : groups)
        for (const Setting &setting : table)
            if (setting.group == group) found.push_back(&setting);
    return found;
}

const std::vector<const Setting *> &project_settings() {
    static const auto settings = settings_of({Group::output, Group::input, Group::encoding, Group::rules});
    return settings;
}

} // namespace hitmask
