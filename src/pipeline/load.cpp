#include "hitmask/pipeline/load.hpp"

#include "hitmask/input/read.hpp"
#include "hitmask/io/files.hpp"
#include "hitmask/mask/layers.hpp"
#include "hitmask/mask/merge.hpp"
#include "hitmask/mask/styles.hpp"
#include "hitmask/mask/transparency.hpp"

#include <unordered_set>
#include <utility>

namespace hitmask {
namespace {

struct Loaded {
    Diagnostics diagnostics;
    std::vector<std::string> files;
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
    const Input input{options, {path, loaded.diagnostics}, read, exists, drawn_pixels, inputs};
    return make_frames(read_document(input), options, threads, input.report);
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

    Sprites sprites = merge_inputs(std::move(parts), inputs, options, diagnostics);
    set_origins(sprites, options);
    apply_styles(sprites, options, threads, diagnostics);
    return sprites;
}

} // namespace hitmask
