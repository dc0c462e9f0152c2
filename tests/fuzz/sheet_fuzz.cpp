#include "hitmask/input/sheet/sheet.hpp"
#include "hitmask/mask/layers.hpp"
#include "hitmask/mask/styles.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    using namespace hitmask;
    Diagnostics diagnostics;
    const FileReport report{"fuzz.json", diagnostics};
    InputOptions options;
    options.keep_art = true;
    options.style.union_of = UnionOf::tag;
    if (size % 2 == 0) options.origin.point = "pivot";
    try {
        const Sheet sheet = read_sheet(parse_json({data, size}, report.file), report);
        for (const Cut &cut : sheet.layout.cuts)
            if (cut.size.area() > 1 << 14) return 0; // large frames only slow the search

        const auto page = [&](std::size_t number) {
            Art art{"fuzz.png", {}, Mask({70, 20})};
            art.drawn.fill({1, 1, 66, 17});
            art.image.size = art.drawn.size();
            art.image.colors.resize(static_cast<std::size_t>(art.image.size.area()));
            check_page(sheet, number, art.image.size, report);
            return art;
        };
        Sprites sprites = make_frames({sheet.layout, page}, {}, options, {1}, report);
        set_origins(sprites, options);
        apply_styles(sprites, options, {1}, diagnostics);
    } catch (const Failure &) {
        // A refusal is a right answer.
    }
    return 0;
}
