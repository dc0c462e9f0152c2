// What a game asks of its level every frame: the shared workloads, or made-up ones of the same kinds.
#pragma once

#include "suite.hpp"

#include <map>
#include <string>
#include <vector>

namespace hitmask::bench {

// p and q are the size, the radius, the side and limit, or the move.
struct LevelCall {
    int body = 0;
    int x = 0, y = 0;
    int p = 0, q = 0;
};

struct LevelScene {
    Mask level;
    std::vector<Mask> bodies;
    std::map<std::string, std::vector<LevelCall>> calls; // by workload
};

inline constexpr Size walking_box{16, 32}; // the body of move-box

// The suite's level. Only the sample art's workloads are made up, with `calls` each.
LevelScene scene_of(const Suite &suite, int calls);
LevelScene made_up_scene(const Mask &level, const std::vector<Mask> &bodies, int calls);

// Floors of rolling hills, so that few tiles are full.
Mask level_of_slopes(Size size);
// Thin ledges, for a one-way layer.
Mask ledges(Size size);

} // namespace hitmask::bench
