// An .aseprite file that is ready to be drawn.
#pragma once

#include "hitmask/input/aseprite/painter.hpp"

namespace hitmask::aseprite {

// Linked cels and tiles let a small file ask for any amount of drawing, so there is a limit to it.
inline constexpr std::int64_t max_drawn_pixels = std::int64_t{1} << 30;

class Animation {
public:
    // `hidden` is what --hide names.
    Animation(std::vector<std::uint8_t> bytes, const std::string &name,
              const std::vector<std::string> &hidden);
    Animation(const Animation &) = delete;
    Animation &operator=(const Animation &) = delete;

    const File &file() const { return file_; }
    const LayerTree &tree() const { return tree_; }

    // The frame as the editor shows it.
    Image draw(std::size_t frame) const;
    // Whatever is painted on the layers of these names.
    Image draw_layers(const std::vector<std::string> &names, std::size_t frame);

    // Lets --transparent auto decide for all frames at once, as it does for an exported sheet.
    void find_backdrop();

private:
    // Counts the work of drawing these layers in every frame, and fails if the total is past the limit.
    void plan(const LayerSet &layers);

    std::vector<std::uint8_t> bytes_;
    File file_;
    LayerTree tree_;
    Painter painter_;
    LayerSet visible_;
    std::map<std::vector<std::string>, LayerSet> picked_;
    Backdrop backdrop_ = Backdrop::unknown;
    std::int64_t planned_pixels_ = 0;
};

} // namespace hitmask::aseprite
