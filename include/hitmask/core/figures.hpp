// Encoded masks: what the encoders make and the serializer takes.
#pragma once

#include "hitmask/core/mask.hpp"
#include "hitmask/core/sprites.hpp"

#include <hitmask_format.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace hitmask {

using Words = std::vector<std::uint32_t>;

struct Payload {
    hmki_encoding encoding = HMKI_EMPTY;
    Words body;
};

// The pixels that a shape stands for, which an inexact one adds to.
struct Silhouette {
    Point corner; // counted from the trimmed mask's; only a circle's is not (0, 0)
    Mask pixels;
};

// How a figure is read in one of the four flips: which of its payloads, and how that is mirrored.
struct Reading {
    std::size_t payload = 0;
    unsigned flips = 0;
};

struct Figure {
    std::size_t first_use = 0; // an index of Figures::uses
    Silhouette silhouette;     // as its first use has it
    std::int64_t added_pixels = 0;
    std::vector<Payload> payloads; // more than one only with baked flips
    std::array<Reading, 4> readings;
};

struct Use {
    std::size_t figure = 0;
    unsigned flips = 0;
    Rect box; // the silhouette's, from the frame's corner; one pixel for an empty mask
};

struct PairTable {
    std::string name;
    Words words;
};

struct Figures {
    std::vector<Figure> figures;
    std::vector<Use> uses; // frame by frame, then layer by layer
    std::vector<PairTable> pairs;
};

// Fails if a blob of this many words would be past the limit.
void check_blob_size(const Sprites &sprites, std::size_t words);

Mask flipped(const Mask &mask, unsigned flips);
Rect flipped(Rect rect, unsigned flips, Size within);

// "bits", "rects" and so on: its name in docs/format.md.
const char *encoding_name(hmki_encoding encoding);

} // namespace hitmask
