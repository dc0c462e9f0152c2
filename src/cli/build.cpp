#include "hitmask/cli/commands.hpp"
#include "hitmask/cli/terminal.hpp"
#include "hitmask/core/paths.hpp"
#include "hitmask/pipeline/compile.hpp"
#include "hitmask/pipeline/dependencies.hpp"
#include "hitmask/pipeline/outputs.hpp"
#include "hitmask/pipeline/overwriting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace hitmask::cli {
namespace {

struct Product {
    bool is_text = false;
    std::vector<OutputFile> files;
    Dependencies dependencies;
};

void require_sense(const Invocation &invocation, const Selection &selection) {
    const Options &options = invocation.options;
    const bool from_project = !selection.rejections.empty() || !selection.assets[0].project.empty();
    if (!from_project && options.output.path.empty())
        fail_usage("no output is named; add -o NAME_hit.h, or give a project file with \"assets\"");
    if (from_project && !(options.output.path.empty() && options.output.name.empty()))
        fail_usage("a project names its own outputs; leave out -o and --name, or use --output-dir");
    if (!options.output.path.empty() && is_stream(options.output.path) && options.run.check_outputs)
        fail_usage("--check compares files; name one with -o");
    if (options.output.path == "-" && !options.run.depfile.empty())
        fail_usage("a depfile needs a file as its target; name one with -o");
}

bool is_current(const OutputFile &file) {
    return !is_stream(file.path) && peek_file(file.path, file.content.size() + 1) == file.content;
}

// git may check text out with CRLF, which changes nothing for a compiler.
bool is_current_text(const OutputFile &file) {
    std::string found = peek_file(file.path, 2 * file.content.size() + 1);
    std::erase(found, '\r');
    return found == file.content;
}

Status report_stale(const std::vector<Product> &products) {
    Status status = Status::done;
    for (const Product &product : products) {
        for (const OutputFile &file : product.files) {
            if (product.is_text ? is_current_text(file) : is_current(file)) continue;
            print({Severity::error, file.path,
                   fmt::format("the file is {}; run this command without --check",
                               file_exists(file.path) ? "stale: its inputs now give something else"
                                                      : "missing"),
                   "stale-output"});
            status = Status::failed;
        }
    }
    return status;
}

void write(std::vector<Product> &products, const std::vector<OutputPlan> &plans, const RunOptions &run,
           bool makes_folders) {
    std::vector<OutputFile> files;
    std::vector<Dependencies> rules;
    std::vector<std::string> inputs;
    for (Product &product : products) {
        std::move(product.files.begin(), product.files.end(), std::back_inserter(files));
        inputs.insert(inputs.end(), product.dependencies.sources.begin(), product.dependencies.sources.end());
        rules.push_back(std::move(product.dependencies));
    }
    if (!run.depfile.empty())
        files.push_back({run.depfile, make_depfile(std::move(rules), run.depfile_reader)});
    protect_inputs(files, inputs);
    if (!run.force) {
        std::ranges::for_each(plans, protect_foreign_files);
        if (!run.depfile.empty()) protect_from_depfile(run.depfile);
    }
    if (run.write_if_changed) std::erase_if(files, is_current);
    if (makes_folders)
        for (const OutputFile &file : files)
            make_folders(std::string(folder_of(file.path)));
    write_files(files);
}

} // namespace

Status run_build(const Invocation &invocation) {
    const RunOptions &run = invocation.options.run;
    const Selection selection = select_together(invocation);
    require_sense(invocation, selection);

    std::vector<Product> products(selection.assets.size());
    Outcome planning;
    const std::vector<OutputPlan> plans = plan_outputs(selection.assets, planning);
    if (planning.status != Status::done) return conclude({planning});

    const Consumer keep = [&](std::size_t i, Compiled &compiled, const Diagnostics &) {
        Product &product = products[i];
        product.is_text = plans[i].format != Format::blob;
        product.files = make_outputs(selection.assets[i], plans[i], compiled);
        for (const OutputFile &file : product.files)
            product.dependencies.targets.push_back(file.path);
        product.dependencies.sources = std::move(compiled.files_read);
        if (selection.assets[i].project.empty())
            product.dependencies.inputs = selection.assets[i].options.inputs;
    };
    const Status status = conclude(compile_with_progress(selection, Scrutiny::build, run.threads, keep));
    if (status != Status::done) return status;
    if (run.check_outputs) return report_stale(products);
    write(products, plans, run, !run.output_dir.empty() || !selection.assets[0].project.empty());
    return Status::done;
}

} // namespace hitmask::cli
