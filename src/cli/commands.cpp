#include "hitmask/cli/commands.hpp"

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/suggest.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/io/files.hpp"
#include "hitmask/settings/project.hpp"

#include <fmt/format.h>

#include <limits>

namespace hitmask::cli {
namespace {

constexpr std::size_t many = std::numeric_limits<std::size_t>::max();

Status run_schema(const Invocation & /*invocation*/) {
    write_standard_output(project_schema());
    return Status::done;
}

Status run_help(const Invocation &invocation) {
    const std::vector<std::string> &topic = invocation.operands;
    write_standard_output(topic.empty() ? program_help() : command_help(find_command(topic[0])));
    return Status::done;
}

std::vector<Command> make_commands() {
    std::vector<Command> commands = {
        {.name = "build",
         .operands = "INPUT... -o OUT",
         .least_operands = 1,
         .most_operands = many,
         .summary = "Compile pictures, or a whole project, into collision maps",
         .details = "An input is a PNG, BMP or TGA picture, an Aseprite file, a sheet or atlas, Butano's "
                    "JSON, or a Tiled or LDtk map. "
                    "All inputs go into one output. A project "
                    "file names its own outputs and needs no -o. A lone - is standard input or output.",
         .groups = {Group::output, Group::input, Group::encoding, Group::rules, Group::build, Group::threads},
         .examples = {{"A header that defines hero_hit",
                       "hitmask build hero.png --frame 32x32 -o hero_hit.h"},
                      {"A blob to load at run time",
                       "hitmask build level.png --optimize size -o level_hit.hmk"},
                      {"Rectangles for your own code",
                       "hitmask build hero.png --shape rects --plain -o hero_rects.h"},
                      {"Every asset of a project", "hitmask build game.json"}},
         .run = run_build},
        {.name = "check",
         .operands = "INPUT...",
         .least_operands = 1,
         .most_operands = many,
         .summary = "Report every problem in pictures, maps, folders, projects and blobs",
         .details =
             "Each input is checked on its own, and nothing is written. 'hitmask rules' lists the rules.",
         .groups = {Group::rules, Group::selection, Group::check, Group::input, Group::encoding,
                    Group::threads},
         .examples = {{"All the art in a folder", "hitmask check art --werror"},
                      {"A budget", "hitmask check hero.png --frame 32x32 --max-bytes 4096"},
                      {"Annotations on a pull request", "hitmask check game.json --report github"}},
         .run = run_check},
        {.name = "preview",
         .operands = "INPUT... -o OUT",
         .least_operands = 1,
         .most_operands = many,
         .summary = "Draw the compiled shapes over the art",
         .details = "Takes what build takes, and also folders and blobs.",
         .groups = {Group::preview, Group::selection, Group::input, Group::encoding, Group::rules,
                    Group::threads},
         .examples = {{"An enlarged picture",
                       "hitmask preview hero.png --frame 32x32 --shape rects -o hero_hit.png"},
                      {"One page for a whole project", "hitmask preview game.json -o preview.html"}},
         .run = run_preview},
        {.name = "inspect",
         .operands = "FILE",
         .least_operands = 1,
         .most_operands = 1,
         .summary = "Explain a blob: its frames, encodings, bytes and masks",
         .groups = {Group::inspect},
         .examples = {{"What was chosen for each frame", "hitmask inspect level_hit.hmk --summary"}},
         .run = run_inspect},
        {.name = "diff",
         .operands = "OLD NEW",
         .least_operands = 2,
         .most_operands = 2,
         .summary = "Say which frames and pixels differ between two blobs",
         .details = "The exit status is 1 if they differ. Blobs that only store the same pixels in other "
                    "ways are equal.",
         .examples = {{"What a change to the art did", "hitmask diff old_hit.hmk level_hit.hmk"}},
         .run = run_diff},
        {.name = "rules", .summary = "List the rules, with their levels and reasons", .run = run_rules},
        {.name = "schema", .summary = "Print the JSON Schema of project files", .run = run_schema},
        {.name = "manpage", .summary = "Print the man page", .run = run_manpage},
        {.name = "completions",
         .operands = "bash|zsh|fish",
         .least_operands = 1,
         .most_operands = 1,
         .words = {"bash", "zsh", "fish"},
         .summary = "Print a shell's completion script",
         .run = run_completions},
        {.name = "help",
         .operands = "[COMMAND]",
         .most_operands = 1,
         .summary = "Show a command's options and examples",
         .run = run_help},
    };
    for (const Command &command : commands)
        commands.back().words.emplace_back(command.name);
    return commands;
}

} // namespace

const std::vector<Command> &all_commands() {
    static const std::vector<Command> commands = make_commands();
    return commands;
}

const Command &find_command(const std::string &name) {
    std::vector<std::string> names;
    for (const Command &command : all_commands()) {
        if (command.name == name) return command;
        names.emplace_back(command.name);
    }
    if (name.starts_with('-')) names.insert(names.end(), {"--help", "--version"});
    const bool close = !closest(name, names).empty();
    fail_usage(fmt::format("there is no command {}; {}", in_quotes(name),
                           close ? suggest(name, names)
                                 : "the command comes first, as in 'hitmask build hero.png -o hero_hit.h'"));
}

} // namespace hitmask::cli
