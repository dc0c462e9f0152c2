// One entry of "frames" in a sheet's JSON.
#pragma once

#include "hitmask/core/document.hpp"
#include "hitmask/core/json.hpp"

namespace hitmask {

// What a sheet's "meta" says that changes how its frames are read.
struct Exporter {
    bool is_aseprite = false;
    bool scaled = false; // then a frame may lie between pixels
};

Point read_point(const Json &json);
Rect read_rect(const Json &json);
// Packers that scale their pictures write sizes such as 4.5, which are rounded up.
Size read_size(const Json &json);

// The name keeps its file ending.
Cut read_frame(const Json &entry, const Exporter &exporter);

} // namespace hitmask
