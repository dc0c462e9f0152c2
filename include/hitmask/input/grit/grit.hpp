// Predicts which pixels reach the screen after grit has converted a picture.
#pragma once

#include "hitmask/core/document.hpp"
#include "hitmask/core/report.hpp"
#include "hitmask/input/grit/model.hpp"

#include <optional>

namespace hitmask {

// Fails where the result cannot be foreseen, or where no dialect is given and the two forks differ.
GritResult run_grit(const Image &image, const GritJob &job, std::optional<GritDialect> dialect,
                    const FileReport &report);

// A frame for each tile that the map of `area` keeps.
Layout tiles_of(GritMap map, Rect area, Size tile);

// Sets art.drawn and art.padding_drawn, and warns of what is amiss.
void draw_as_grit(Art &art, const GritResult &result, const GritJob &job, const FileReport &report);

// Warns if the area that the frames are cut from holds padding that is drawn.
void check_padding(const Art &art, Rect area, const FileReport &report);

} // namespace hitmask
