// From the pictures of one input to its frames, with their layers and points.
#pragma once

#include "hitmask/core/document.hpp"
#include "hitmask/core/input_options.hpp"
#include "hitmask/core/parallel.hpp"
#include "hitmask/core/report.hpp"

#include <vector>

namespace hitmask {

inline constexpr std::int64_t max_mask_bytes = std::int64_t{256} << 20;

// The masks are as their sources give them; their styles are not yet applied.
Sprites make_frames(Document document, const InputOptions &options, Threads threads,
                    const FileReport &report);

// Refuses frames whose masks would not fit in memory.
void check_frame_sizes(const std::vector<Size> &sizes, std::size_t layers, const FileReport &report);

} // namespace hitmask
