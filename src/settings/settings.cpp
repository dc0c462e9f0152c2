// The options for outputs, rules and the run itself, and the table that joins all families.
#include "hitmask/settings/settings.hpp"
#include "hitmask/core/all_rules.hpp"
#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/identifiers.hpp"
#include "hitmask/core/suggest.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/settings/table.hpp"
#include "hitmask/settings/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace hitmask {
namespace {

using Text = std::string_view;
using Base = const std::string &;
using Type = Setting::Type;
using Repeat = Setting::Repeat;

constexpr int any_size = std::numeric_limits<int>::max();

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
    const Level level{static_cast<int>(index_in(level_names(), parts[1], "level"))};
    if (std::ranges::count(retired_rule_names(), lower_case(parts[0])) != 0) return;
    const std::vector<std::string> names = rule_names();
    options.check.levels[names[index_in(names, parts[0], "rule")]] = level;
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

void add_force(Table &table) {
    table.boolean("force", "Replace a file that hitmask did not write",
                  [](Options &o, bool on) { o.run.force = on; });
}

void add_run(Table &table) {
    table.group = Group::build;
    table.path("output-dir", "DIR", "Write the outputs under this folder, and make it if it is missing",
               [](Options &o) -> std::string & { return o.run.output_dir; });
    table.path("depfile", "FILE", "Also write which files were read, for Make or Ninja",
               [](Options &o) -> std::string & { return o.run.depfile; });
    table.choice("depfile-for", "TOOL",
                 "The one tool that reads the depfile, for names that the two read differently",
                 {"make", "ninja"}, [](Options &o, int i) { o.run.depfile_reader = DepfileReader{i}; });
    table.boolean("write-if-changed", "Leave an output alone if it already has the right content",
                  [](Options &o, bool on) { o.run.write_if_changed = on; });
    table.boolean("check", "Write nothing, and fail if an output is missing or out of date",
                  [](Options &o, bool on) { o.run.check_outputs = on; });
    add_force(table);

    table.group = Group::selection;
    table
        .add("exclude", "GLOB", "Pass over the files and folders that match, such as docs or '*_bg.png'",
             [](Options &o, Text text, Base) { o.run.exclusions.emplace_back(text); })
        .repeat = Repeat::list;

    table.group = Group::check;
    table.choice("report", "FORMAT", "Also print the findings on standard output, in this form",
                 {"text", "json", "junit", "github"},
                 [](Options &o, int i) { o.run.report = ReportFormat{i}; });
    table.boolean("totals", "End with the counts of assets and findings, however few they are",
                  [](Options &o, bool on) { o.run.totals = on; });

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
    add_force(table);

    table.group = Group::threads;
    table
        .integer("jobs", "Use N threads; the default, 0, is one for each core", 0, 1024,
                 [](Options &o, int n) { o.run.threads.count = static_cast<unsigned>(n); })
        .letter = 'j';
}

std::vector<Setting> make_table() {
    Table table;
    for (const auto add : {add_frame_options, add_transparency_options, add_layer_options, add_style_options,
                           add_encoding_options, add_output, add_rules, add_run})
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
    case Group::selection: return "Folders";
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
