// Aseprite writes tags and slices in the frames of the artist's files, whatever part of them it exports.
// This finds the sheet's frames that they mean.
#pragma once

#include "hitmask/input/sheet/sheet.hpp"

#include <string>
#include <vector>

namespace hitmask {

struct ExportedTag {
    std::string name;
    int from = 0;
    int to = 0; // inclusive
    Playback playback = Playback::forward;
    int line = 1;
};

// What "meta" lists. With several files, it has first all of the first one's, and so on.
struct AsepriteExport {
    bool is_by_aseprite = false;
    std::string version;
    std::vector<ExportedTag> tags;
    std::vector<Slice> slices;
};

// Gives the sheet its tags and slices, and each frame its place in the editor. Warns where the file can't
// tell. With `stack_layers`, the frames of an export with Split Layers become the artist's frames again.
void place_tags_and_slices(AsepriteExport exported, bool stack_layers, Sheet &sheet,
                           const FileReport &report);

} // namespace hitmask
