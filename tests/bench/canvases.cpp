// Drawing into a canvas, and reading a shape out as rectangles, in ARM9 instructions.
#include "measures.hpp"

#include <fmt/format.h>

namespace hitmask::bench {
namespace {

class Canvases {
public:
    Canvases(const Suite &suite, Report &report) : suite_(suite), report_(report) {}

    void run() {
        for (const Workload &workload : suite_.classes[3].workloads)
            if (workload.kind != "flight") strokes(workload);
        rectangles("a room of 256x192", {room({256, 192})});
        rectangles("a room of 1024x512", {room({1024, 512})});
        rectangles("small sprites", suite_.classes[0].masks);
        rectangles("the level", {suite_.classes[3].masks[0]});
        print_table(
            "Canvases and rectangles: instructions, beside a plain bitmask or hmk_get_spans on each row",
            rows_);
    }

private:
    static Mask room(Size size) {
        Mask walls = inverted(Mask(size));
        walls.fill({8, 8, size.w - 16, size.h - 16}, false);
        return walls;
    }

    double count(const char *function, std::initializer_list<std::int64_t> arguments) {
        return static_cast<double>(cpu_.call(function, arguments).instructions);
    }

    void add(const std::string &name, double own, double plain) {
        rows_.push_back({name, fmt::format("{:.0f}", own), fmt::format("{:.0f}", plain)});
        report_.guard(name, own);
    }

    // The level's sprites are the brushes. A plain bitmask draws at the cost at which it erases.
    void strokes(const Workload &workload) {
        constexpr int times = 100; // few enough to leave most of the level as it was
        const std::vector<Mask> &masks = suite_.classes[3].masks;
        const Uploaded shapes(cpu_, masks);
        const std::uint32_t bytes = cpu_.call("hmk_canvas_size", {shapes.frame(0)}).result;
        const std::uint32_t scratch = cpu_.put(std::vector<char>(bytes));
        const std::uint32_t canvas = cpu_.put(std::vector<hmk_canvas>(1));
        const std::uint32_t bitmask = cpu_.put(bitmask_of(masks[0]));
        for (const char *function : {"hmk_canvas_erase", "hmk_canvas_draw"}) {
            cpu_.call("hmk_canvas_init", {canvas, shapes.frame(0), scratch, bytes});
            double own = 0;
            double plain = 0;
            int done = 0;
            for (const Query &q : workload.queries) {
                const Rect place{q.dx, q.dy, masks[q.b].width(), masks[q.b].height()};
                if (q.a != 0 || intersection(place, masks[0].frame()) != place) continue;
                own += count(function, {canvas, shapes.frame(q.b), q.dx, q.dy});
                plain += count("plain_erase", {bitmask, cpu_.put(bitmask_of(masks[q.b])), q.dx, q.dy});
                if (++done == times) break;
            }
            add(fmt::format("{}, a sprite on the level, {}", function, workload.kind), own / done,
                plain / done);
        }
    }

    void rectangles(const std::string &name, const std::vector<Mask> &masks) {
        constexpr int capacity = 4096;
        const Uploaded shapes(cpu_, masks);
        const std::uint32_t rects = cpu_.put(std::vector<hmk_rect>(capacity));
        const int frames = static_cast<int>(masks.size());
        double own = 0;
        double plain = 0;
        for (int i = 0; i < frames; ++i) {
            own += count("hmk_get_rects", {shapes.frame(i), rects, capacity});
            plain += count("plain_spans", {shapes.frame(i)});
        }
        add("hmk_get_rects, " + name, own / frames, plain / frames);
    }

    const Suite &suite_;
    Report &report_;
    Arm9 cpu_{ARM_PROGRAMS "/arm.elf"};
    std::vector<Row> rows_{{"Call", "hitmask", "Peer"}};
};

void measure_canvases(const Suite &suite, Report &report) {
    Canvases(suite, report).run();
}

const Part canvases_part("canvases", Kind::counted, measure_canvases);

} // namespace
} // namespace hitmask::bench
