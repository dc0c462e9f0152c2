#include "hitmask/pipeline/load.hpp"

#include "hitmask/core/rules/layer.hpp"
#include "hitmask/input/read.hpp"
#include "hitmask/io/files.hpp"
#include "hitmask/mask/frames.hpp"
#include "hitmask/mask/merge.hpp"
#include "hitmask/mask/styles.hpp"
#include "hitmask/mask/transparency.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace hitmask {
namespace {

struct Loaded {
    Diagnostics diagnostics;
    std::vector<std::string> files;
    std::vector<Absence> absences;
    bool has_names = false; // of an editor's layers and the like
    bool done = false;
};

Sprites load_one(const std::string &path, const std::vector<std::string> &inputs, const InputOptions &options,
                 Threads threads, Loaded &loaded) {
    const auto read = [&loaded](const std::string &file, std::size_t max_bytes) {
        loaded.files.push_back(file);
        return read_file(file, max_bytes);
    };
    // A link to nothing is there, so that reading it says what is wrong.
    const auto exists = [](const std::string &file) { return file_exists(file) || is_dangling_link(file); };
    const auto is_input = [&inputs](const std::string &file) {
        return std::ranges::find(inputs, file_identity(file), file_identity) != inputs.end();
    };
    const auto lacks = [&loaded](Absence absence) { loaded.absences.push_back(std::move(absence)); };
    const Input input{options, {path, loaded.diagnostics}, read, exists, drawn_pixels, is_input, lacks};
    Document document = read_document(input);
    loaded.has_names = document.draw_layers || document.select;
    return make_frames(std::move(document), options, threads, input.report);
}

// Takes the inputs in order up to the first that failed, so the outcome does not depend on the threads.
void collect(const std::vector<Loaded> &inputs, Diagnostics &diagnostics,
             std::vector<std::string> *files_read) {
    std::unordered_set<std::string> said; // inputs may share a .grit file or a mask image
    std::unordered_set<std::string> listed{"-"};
    if (files_read != nullptr) listed.insert(files_read->begin(), files_read->end());
    for (const Loaded &input : inputs) {
        for (const Diagnostic &diagnostic : input.diagnostics)
            if (said.insert(to_string(diagnostic)).second) diagnostics.push_back(diagnostic);
        for (const std::string &file : input.files)
            if (files_read != nullptr && listed.insert(file).second) files_read->push_back(file);
        if (!input.done) return;
    }
}

void warn_of_names_that_all_lack(const std::vector<Loaded> &inputs, const std::vector<std::string> &paths,
                                 Diagnostics &diagnostics) {
    const auto first = std::ranges::find_if(inputs, &Loaded::has_names);
    if (first == inputs.end()) return;
    const FileReport report{paths[static_cast<std::size_t>(first - inputs.begin())], diagnostics};
    std::unordered_set<std::string_view> said;
    for (const Absence &absence : first->absences) {
        const auto lacks_it = [&absence](const Loaded &input) {
            return !input.has_names || std::ranges::count(input.absences, absence.what, &Absence::what) != 0;
        };
        if (std::ranges::all_of(inputs, lacks_it) && said.insert(absence.what).second)
            report.warn(absence.message, rules::absent_source);
    }
}

} // namespace

Sprites load_sprites(const std::vector<std::string> &inputs, const InputOptions &options, Threads threads,
                     Diagnostics &diagnostics, std::vector<std::string> *files_read) {
    check_request(inputs, options);
    const bool several = inputs.size() > 1;
    std::vector<Loaded> loaded(inputs.size());
    std::vector<Sprites> parts(inputs.size());
    try {
        parallel_for(inputs.size(), threads, [&](std::size_t i) {
            parts[i] = load_one(inputs[i], inputs, options, several ? Threads{1} : threads, loaded[i]);
            loaded[i].done = true;
        });
    } catch (const Failure &) {
        collect(loaded, diagnostics, files_read);
        throw;
    }
    collect(loaded, diagnostics, files_read);
    warn_of_names_that_all_lack(loaded, inputs, diagnostics);

    Sprites sprites = merge_inputs(std::move(parts), inputs, options, diagnostics);
    set_origins(sprites, options);
    apply_styles(sprites, options, threads, diagnostics);
    return sprites;
}

} // namespace hitmask
