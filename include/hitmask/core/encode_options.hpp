// How masks become a blob.
#pragma once

#include <string>
#include <vector>

namespace hitmask {

enum class RectMethod { greedy, minimal, cover };
enum class Optimize { speed, size, balanced };

// Two frames, each by its number or its name.
struct PairRequest {
    std::string a;
    std::string b;
};

struct EncodeOptions {
    RectMethod rects = RectMethod::greedy;
    Optimize optimize = Optimize::speed;
    bool bake_flip_x = false;
    bool bake_flip_y = false;
    int rotations = 1; // frames made from each frame, evenly around the circle
    std::vector<PairRequest> pairs;
    bool strip_names = false; // leave the names out of the blob
};

} // namespace hitmask
