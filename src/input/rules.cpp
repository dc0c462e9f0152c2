#include "hitmask/input/rules.hpp"

namespace hitmask {

std::span<const InputRule> input_rules() {
    static constexpr InputRule rules[] = {
        {"no-transparency", "Nothing in the picture says what is transparent, so all of it is solid."},
        {"ambiguous-transparency", "The picture marks transparency in two ways that disagree."},
        {"absent-key", "The transparent color or index is not in the picture."},
        {"soft-edge", "Half-transparent pixels are seen but do not collide, or the reverse.", false},
        {"animated-png", "Only the first picture of an animated PNG is read."},
        {"bmp-alpha", "A 32-bit BMP does not say whether its fourth byte is alpha."},
        {"grit-syntax", "grit reads a flag differently from how it was surely meant."},
        {"grit-ignores-alpha", "grit draws pixels that are transparent in the picture."},
        {"grit-solid-padding", "grit pads the picture to whole frames, and draws the padding."},
        {"grit-holes", "Colors lose their high index bits in grit and turn transparent."},
        {"grit-rare-color", "grit's quantizer may merge a rare color with the transparent one."},
        {"grit-draws-nothing", "A 16-bit bitmap without -gT is invisible on the DS."},
        {"grit-tile-order", "-tc also transposes the tiles inside each frame."},
        {"sheet-size", "A sheet's picture has another size than its JSON says."},
        {"frame-order", "A sheet's frames are not in the order of their numbers."},
        {"tag-range", "A sheet's tag names frames that the sheet does not have."},
        {"absent-source", "The color, index or slice of a layer or a point is in no frame."},
        {"unused-option", "An option does not apply to this kind of input."},
        {"clipped", "Part of a layer lies outside its frame and is cut off."},
        {"stale-mask", "A mask image has pixels where its art has none.", false},
    };
    return rules;
}

} // namespace hitmask
