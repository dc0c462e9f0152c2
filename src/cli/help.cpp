#include "hitmask/cli/commands.hpp"
#include "hitmask/core/all_rules.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/io/files.hpp"

#include <fmt/format.h>

#include <utility>

namespace hitmask::cli {
namespace {

constexpr std::size_t page_width = 80;

// `text` goes from column `indent` on, beside the label or, if that is too wide, below it.
std::string entry(const std::string &label, std::size_t indent, std::string_view text) {
    std::string lines;
    std::string line = label;
    if (!label.empty() && label.size() + 2 > indent) lines = std::exchange(line, "") + '\n';
    for (const std::string_view word : split(text, ' ')) {
        if (line.size() > indent && line.size() + 1 + word.size() > page_width)
            lines += std::exchange(line, "") + '\n';
        line.resize(line.size() > indent ? line.size() + 1 : indent, ' ');
        line += word;
    }
    return lines + line + '\n';
}

std::string example_text(const Example &example) {
    return fmt::format("  # {}\n  {}\n", example.purpose, example.line);
}

} // namespace

std::string synopsis_of(const Setting &setting) {
    std::string text =
        setting.letter != '\0' ? fmt::format("-{}, {}", setting.letter, setting.flag()) : setting.flag();
    if (setting.choices.empty() && !setting.value_name.empty())
        text += fmt::format(" {}", setting.value_name);
    for (const std::string &choice : setting.choices)
        text += (&choice == setting.choices.data() ? ' ' : '|') + choice;
    return text;
}

std::string description_of(const Setting &setting) {
    return std::string(setting.help) + (setting.takes_many() ? " (repeatable)" : "");
}

std::string program_help() {
    std::string text = fmt::format("hitmask: {}\n\nUsage: hitmask COMMAND [ARGUMENT]...\n"
                                   "       hitmask --help | --version\n\nCommands:\n",
                                   program_summary);
    std::string examples;
    for (const Command &command : all_commands()) {
        text += entry(fmt::format("  {}", command.name), 15, command.summary);
        if (!command.examples.empty()) examples += example_text(command.examples.front());
    }
    return text + "\nExamples:\n" + examples +
           "\nExit status: 0 done, 1 a bad asset or a failed check, 2 usage, 3 I/O.\n";
}

std::string command_help(const Command &command) {
    const std::string usage = fmt::format("Usage: hitmask {} {}", command.name, command.operands);
    std::string text = fmt::format("{}{}\n\n", trimmed(usage), command.groups.empty() ? "" : " [OPTION]...");
    text += entry("", 0, trimmed(fmt::format("{}. {}", command.summary, command.details)));
    if (!command.examples.empty()) text += "\nExamples:\n";
    for (const Example &example : command.examples)
        text += example_text(example);
    for (const Group group : command.groups) {
        text += fmt::format("\n{}:\n", title_of(group));
        for (const Setting *setting : settings_of({group}))
            text += entry("  " + synopsis_of(*setting), 25, description_of(*setting));
    }
    return text;
}

Status run_rules(const Invocation & /*invocation*/) {
    std::string text = fmt::format("{:24}{:9}{:7}{}\n", "RULE", "LEVEL", "BUILD", "REASON");
    for (const Rule &rule : all_rules())
        text +=
            entry(fmt::format("{:24}{:9}{}", rule.name, level_names()[static_cast<std::size_t>(rule.level)],
                              rule.from == Scrutiny::build ? "yes" : "no"),
                  40, rule.reason);
    for (const std::string &name : retired_rule_names())
        text += fmt::format("\nThe retired rule {} is still accepted, and finds nothing.\n", name);
    write_standard_output(text);
    return Status::done;
}

} // namespace hitmask::cli
