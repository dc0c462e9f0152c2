// One asset's way from its files to a judged blob, which build, check and preview share.
#pragma once

#include "hitmask/check/rules.hpp"
#include "hitmask/cli/assets.hpp"
#include "hitmask/pack/blob_view.hpp"
#include "hitmask/pack/pack.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hitmask::cli {

struct Compiled {
    BlobView blob;
    std::vector<Landmark> landmarks = {};
    Sprites sprites = {}; // empty for an asset that was a blob already
    std::vector<std::string> files_read = {};
    std::optional<BlobView> unstripped = {}; // with --strip-names, where the names are still needed

    const BlobView &named() const { return unstripped ? *unstripped : blob; }
};

// Gets the asset's position in the selection. A broken rule does not keep it from being called.
using Consumer = std::function<void(std::size_t, Compiled &, const Diagnostics &)>;

// Compiles the assets side by side. The outcomes are those of the rejections, then those of the assets.
std::vector<Outcome> compile_all(const Selection &selection, Scrutiny scrutiny, Threads threads,
                                 const Consumer &consume);

// Prints the messages, and gives the worst status.
Status conclude(const std::vector<Outcome> &outcomes);

} // namespace hitmask::cli
