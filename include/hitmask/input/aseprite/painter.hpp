// Draws the frames of an .aseprite file.
#pragma once

#include "hitmask/core/image.hpp"
#include "hitmask/input/aseprite/file.hpp"

namespace hitmask::aseprite {

// Whether the layers include the background layer, on which the transparent index is a color.
bool has_background(const File &file, const LayerSet &layers);

enum class Look {
    shown,   // as the editor shows the layers
    painted, // every pixel that has any paint is opaque, whatever its own, its cel's or its layer's opacity
};

class Painter {
public:
    // `file` must outlive the painter.
    explicit Painter(const File &file);

    // The picture of an indexed file has indices and, if anything in it is translucent, colors too.
    Image draw(std::size_t frame, const LayerSet &layers, Look look) const;
    // The pixels that draw() goes through.
    std::int64_t cost(std::size_t frame, const LayerSet &layers) const;

private:
    struct Job;

    void draw_indices(const Job &job, Image &image) const;
    void draw_colors(const Job &job, std::optional<std::size_t> group, std::vector<Rgba> &canvas) const;
    void draw_cel(const Job &job, const Cel &cel, std::vector<Rgba> &canvas) const;
    // Calls visit(offset in the canvas, the pixel's bytes) for each of the cel's pixels inside the canvas.
    template <typename Visit>
    void visit_pixels(const Job &job, const Cel &cel, const Visit &visit) const;
    template <typename Visit>
    void visit_tiles(const Cel &cel, const Place &place, const Visit &visit) const;

    const File &file_;
    std::map<std::uint32_t, std::vector<std::uint8_t>> tile_pixels_; // by tileset
};

} // namespace hitmask::aseprite
