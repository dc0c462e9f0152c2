#include "hitmask/check/budgets.hpp"

#include "hitmask/blob/unpack.hpp"
#include "hitmask/core/rules/art.hpp"

#include <fmt/format.h>

#include <utility>

namespace hitmask {

void check_budgets(const BlobView &blob, const std::string &file, const Locate &locate,
                   const CheckOptions &options, Diagnostics &diagnostics) {
    const auto hold = [&](Diagnostic at, const Rule &rule, std::size_t used, std::int64_t budget,
                          const char *form) {
        if (std::cmp_less_equal(used, budget)) return;
        at.severity = Severity::warning;
        at.rule = rule.name;
        at.message = fmt::format(fmt::runtime(form), used, budget);
        diagnostics.push_back(std::move(at));
    };
    if (options.max_bytes)
        hold({Severity::warning, file, "", ""}, rules::max_bytes, blob.size(), *options.max_bytes,
             "the blob has {} bytes, and the budget is {}; try --optimize size or a simpler --shape");
    for (int frame = 0; frame < blob.count(HMK_FRAMES); ++frame) {
        for (int layer = 0; layer < blob.count(HMK_LAYERS); ++layer) {
            const hmk_shape shape = blob.shape(frame, layer);
            if (options.max_rects)
                hold(
                    locate(frame, layer), rules::max_rects,
                    static_cast<std::size_t>(hmk_get_rects(shape, nullptr, 0)), *options.max_rects,
                    "the shape is {} rectangles, and the budget is {}; try --shape rects with --rects cover");
            if (options.max_spans)
                hold(locate(frame, layer), rules::max_spans, all_spans(shape).size(), *options.max_spans,
                     "the shape is {} spans, and the budget is {}; try --fill-holes or --shape rows");
        }
    }
}

} // namespace hitmask
