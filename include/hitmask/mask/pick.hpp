// --pick: some of an input's frames, in another order.
#pragma once

#include "hitmask/core/document.hpp"
#include "hitmask/core/report.hpp"

#include <vector>

namespace hitmask {

// A tag of the input stays if its frames all do, and still follow one another. With no picks, all stays.
void pick_frames(Layout &layout, const std::vector<FramePick> &picks, const FileReport &report);

} // namespace hitmask
