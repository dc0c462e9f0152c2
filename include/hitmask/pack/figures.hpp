// Finds the masks that are equal or mirror images once trimmed, and encodes each such figure once.
#pragma once

#include "hitmask/core/parallel.hpp"
#include "hitmask/encode/payload.hpp"

#include <array>
#include <cstddef>
#include <vector>

namespace hitmask {

// How a figure is read in one of the four flips: which of its payloads, and how that is mirrored.
struct Reading {
    std::size_t payload = 0;
    unsigned flips = 0;
};

struct Figure {
    std::size_t first_use = 0; // an index of Figures::uses
    Outline outline;           // as its first use has it
    std::int64_t added_pixels = 0;
    std::vector<Payload> payloads; // more than one only with baked flips
    std::array<Reading, 4> readings;
};

struct Use {
    std::size_t figure = 0;
    unsigned flips = 0;
    Rect box; // the outline's, from the frame's corner; one pixel for an empty mask
};

struct Figures {
    std::vector<Figure> figures;
    std::vector<Use> uses; // frame by frame, then layer by layer
};

Figures find_figures(const Sprites &sprites, const EncodeOptions &options, Threads threads);

// Fails if a blob of this many words would be past the limit.
void check_blob_size(const Sprites &sprites, std::size_t words);

Mask flipped(const Mask &mask, unsigned flips);
Rect flipped(Rect rect, unsigned flips, Size within);

} // namespace hitmask
