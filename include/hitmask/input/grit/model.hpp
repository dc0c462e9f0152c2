// What one fork of grit does to a picture.
#pragma once

#include "hitmask/core/image.hpp"
#include "hitmask/input/grit/flags.hpp"
#include "hitmask/input/grit/map.hpp"

#include <optional>
#include <string>

namespace hitmask {

struct GritJob {
    const GritFlags &flags;
    Rect area;                            // as grit has rounded it up
    std::optional<GritMapPlan> plan = {}; // where grit makes a map
    bool takes_tiles = false;             // the frames are that map's tiles
    Rect taken = area;                    // the part that the frames are cut from
};

struct GritResult {
    std::string obstacle; // why it cannot be foreseen, and the fix; the rest is set only without one
    Mask drawn;           // of the whole picture, as the fork has loaded it
    bool padding_drawn = false;
    GritMap map;
    Diagnostics warnings; // without their file
};

GritResult model_grit(const Image &image, const GritJob &job, GritDialect dialect);

} // namespace hitmask
