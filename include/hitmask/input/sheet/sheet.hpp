// Frames that are packed into pictures, as a file beside those lists them.
#pragma once

#include "hitmask/core/document.hpp"
#include "hitmask/core/json.hpp"
#include "hitmask/core/xml.hpp"
#include "hitmask/input/input.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace hitmask {

struct SheetPage {
    std::string sheet; // the file that lists it
    std::string image; // as that file names it: a path, a data: URI, or nothing
    int line = 1;
    std::optional<Size> size = {};
};

// One of the editor's layers in one frame.
struct LayerCut {
    std::string layer;
    Cut cut;
};

struct Sheet {
    Layout layout;
    std::vector<SheetPage> pages;
    // Where the layers were exported apart and are put together again: the parts of each frame, bottom first.
    std::vector<std::vector<LayerCut>> stacks;
};

// The JSON of Aseprite and TexturePacker, which share one form, with the other packs that it names.
Sheet read_json_sheet(const Json &root, const Input &input);
// Starling's XML, which Sparrow, Kenney and Adobe Animate share, and TexturePacker's own.
Sheet read_xml_atlas(const Xml &root, const FileReport &report);
// The text of libGDX and Spine.
Sheet read_gdx_atlas(std::span<const std::uint8_t> bytes, const FileReport &report);

// Finds the sheet's pictures.
Document read_pages(Sheet sheet, const Input &input);

// Whether --image or a mask image names one picture, so that the sheet may not have several.
bool names_one_picture(const InputOptions &options);

} // namespace hitmask
