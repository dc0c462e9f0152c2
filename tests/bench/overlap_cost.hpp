// Runs the benchmark's overlap queries on the emulated ARM9.
#pragma once

#include "measures.hpp"

#include <cstddef>
#include <functional>

namespace hitmask::bench {

struct Cost {
    double instructions = 0;
    double data_lines = 0;
    double code_lines = 0;
    double most = 0;
    double stack = 0;
};

using RunQuery = std::function<ArmCall(const Query &)>;

// The mean over the records whose index i has i / 16 % spacing == 0. An exact shape's answers are checked.
Cost mean_cost(const Workload &workload, const RunQuery &run, bool exact = true, std::size_t spacing = 8);

// How masks are compiled.
struct Recipe {
    ShapeKind kind = ShapeKind::automatic;
    EncodeOptions options;
};

// With `flips`, b is compiled mirrored and flipped back, so the scene and its answers stay the same.
RunQuery with_shapes(Arm9 &cpu, const Group &group, const Recipe &a, const Recipe &b, unsigned flips = 0);

// `function` takes two plain bitmasks.
RunQuery with_bitmasks(Arm9 &cpu, const Group &group, const char *function);

} // namespace hitmask::bench
