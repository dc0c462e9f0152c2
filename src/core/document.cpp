#include "hitmask/core/document.hpp"

#include <algorithm>

namespace hitmask {

const SliceKey *Slice::key_at(int frame) const {
    const auto after = std::partition_point(keys.begin(), keys.end(),
                                            [frame](const SliceKey &key) { return key.frame <= frame; });
    return after == keys.begin() || after[-1].bounds.empty() ? nullptr : &after[-1];
}

} // namespace hitmask
