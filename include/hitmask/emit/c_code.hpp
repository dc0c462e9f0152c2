// Headers and sources, for C99 and C++.
#pragma once

#include "hitmask/blob/blob_view.hpp"
#include "hitmask/core/blob.hpp"

#include <span>
#include <string>
#include <vector>

namespace hitmask {

// What a set adds to a program.
struct CUnit {
    struct Object {
        std::string declaration; // "const hmk_set hero_hit"
        std::string value;
        bool is_private = false;
    };
    std::string includes;
    std::string types;
    std::vector<Object> objects;
};

// The blob's words and an hmk_set.
CUnit runtime_unit(const std::string &name, const BlobView &blob, const std::vector<Landmark> &landmarks);
// Arrays of rectangles for `box` and `rects` layers, and of spans for the rest. `sources`, the frames that
// the blob was made from, add arrays of their outlines and pieces.
CUnit plain_unit(const std::string &name, const BlobView &blob, const std::vector<Layer> &layers,
                 std::span<const Frame> sources = {});

// A #define for each name, and for the size of each family of the sprites' points. Throws an asset failure
// for `file` if two names give one constant.
std::string c_constants(const std::string &name, const BlobView &blob, const Sprites &sprites,
                        const std::string &file);

// A header with the data, or with declarations for c_source's.
enum class Linkage { internal, external };
std::string c_header(const std::string &name, const CUnit &unit, const std::string &constants,
                     Linkage linkage);
std::string c_source(const CUnit &unit);

} // namespace hitmask
