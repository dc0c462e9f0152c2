#include "hitmask/core/document.hpp"

#include <algorithm>

namespace hitmask {

const SliceKey *Slice::key_at(const EditorPlace &place) const {
    if (file && *file != place.file) return nullptr;
    const auto after = std::partition_point(
        keys.begin(), keys.end(), [&place](const SliceKey &key) { return key.frame <= place.frame; });
    return after == keys.begin() || after[-1].bounds.empty() ? nullptr : &after[-1];
}

} // namespace hitmask
