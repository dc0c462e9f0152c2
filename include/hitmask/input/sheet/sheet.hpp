// The JSON files of Aseprite and TexturePacker, which share one form.
#pragma once

#include "hitmask/core/document.hpp"
#include "hitmask/core/json.hpp"
#include "hitmask/core/report.hpp"

#include <optional>
#include <string>
#include <vector>

namespace hitmask {

struct SheetPage {
    std::string image; // as the file names it; may be empty
    int line = 1;
    std::optional<Size> size = {};
};

struct Sheet {
    Layout layout;
    std::vector<SheetPage> pages; // several only in Phaser's "textures"
};

Sheet read_sheet(const Json &root, const FileReport &report);

// Fails if a frame of that page lies outside its picture.
void check_page(const Sheet &sheet, std::size_t page, Size picture, const FileReport &report);

} // namespace hitmask
