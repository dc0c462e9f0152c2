// The mask images of an animation, whose frames are separate pictures.
#pragma once

#include "hitmask/core/document.hpp"
#include "hitmask/input/aseprite/animation.hpp"
#include "hitmask/input/input.hpp"

#include <map>
#include <memory>
#include <string>

namespace hitmask::aseprite {

// A mask image is one picture for all frames, a grid with a picture for each, or an animation of as many.
class MaskImages {
public:
    MaskImages(const File &art, const Input &input) : art_(art), input_(input) {}

    Image frame_of(const std::string &file, std::size_t frame);

private:
    struct Loaded {
        std::unique_ptr<Animation> animation; // or else
        Image grid;
    };

    Loaded load(const std::string &file);

    const File &art_;
    const Input &input_;
    std::map<std::string, Loaded> loaded_;
    std::int64_t pixels_ = 0;
};

} // namespace hitmask::aseprite
