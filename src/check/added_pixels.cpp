#include "hitmask/check/added_pixels.hpp"

#include <fmt/core.h>

#include <map>

namespace hitmask {

void sum_added_pixels(const Sprites &sprites, const BlobView &blob, Diagnostics &diagnostics) {
    const auto is_note = [](const Diagnostic &d) {
        return d.rule == "added-pixels" && d.severity == Severity::note;
    };
    struct Sum {
        int shapes = 0;
        std::int64_t pixels = 0;
    };
    std::map<std::string, Sum> sums;
    for (const Diagnostic &diagnostic : diagnostics)
        if (is_note(diagnostic)) ++sums[diagnostic.file].shapes;
    std::erase_if(sums, [](const auto &entry) { return entry.second.shapes == 1; });
    std::erase_if(diagnostics, [&](const Diagnostic &d) { return is_note(d) && sums.contains(d.file); });

    int index = 0;
    for (const Frame &frame : sprites.frames) {
        if (const auto sum = sums.find(frame.file); sum != sums.end()) {
            int layer = 0;
            for (const Mask &mask : frame.masks)
                sum->second.pixels += pixel_count(blob.shape(index, layer++)) - mask.count();
        }
        ++index;
    }
    for (const auto &[file, sum] : sums)
        diagnostics.push_back(
            {Severity::note, file,
             fmt::format("{} inexact shapes add {} pixels that the art doesn't have; --shape auto is exact",
                         sum.shapes, sum.pixels),
             "added-pixels"});
}

} // namespace hitmask
