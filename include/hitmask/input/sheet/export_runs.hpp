// What Aseprite's default frame names, "title (layer) #tag 3.aseprite", say about an export.
#pragma once

#include "hitmask/input/sheet/aseprite_export.hpp"

#include <optional>
#include <string>
#include <vector>

namespace hitmask {

// Frames that follow one another in the sheet, and come from one file, one layer and one tag.
struct ExportRun {
    std::size_t file = 0;
    std::string layer = {};        // with Split Layers
    std::string tag = {};          // with Split Tags, or where one tag was exported
    std::size_t first = 0;         // in the sheet
    std::vector<int> numbers = {}; // from the start of the tag or the file; Ignore Empty leaves gaps
    std::optional<std::size_t> listed_tag = {}; // which of the export's tags `tag` is

    bool has_gaps() const;
};

struct ExportRuns {
    std::vector<std::string> titles; // one for each file
    std::vector<ExportRun> runs;
};

// Nothing if the names are not the default ones, or not in order.
std::optional<ExportRuns> runs_by_name(const std::vector<Cut> &cuts, const std::vector<ExportedTag> &tags,
                                       const FileReport &report);
// The whole sheet as one run of one file.
ExportRuns one_run(std::size_t frames);

// Makes one frame of the layers of each, in `sheet` and in `runs`.
void stack_layers(std::vector<ExportRun> &runs, Sheet &sheet, const FileReport &report);

} // namespace hitmask
