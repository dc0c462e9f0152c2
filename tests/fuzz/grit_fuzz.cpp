#include "hitmask/core/cut.hpp"
#include "hitmask/input/grit/grit.hpp"

namespace {

using namespace hitmask;

// One with a palette, one with gray levels and one with true colors.
std::vector<Image> pictures() {
    std::vector<Image> images(3);
    for (std::uint8_t i = 0; i < 24; ++i) {
        const auto level = static_cast<std::uint8_t>(i % 6 * 51);
        images[0].palette.push_back({255, level, 255, level});
        images[0].indices.push_back(i);
        images[2].colors.push_back({level, 0, level, 255});
    }
    images[1] = images[0];
    images[1].gray_ramp = true;
    for (Image &image : images)
        image.size = {8, 3};
    return images;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    static const std::vector<Image> images = pictures();
    for (const Image &image : images) {
        Diagnostics diagnostics;
        const FileReport report{"fuzz.png", diagnostics};
        try {
            GritFlags flags(diagnostics);
            flags.add_file({data, size}, "fuzz.grit");
            const Grid grid = grit_grid(flags, grit_area(flags, image.size));
            Art art{report.file, image, {}};
            if (grid.area.size().area() > 1 << 16) continue; // large frames only slow the search
            const GritJob job{flags, grid.area,
                              flags.makes_tiles() ? plan_grit_map(flags, grid.area) : std::nullopt,
                              size % 2 == 0};
            draw_as_grit(art, run_grit(image, job, std::nullopt, report), job, report);
            for (const Cut &cut : cut_grid(grid, report))
                cut_art(image, cut, cut_mask(art.drawn, cut, art.padding_drawn));
        } catch (const Failure &) {
            // A refusal is a right answer.
        }
    }
    return 0;
}
