// Predicts which pixels reach the screen after grit has converted a picture.
#pragma once

#include "hitmask/core/document.hpp"
#include "hitmask/core/report.hpp"
#include "hitmask/input/grit/flags.hpp"

#include <optional>

namespace hitmask {

// Sets art.drawn and art.padding_drawn for the conversion of `area`, which grit has rounded up.
// Fails where that cannot be foreseen, or where no dialect is given and the two differ.
void draw_as_grit(Art &art, const GritFlags &flags, Rect area, std::optional<GritDialect> dialect,
                  const FileReport &report);

// Warns if the area that the frames are cut from holds padding that is drawn.
void check_padding(const Art &art, Rect area, const FileReport &report);

} // namespace hitmask
