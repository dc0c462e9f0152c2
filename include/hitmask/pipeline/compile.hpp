// One asset's way from its files to a judged blob, which build, check and preview share.
#pragma once

#include "hitmask/blob/blob_view.hpp"
#include "hitmask/check/policy.hpp"
#include "hitmask/core/blob.hpp"
#include "hitmask/pipeline/assets.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hitmask {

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
// Any thread may call `advance`, once for each asset.
std::vector<Outcome> compile_all(const Selection &selection, Scrutiny scrutiny, Threads threads,
                                 const Consumer &consume, const std::function<void()> &advance);

BlobView read_blob(const std::string &file);

} // namespace hitmask
