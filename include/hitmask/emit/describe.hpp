// A blob explained, for people and for programs.
#pragma once

#include "hitmask/blob/blob_view.hpp"

#include <span>
#include <string>

namespace hitmask {

enum class Detail { summary, pixels };

std::string describe_as_text(const BlobView &blob, Detail detail);
// `sources`, the frames that the blob was made from, add their outlines and pieces.
std::string describe_as_json(const BlobView &blob, Detail detail, std::span<const Frame> sources = {});

// The changes to pixels and to what goes with them; nothing if there are none. Encodings and the names of
// frames and tags do not count.
std::string describe_differences(const BlobView &before, const BlobView &after);

} // namespace hitmask
