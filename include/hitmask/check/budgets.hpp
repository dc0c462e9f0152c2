// The caps on bytes, rectangles and spans.
#pragma once

#include "hitmask/blob/blob_view.hpp"
#include "hitmask/core/check_options.hpp"
#include "hitmask/core/diagnostic.hpp"

#include <functional>

namespace hitmask {

// Gives a diagnostic the file and place of a frame and layer of the blob.
using Locate = std::function<Diagnostic(int frame, int layer)>;

// Adds warnings, for the policy to judge.
void check_budgets(const BlobView &blob, const std::string &file, const Locate &locate,
                   const CheckOptions &options, Diagnostics &diagnostics);

} // namespace hitmask
