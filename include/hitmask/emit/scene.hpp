// What a preview shows of one frame, whether as a picture or as a page.
#pragma once

#include "hitmask/core/mask.hpp"
#include "hitmask/emit/preview.hpp"

#include <map>
#include <span>
#include <vector>

namespace hitmask {

// Coordinates count from the frame's corner; the masks cover `area`.
struct Scene {
    struct Shape {
        Mask pixels;
        Mask added;              // solid, but not in the layer's source
        std::vector<Rect> edges; // lines between pixels: their width or their height is 0
    };

    Rect area;
    std::span<const Rgba> art; // covers the frame, or is empty
    std::vector<Shape> shapes;
    std::vector<Point> marked_pixels;
    bool has_warning = false;
};

// The frame, its shapes, its points and its origin.
Rect scene_area(const BlobView &blob, int frame);

// Sorts an asset's diagnostics by frame once, and makes its scenes one at a time.
class Scenes {
public:
    explicit Scenes(const PreviewAsset &asset);
    Scene make(int frame) const;

private:
    const PreviewAsset &asset_;
    std::map<std::pair<std::string, int>, std::vector<std::optional<Point>>> warnings_; // by file and frame
};

// At most 8, and less for large frames.
int natural_scale(const BlobView &blob);

Rgba layer_color(int layer);
Rgba point_color(int point);
inline constexpr Rgba added_color{255, 40, 60, 255};
inline constexpr Rgba warning_color{255, 214, 0, 255};

} // namespace hitmask
