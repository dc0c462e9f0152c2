#include "hitmask/cli/terminal.hpp"

#include "hitmask/check/folding.hpp"
#include "hitmask/emit/escape.hpp"
#include "hitmask/emit/report.hpp"
#include "hitmask/io/platform.hpp"
#include "hitmask/pipeline/sidecars.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace hitmask::cli {
namespace {

using namespace std::chrono_literals;

constexpr const char *clear_line = "\r\033[K";

bool wants_color() {
    const char *no_color = std::getenv("NO_COLOR");
    return (no_color == nullptr || *no_color == '\0') && platform::is_terminal(stderr);
}

const char *color_of(Severity severity) {
    return severity == Severity::error ? "31" : severity == Severity::warning ? "33" : "36";
}

} // namespace

void print(const Diagnostic &diagnostic) {
    static const bool color = wants_color();
    std::string line = color ? printable(to_string(diagnostic)) : message_line(diagnostic);
    if (color) {
        const std::string file = printable(diagnostic.file.empty() ? "hitmask" : diagnostic.file) + ": ";
        const std::string severity = std::string(to_string(diagnostic.severity)) + ':';
        line = fmt::format("\033[1m{}\033[{}m{}\033[0m{}", file, color_of(diagnostic.severity), severity,
                           line.substr(file.size() + severity.size()));
    }
    std::fputs((line + '\n').c_str(), stderr);
}

void print(const Diagnostics &diagnostics) {
    for (const Diagnostic &diagnostic : diagnostics)
        print(diagnostic);
}

Progress::Progress(std::size_t total)
    : next_draw_(std::chrono::steady_clock::now() + 500ms), total_(total),
      enabled_(platform::is_terminal(stderr)) {}

Progress::~Progress() {
    if (drawn_) std::fputs(clear_line, stderr);
}

void Progress::advance() {
    if (!enabled_) return;
    const std::lock_guard<std::mutex> guard(lock_);
    const auto now = std::chrono::steady_clock::now();
    if (++done_ >= total_ || now < next_draw_) return;
    constexpr std::size_t width = 30;
    const std::string bar(done_ * width / total_, '#');
    std::fputs(fmt::format("{}[{:.<{}}] {}/{}", clear_line, bar, width, done_, total_).c_str(), stderr);
    next_draw_ = now + 100ms;
    drawn_ = true;
}

Status conclude(const std::vector<Outcome> &outcomes, Repeats repeats) {
    Status worst = Status::done;
    Diagnostics all;
    for (const Outcome &outcome : outcomes) {
        all.insert(all.end(), outcome.diagnostics.begin(), outcome.diagnostics.end());
        worst = std::max(worst, outcome.status);
    }
    all = with_one_dialect_error(std::move(all), dialect_of_makefile);
    print(repeats == Repeats::folded ? folded(all) : all);
    return worst;
}

std::vector<Outcome> compile_with_progress(const Selection &selection, Scrutiny scrutiny, Threads threads,
                                           const Consumer &consume) {
    Progress progress(selection.assets.size());
    return compile_all(selection, scrutiny, threads, consume, [&progress] { progress.advance(); });
}

} // namespace hitmask::cli
