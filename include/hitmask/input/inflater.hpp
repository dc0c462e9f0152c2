// What the readers of deflated data share.
#pragma once

#include <libdeflate.h>

#include <cstddef>
#include <memory>
#include <new>

namespace hitmask {

// Deflate can do no better, so shorter data is refused before any memory is taken for its result.
inline constexpr std::size_t best_deflate_ratio = 1032;

using Inflater = std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)>;

inline Inflater make_inflater() {
    Inflater inflater(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!inflater) throw std::bad_alloc();
    return inflater;
}

} // namespace hitmask
