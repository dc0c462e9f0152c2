#pragma once

#include "arm9.hpp"
#include "report.hpp"
#include "suite.hpp"

namespace hitmask::bench {

// These repeat exactly.
void measure_arm9_overlap(const Suite &suite, Report &report);
void measure_arm9_shapes(const Suite &suite, Report &report);
void measure_arm9_queries(const Suite &suite, Report &report);
void measure_sizes(const Suite &suite, Report &report);

// These are times.
void measure_x86(const Suite &suite, Report &report);
void measure_compiler(Report &report);
void measure_scaling();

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
