// What the parts that count ARM9 instructions share.
#pragma once

#include "arm9.hpp"
#include "parts.hpp"

namespace hitmask::bench {

// A blob in the emulator's memory.
class Uploaded {
public:
    Uploaded(Arm9 &cpu, const std::vector<Mask> &masks, ShapeKind kind = ShapeKind::automatic,
             const EncodeOptions &options = {})
        : compiled_(compile(sprites_of(masks, kind), options)), base_(cpu.put(compiled_->words)) {}

    std::uint32_t frame(int index, unsigned flips = 0) const {
        return address_of(hmk_flip(hmk_frame(&compiled_->set, index), flips).view);
    }
    std::uint32_t pair(int index) const { return address_of(hmk_get_pair(&compiled_->set, index).table); }

private:
    std::uint32_t address_of(const hmk_word *word) const {
        return base_ + 4 * static_cast<std::uint32_t>(word - compiled_->words.data());
    }

    std::shared_ptr<const Compiled> compiled_;
    std::uint32_t base_;
};

} // namespace hitmask::bench
