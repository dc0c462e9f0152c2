#include "hitmask/cli/commands.hpp"
#include "hitmask/cli/terminal.hpp"
#include "hitmask/emit/c_code.hpp"
#include "hitmask/emit/report.hpp"
#include "hitmask/pipeline/compile.hpp"
#include "hitmask/pipeline/outputs.hpp"

#include <algorithm>
#include <cstdio>

namespace hitmask::cli {
namespace {

// With fewer, the messages are their own summary.
constexpr std::size_t assets_worth_totals = 10;

} // namespace

Status run_check(const Invocation &invocation) {
    const RunOptions &run = invocation.options.run;
    Selection selection = select_apart(invocation);

    // A project says what it will write, so what would stop its build is a finding too.
    Outcome planning;
    const std::vector<OutputPlan> plans = plan_outputs(selection.assets, planning);
    for (const Diagnostic &mistake : planning.diagnostics)
        selection.rejections.push_back({mistake.file, {{mistake}, planning.status}});
    const Consumer try_names = [&](std::size_t i, Compiled &compiled, const Diagnostics &) {
        if (!plans[i].path.empty() && is_code(plans[i].format))
            c_constants(plans[i].name, compiled.named(), compiled.sprites,
                        selection.assets[i].options.inputs[0]);
    };
    const std::vector<Outcome> outcomes =
        compile_with_progress(selection, Scrutiny::check, run.threads, try_names);
    const Status status = conclude(outcomes, Repeats::folded);

    std::vector<Findings> findings;
    for (const Rejection &rejection : selection.rejections)
        findings.push_back({rejection.operand, outcomes[findings.size()].diagnostics});
    for (const Asset &asset : selection.assets)
        findings.push_back({asset.label(), outcomes[findings.size()].diagnostics});
    const bool found_any =
        std::ranges::any_of(findings, [](const Findings &f) { return !f.diagnostics.empty(); });
    if (run.totals || (found_any && findings.size() >= assets_worth_totals))
        std::fputs(totals_line(findings).c_str(), stderr);
    if (run.report) write_standard_output(report_text(findings, *run.report));
    return status;
}

} // namespace hitmask::cli
