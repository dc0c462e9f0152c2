#include "hitmask/cli/commands.hpp"
#include "hitmask/io/files.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hitmask::cli {
namespace {

using Type = Setting::Type;

std::string joined(const std::vector<std::string> &words) {
    std::string text;
    for (const std::string &word : words)
        text += (text.empty() ? "" : " ") + word;
    return text;
}

std::string values_of(const Setting &setting) {
    return joined(setting.choices.empty() ? setting.hints : setting.choices);
}

std::string command_names() {
    return joined(find_command("help").words);
}

// The help up to its first aside, with nothing that a shell's quoting would mind.
std::string brief(std::string_view help) {
    std::string text(
        help.substr(0, std::min({help.find_first_of(":;["), help.find(" ("), help.find(", from")})));
    for (std::size_t at = 0; (at = text.find('\'', at)) != std::string::npos; at += 4)
        text.replace(at, 1, "'\\''");
    return text;
}

std::string bash_script() {
    std::string cases;
    for (const Command &command : all_commands()) {
        std::string flags = "--help";
        for (const Setting *setting : settings_of(command.groups)) {
            flags += ' ' + setting->flag();
            if (setting->type == Type::boolean) continue;
            cases += fmt::format("    {}:{}", command.name, setting->flag());
            if (setting->letter != '\0') cases += fmt::format(" | {}:-{}", command.name, setting->letter);
            cases += setting->type == Type::path ? ") files=yes ;;\n"
                                                 : fmt::format(") words='{}' ;;\n", values_of(*setting));
        }
        const bool takes_files = command.words.empty() && command.most_operands > 0;
        cases += fmt::format("    {}:*) flags='{}' words='{}' files={} ;;\n", command.name, flags,
                             joined(command.words), takes_files ? "yes" : "no");
    }
    return fmt::format(R"(# bash completion for hitmask
_hitmask() {{
    local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}}
    local flags='' words='' files=no word
    # bash splits --shape=box into three words.
    if [[ $current == = ]]; then current=''; elif [[ $previous == = ]]; then previous=${{COMP_WORDS[COMP_CWORD - 2]}}; fi
    case $COMP_CWORD:${{COMP_WORDS[1]}} in 1:*) previous=hitmask ;; *) previous=${{COMP_WORDS[1]}}:$previous ;; esac
    case $previous in
    hitmask) flags='--help --version' words='{}' ;;
{}    esac
    if [[ $current == -* ]]; then words=$flags files=no; fi
    COMPREPLY=()
    for word in $words; do
        if [[ $word == "$current"* ]]; then COMPREPLY+=("$word"); fi
    done
    if [[ $files == yes ]]; then compopt -o default 2>/dev/null; fi
}}
complete -F _hitmask hitmask
)",
                       command_names(), cases);
}

std::string zsh_option(const Setting &setting) {
    std::string value;
    if (setting.type != Type::boolean) {
        const std::string words = values_of(setting);
        const std::string action = setting.type == Type::path ? "_files"
                                   : words.empty()            ? " "
                                                              : '(' + words + ')';
        value = fmt::format(":{}:{}", setting.value_name, action);
    }
    const std::string rest = fmt::format("[{}]{}' \\\n", brief(setting.help), value);
    std::string text = fmt::format("            '{}{}{}{}", setting.takes_many() ? "*" : "", setting.flag(),
                                   value.empty() ? "" : "=", rest);
    if (setting.letter != '\0') text += fmt::format("            '-{}+{}", setting.letter, rest);
    return text;
}

std::string zsh_script() {
    std::string commands;
    std::string cases;
    for (const Command &command : all_commands()) {
        commands += fmt::format("        '{}:{}'\n", command.name, brief(command.summary));
        cases += fmt::format("    {})\n        _arguments -S \\\n", command.name);
        for (const Setting *setting : settings_of(command.groups))
            cases += zsh_option(*setting);
        if (command.most_operands > 0)
            cases += command.words.empty()
                         ? "            '*:file:_files' \\\n"
                         : fmt::format("            '1:word:({})' \\\n", joined(command.words));
        cases += "            '--help[Show the options]' ;;\n";
    }
    return fmt::format(R"(#compdef hitmask
_hitmask() {{
    local -a subcommands=(
{}    )
    if (( CURRENT == 2 )); then
        _describe command subcommands
        return
    fi
    shift words
    (( CURRENT-- ))
    case $words[1] in
{}    esac
}}
if [[ $zsh_eval_context[-1] == loadautofunc ]]; then _hitmask "$@"; else compdef _hitmask hitmask; fi
)",
                       commands, cases);
}

std::string fish_script() {
    std::string text = "# fish completion for hitmask\n"
                       "complete -c hitmask -l help -d 'Show the options'\n"
                       "complete -c hitmask -n __fish_use_subcommand -l version -d 'Show the version'\n";
    for (const Command &command : all_commands()) {
        text += fmt::format("complete -c hitmask -n __fish_use_subcommand -f -a {} -d '{}'\n", command.name,
                            brief(command.summary));
        const std::string start =
            fmt::format("complete -c hitmask -n 'contains -- {} (commandline -opc)[2]'", command.name);
        if (!command.words.empty() || command.most_operands == 0)
            text += fmt::format("{} -f -a '{}'\n", start, joined(command.words));
        for (const Setting *setting : settings_of(command.groups)) {
            text += fmt::format("{} -l {}", start, setting->name);
            if (setting->letter != '\0') text += fmt::format(" -s {}", setting->letter);
            if (setting->type == Type::path)
                text += " -r";
            else if (setting->type != Type::boolean)
                text += fmt::format(" -x -a '{}'", values_of(*setting));
            text += fmt::format(" -d '{}'\n", brief(setting->help));
        }
    }
    return text;
}

} // namespace

Status run_completions(const Invocation &invocation) {
    const std::string &shell = invocation.operands[0];
    write_standard_output(shell == "bash" ? bash_script() : shell == "zsh" ? zsh_script() : fish_script());
    return Status::done;
}

} // namespace hitmask::cli
