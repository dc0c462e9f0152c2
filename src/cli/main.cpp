#include "hitmask/cli/commands.hpp"
#include "hitmask/cli/terminal.hpp"
#include "hitmask/io/files.hpp"
#include "hitmask/io/platform.hpp"
#include "hitmask/pipeline/assets.hpp"

#include <algorithm>
#include <cstdio>
#include <exception>

namespace hitmask::cli {
namespace {

bool is_help(const std::string &argument) {
    return argument == "--help" || argument == "-h";
}

Status show(const std::string &text) {
    write_standard_output(text);
    return Status::done;
}

Status dispatch(const std::vector<std::string> &arguments) {
    if (arguments.empty()) {
        std::fputs(program_help().c_str(), stderr);
        return Status::usage;
    }
    if (is_help(arguments[0])) return show(program_help());
    if (arguments[0] == "--version") return show("hitmask " HITMASK_VERSION "\n");
    const Command &command = find_command(arguments[0]);
    if (std::any_of(arguments.begin(), std::find(arguments.begin(), arguments.end(), "--"), is_help))
        return show(command_help(command));
    return command.run(parse_arguments(command, {arguments.begin() + 1, arguments.end()}));
}

} // namespace
} // namespace hitmask::cli

int main(int argc, char **argv) {
    using namespace hitmask;
    try {
        Outcome outcome;
        outcome.attempt([&] { outcome.status = cli::dispatch(platform::start(argc, argv)); });
        cli::print(outcome.diagnostics);
        return static_cast<int>(outcome.status);
    } catch (const std::exception &error) {
        std::fprintf(stderr, "hitmask: error: %s; this is a fault in hitmask, please report it\n",
                     error.what());
        return static_cast<int>(Status::failed);
    }
}
