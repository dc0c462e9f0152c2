// The subcommands: what each takes, how it is described, and the function that runs it.
#pragma once

#include "hitmask/pipeline/assets.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace hitmask::cli {

struct Example {
    std::string_view purpose;
    std::string_view line;
};

struct Command {
    std::string_view name;
    std::string_view operands = {}; // as the usage line shows them
    std::size_t least_operands = 0;
    std::size_t most_operands = 0;
    std::vector<std::string> words = {}; // what an operand may be; empty for a file
    std::string_view summary;
    std::string_view details = {};
    std::vector<Group> groups = {};
    std::vector<Example> examples = {};
    Status (*run)(const Invocation &) = nullptr;
};

const std::vector<Command> &all_commands();
// Throws a usage failure with a suggestion.
const Command &find_command(const std::string &name);

// The arguments after the command's name. Throws a usage failure.
Invocation parse_arguments(const Command &command, std::vector<std::string> arguments);

std::string program_help();
std::string command_help(const Command &command);
// "-o, --output OUT"
std::string synopsis_of(const Setting &setting);
std::string description_of(const Setting &setting);

inline constexpr std::string_view program_summary = "compile pictures into pixel-exact collision maps";

Status run_build(const Invocation &invocation);
Status run_check(const Invocation &invocation);
Status run_inspect(const Invocation &invocation);
Status run_diff(const Invocation &invocation);
Status run_preview(const Invocation &invocation);
Status run_rules(const Invocation &invocation);
Status run_manpage(const Invocation &invocation);
Status run_completions(const Invocation &invocation);

} // namespace hitmask::cli
