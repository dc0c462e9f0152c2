// The only user of CLI11. It sorts the arguments; every value reaches its setting as text, because
// CLI11's own conversions read 010 as 8 and "" as 0.
#include "hitmask/cli/commands.hpp"
#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/suggest.hpp"
#include "hitmask/core/text.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace hitmask::cli {
namespace {

using Arguments = std::vector<std::string>;
using Settings = std::vector<const Setting *>;

const Setting *setting_called(const Settings &settings, const std::string &word) {
    if (!word.starts_with('-')) return nullptr;
    for (const Setting *setting : settings)
        if (word == setting->flag() || (setting->letter != '\0' && word == std::string{'-', setting->letter}))
            return setting;
    return nullptr;
}

// CLI11 would take the next flag as the value of `-o --flag`, and the next argument as that of `--name=`.
void require_values(const Settings &settings, const Arguments &arguments) {
    for (auto word = arguments.begin(); word != arguments.end(); ++word) {
        const bool cut_short = word->ends_with('=');
        const Setting *setting =
            setting_called(settings, word->substr(0, word->size() - (cut_short ? 1 : 0)));
        if (setting == nullptr || setting->type == Setting::Type::boolean) continue;
        if (cut_short || ++word == arguments.end() || word->starts_with("--") ||
            setting_called(settings, *word) != nullptr)
            fail_usage(fmt::format("{} needs a value; write {} {}", setting->flag(), setting->flag(),
                                   setting->value_name));
    }
}

[[noreturn]] void fail_unknown(const Command &command, const Settings &settings,
                               const std::string &argument) {
    const std::string flag = argument.substr(0, argument.find('='));
    Arguments flags = {"--help"};
    for (const Setting *setting : settings)
        flags.push_back(setting->flag());
    const bool close = !closest(flag, flags).empty();
    fail_usage(
        fmt::format("{} has no option {}; {}", command.name, in_quotes(flag),
                    close ? suggest(flag, flags) : fmt::format("see 'hitmask {} --help'", command.name)));
}

void require_operands(const Command &command, const Arguments &operands) {
    const std::string usage = fmt::format("hitmask {} {}", command.name, command.operands);
    if (operands.size() < command.least_operands)
        fail_usage(fmt::format("too few arguments; write '{}'", trimmed(usage)));
    if (operands.size() > command.most_operands)
        fail_usage(fmt::format("{} is one argument too many; write '{}'",
                               in_quotes(operands[command.most_operands]), trimmed(usage)));
    for (const std::string &operand : operands) {
        if (operand.empty()) fail_usage("an argument is empty; is a variable not set?");
        if (!command.words.empty() && std::count(command.words.begin(), command.words.end(), operand) == 0)
            fail_usage(fmt::format("{} does not know {}; {}", command.name, in_quotes(operand),
                                   suggest(operand, command.words)));
    }
    if (std::count(operands.begin(), operands.end(), "-") > 1)
        fail_usage("standard input can be read only once; give - once");
}

} // namespace

Invocation parse_arguments(const Command &command, std::vector<std::string> arguments) {
    const auto end_of_options = std::find(arguments.begin(), arguments.end(), "--");
    const Arguments literal(end_of_options + (end_of_options == arguments.end() ? 0 : 1), arguments.end());
    arguments.erase(end_of_options, arguments.end());

    const Settings settings = settings_of(command.groups);
    require_values(settings, arguments);

    CLI::App parser;
    parser.set_help_flag();
    parser.allow_windows_style_options(false);
    parser.allow_extras(); // operands come back unsplit this way, even those like [a,b]
    for (const Setting *setting : settings) {
        const std::string names =
            (setting->letter != '\0' ? std::string{'-', setting->letter, ','} : "") + setting->flag();
        CLI::Option *option =
            setting->type == Setting::Type::boolean ? parser.add_flag(names) : parser.add_option(names);
        option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }
    try {
        std::reverse(arguments.begin(), arguments.end());
        parser.parse(arguments);
    } catch (const CLI::Error &error) {
        fail_usage(fmt::format("{}; see 'hitmask {} --help'", error.what(), command.name));
    }

    Invocation invocation;
    invocation.operands = parser.remaining();
    for (const std::string &operand : invocation.operands)
        if (operand.size() > 1 && operand[0] == '-') fail_unknown(command, settings, operand);
    invocation.operands.insert(invocation.operands.end(), literal.begin(), literal.end());

    for (const Setting *setting : settings)
        if (const Arguments &values = parser.get_option(setting->flag())->results(); !values.empty())
            add_assignment(invocation.assignments, {setting, values, {}});
    require_operands(command, invocation.operands);
    invocation.options = resolve({&invocation.assignments});
    return invocation;
}

} // namespace hitmask::cli
