// What a preview shows of one frame or of a whole tileset, whether as a picture or as a page.
#pragma once

#include "hitmask/core/mask.hpp"
#include "hitmask/emit/preview.hpp"

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <vector>

namespace hitmask {

// Coordinates count from the frame's corner; the masks cover `area`.
struct Scene {
    struct Shape {
        Mask pixels;
        Mask added;              // solid, but not in the layer's source
        std::vector<Rect> parts; // the rectangles or spans that it is stored as, unless they are too many
        Polygons polygons;
    };
    struct NamedPoint {
        int index = 0;
        Point at;
    };
    struct Tile {
        Rect place;
        int frame = 0;
    };

    Size size;
    Rect area;
    Point origin;
    std::span<const Rgba> art;                  // covers the frame, or is empty
    std::unique_ptr<std::vector<Rgba>> own_art; // where that is no frame's
    std::vector<Shape> shapes;
    std::vector<NamedPoint> points;
    std::vector<Tile> tiles;
    std::vector<Point> marked_pixels;
    bool has_warning = false;

    // The art's color at a pixel of the frame, faded where no layer collides.
    Rgba shown_art(Point pixel) const;
    // What a layer lays over a pixel. The first leaves drawn art as it is, and is seen by its edge.
    Rgba tint(std::size_t layer, Point pixel) const;
    // Visits the lines between a layer's solid and clear pixels. Their width or their height is 0.
    void for_each_edge(std::size_t layer, const std::function<void(Rect)> &visit) const;
};

// The frame, its shapes and its points.
Rect scene_area(const BlobView &blob, int frame);

// The size of a tileset's picture, if the asset can be shown as that.
std::optional<Size> arranged_size(const PreviewAsset &asset);

// Sorts an asset's diagnostics by frame once, and makes its scenes one at a time.
class Scenes {
public:
    explicit Scenes(const PreviewAsset &asset);
    Scene make(int frame) const;
    // Each tile where the tileset's picture has it. It needs an arranged_size.
    Scene arrange() const;

private:
    const PreviewAsset &asset_;
    std::map<std::pair<std::string, int>, std::vector<std::optional<Point>>> warnings_; // by file and frame
};

// At most 8, and less for large frames.
int natural_scale(const BlobView &blob);
int natural_scale(Size picture);

// Below this, a line with a dark one on each side would hide the pixels.
inline constexpr int least_cased_scale = 3;
// And below this many pixels, its number would hide a tile.
inline constexpr int least_numbered_side = 24;

Rgba layer_color(int layer);
Rgba point_color(int point);
// A map's coin, for the coin_2 and coin_3 that follow it. They share its color and its entry in the key.
int first_of_family(const PreviewAsset &asset, int point);
inline constexpr Rgba added_color{255, 40, 60, 255};
inline constexpr Rgba warning_color{255, 214, 0, 255};

inline Rgba faded(Rgba color, int alpha) {
    return {color.r, color.g, color.b, static_cast<std::uint8_t>(alpha)};
}

} // namespace hitmask
