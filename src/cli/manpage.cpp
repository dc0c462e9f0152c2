#include "hitmask/cli/commands.hpp"
#include "hitmask/core/all_rules.hpp"
#include "hitmask/io/files.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hitmask::cli {
namespace {

std::string roff(std::string_view text) {
    std::string safe = text.starts_with('.') ? "\\&" : "";
    for (const char c : text)
        safe += c == '-' ? "\\-" : c == '\\' ? "\\e" : c == '\'' ? "\\(aq" : std::string{c};
    return safe;
}

std::string item(std::string_view term, std::string_view text) {
    return fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(text));
}

std::string options_section() {
    std::string text = ".SH OPTIONS\n";
    std::vector<Group> done;
    for (const Command &first_user : all_commands()) {
        for (const Group group : first_user.groups) {
            if (std::count(done.begin(), done.end(), group) != 0) continue;
            done.push_back(group);
            std::string users;
            for (const Command &command : all_commands())
                if (std::count(command.groups.begin(), command.groups.end(), group) != 0)
                    users += fmt::format("{}{}", users.empty() ? "" : ", ", command.name);
            text += fmt::format(".SS \"{} ({})\"\n", title_of(group), users);
            for (const Setting *setting : settings_of({group}))
                text += item(synopsis_of(*setting), description_of(*setting) + '.');
        }
    }
    return text;
}

} // namespace

Status run_manpage(const Invocation & /*invocation*/) {
    std::string synopsis;
    std::string commands;
    std::string examples;
    for (const Command &command : all_commands()) {
        synopsis +=
            fmt::format("\\fBhitmask {}\\fR{}{}{}\n.br\n", command.name, command.operands.empty() ? "" : " ",
                        roff(command.operands), command.groups.empty() ? "" : " [OPTION]...");
        commands += item(command.name, fmt::format("{}.{}{}", command.summary,
                                                   command.details.empty() ? "" : " ", command.details));
        for (const Example &example : command.examples)
            examples += item(example.line, fmt::format("{}.", example.purpose));
    }
    std::string rules;
    for (const Rule &rule : all_rules())
        rules += item(rule.name, fmt::format("{} Level: {}.", rule.reason,
                                             level_names()[static_cast<std::size_t>(rule.level)]));

    write_standard_output(
        ".TH HITMASK 1 \"\" \"hitmask " HITMASK_VERSION "\" \"User Commands\"\n.nh\n.ad l\n" +
        fmt::format(".SH NAME\nhitmask \\- {}\n", roff(program_summary)) + ".SH SYNOPSIS\n" + synopsis +
        "\\fBhitmask \\-\\-help\\fR | \\fB\\-\\-version\\fR\n"
        ".SH DESCRIPTION\n"
        "hitmask turns a game's pictures into collision maps for its C runtime,\n"
        "so that what the player sees is what collides.\n"
        "Success is silent, messages go to standard error, and outputs appear whole or not at all.\n"
        ".SH COMMANDS\n" +
        commands + options_section() + ".SH RULES\n" + rules + ".SH \"EXIT STATUS\"\n" + item("0", "Done.") +
        item("1", "A bad asset or a failed check.") + item("2", "A mistake on the command line.") +
        item("3", "A file could not be read or written, or memory ran out.") + ".SH ENVIRONMENT\n" +
        item("NO_COLOR", "If it is not empty, messages have no color, even on a terminal.") +
        ".SH EXAMPLES\n" + examples);
    return Status::done;
}

} // namespace hitmask::cli
