// Turned shapes in ARM9 instructions, beside the pixel loops that a game would have instead.
#include "measures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <functional>
#include <stdexcept>

namespace hitmask::bench {
namespace {

// Masks are numbers in their group. a is at (0, 0).
struct Turn {
    int mask = 0;
    int angle = 0;
    int scale = 256;
};

struct Meeting {
    Turn a;
    Turn b;
    Point at;
};

std::ifstream shared_workload(const std::string &name) {
    std::ifstream file(HITMASK_SHARED_DATA "/bench/calls/" + name + ".tsv");
    std::string heading;
    if (!std::getline(file, heading)) throw std::runtime_error("cannot read the workload " + name);
    return file;
}

class Rotation {
public:
    Rotation(const Suite &suite, Report &report)
        : suite_(suite), report_(report), scratch_(cpu_.put(std::vector<std::uint32_t>(scratch_bytes / 4))),
          out_(cpu_.put(std::vector<std::uint32_t>(1))) {}

    void run() {
        const Group &small = suite_.classes[0];
        const std::vector<Turn> turns = suite_.is_shared ? shared_turns() : any_turns(small, 96);
        const std::vector<Meeting> meetings = suite_.is_shared ? shared_meetings() : any_meetings(small, 300);
        const Art art = upload(small.masks);
        report_.at_most("hmk_transform, 32x32", transforms("hmk_transform, small", art, turns, false), 5000,
                        " instructions");
        transforms("hmk_transform, small at double size", art, turns, true);
        transforms("hmk_turn, small", art, turns, false, "hmk_turn");
        report_.at_most("hmk_overlap_affine, two 32x32", overlaps("hmk_overlap_affine, small", art, meetings),
                        750, " instructions");
        overlaps("hmk_overlap_turned, small", art, meetings, "hmk_overlap_turned");
        for (const auto &[name, kind] :
             {std::pair("spans", ShapeKind::spans), std::pair("rects", ShapeKind::rects),
              std::pair("box", ShapeKind::box), std::pair("circle", ShapeKind::circle)})
            both(fmt::format("small as {}", name), small, upload(small.masks, kind));
        for (const Group *group : {&suite_.classes[1], &suite_.classes[4]})
            both(group->name, *group, upload(group->masks));
        on_the_level();
        far_bullets();
        report_.at_most("The stack of a turned shape's calls", most_stack_, 1024, " bytes");
        report_.guard("stack", most_stack_);
        print_table("Turned shapes: instructions", rows_);
    }

private:
    static constexpr int scratch_bytes = 65536;

    struct Art {
        Uploaded blob;
        std::vector<std::uint32_t> bitmasks;
        bool is_exact = true;
    };

    Art upload(const std::vector<Mask> &masks, ShapeKind kind = ShapeKind::automatic) {
        EncodeOptions options;
        options.bake_flip_x = options.bake_flip_y = true;
        Art art{
            Uploaded(cpu_, masks, kind, options), {}, kind != ShapeKind::box && kind != ShapeKind::circle};
        for (const Mask &mask : masks)
            art.bitmasks.push_back(cpu_.put(bitmask_of(mask)));
        return art;
    }

    static std::vector<Turn> shared_turns() {
        std::vector<Turn> turns;
        std::ifstream file = shared_workload("transform");
        for (Turn t; file >> t.mask >> t.angle >> t.scale;)
            turns.push_back(t);
        return turns;
    }

    static std::vector<Meeting> shared_meetings() {
        std::vector<Meeting> meetings;
        std::ifstream file = shared_workload("affine");
        for (Meeting m; file >> m.a.mask >> m.a.angle >> m.b.mask >> m.b.angle >> m.at.x >> m.at.y;)
            meetings.push_back(m);
        return meetings;
    }

    Turn any_turn(const Group &group, int scale = 256) {
        return {random_.between(0, static_cast<int>(group.masks.size()) - 1), random_.between(0, 32767),
                scale};
    }

    std::vector<Turn> any_turns(const Group &group, int count) {
        const int scales[] = {192, 256, 384};
        std::vector<Turn> turns;
        while (std::ssize(turns) < count)
            turns.push_back(any_turn(group, scales[turns.size() % 3]));
        return turns;
    }

    // The frames overlap.
    std::vector<Meeting> any_meetings(const Group &group, int count) {
        std::vector<Meeting> meetings;
        while (std::ssize(meetings) < count) {
            const Turn a = any_turn(group);
            const Turn b = any_turn(group);
            const Size a_size = group.masks[a.mask].size();
            const Size b_size = group.masks[b.mask].size();
            meetings.push_back(
                {a,
                 b,
                 {random_.between(1 - b_size.w, a_size.w - 1), random_.between(1 - b_size.h, a_size.h - 1)}});
        }
        return meetings;
    }

    std::uint32_t matrix(Turn turn, bool double_size = false) {
        const hmk_affine m = hmk_rotate_scale(turn.angle, turn.scale, turn.scale, double_size);
        return cpu_.put(&m, sizeof m);
    }

    // `run` gives the instructions of one call, and of the peer's.
    double add_row(const std::string &name, std::size_t calls,
                   const std::function<std::pair<std::uint64_t, std::uint64_t>(std::size_t)> &run) {
        double own = 0;
        double peer = 0;
        for (std::size_t i = 0; i < calls; ++i) {
            const auto [one, other] = run(i);
            own += static_cast<double>(one) / static_cast<double>(calls);
            peer += static_cast<double>(other) / static_cast<double>(calls);
        }
        rows_.push_back({name, fmt::format("{:.0f}", own), fmt::format("{:.0f}", peer),
                         fmt::format("{:.1f}x", peer / own)});
        report_.guard(name, own);
        return own;
    }

    double transforms(const std::string &name, const Art &art, const std::vector<Turn> &turns,
                      bool double_size, const char *function = "hmk_transform") {
        return add_row(name, turns.size(), [&](std::size_t i) {
            const std::uint32_t m = matrix(turns[i], double_size);
            const ArmCall own =
                cpu_.call(function, {out_, art.blob.frame(turns[i].mask), m, scratch_, scratch_bytes});
            most_stack_ = std::max(most_stack_, own.stack_bytes);
            if (own.result != HMK_OK) throw std::runtime_error(name + " failed");
            return std::pair(
                own.instructions,
                cpu_.call("peer_transform", {art.bitmasks[turns[i].mask], m, scratch_}).instructions);
        });
    }

    // The matrices may be 0.
    std::pair<std::uint64_t, std::uint64_t> overlap(const char *function, const Art &art, int a,
                                                    std::uint32_t am, int b, std::uint32_t bm, Point at) {
        const ArmCall own =
            cpu_.call(function, {art.blob.frame(a), 0, 0, am, art.blob.frame(b), at.x, at.y, bm});
        const ArmCall peer =
            cpu_.call("peer_overlap_affine", {art.bitmasks[a], am, art.bitmasks[b], bm, at.x, at.y});
        most_stack_ = std::max(most_stack_, own.stack_bytes);
        if (art.is_exact && own.result != peer.result)
            throw std::runtime_error(std::string(function) + " differs from the pixel loop");
        return {own.instructions, peer.instructions};
    }

    double overlaps(const std::string &name, const Art &art, const std::vector<Meeting> &meetings,
                    const char *function = "hmk_overlap_affine") {
        return add_row(name, meetings.size(), [&](std::size_t i) {
            const auto &[a, b, at] = meetings[i];
            return overlap(function, art, a.mask, matrix(a), b.mask, matrix(b), at);
        });
    }

    void both(const std::string &name, const Group &group, const Art &art) {
        transforms("hmk_transform, " + name, art, any_turns(group, 24), false);
        overlaps("hmk_overlap_affine, " + name, art, any_meetings(group, 100));
    }

    void on_the_level() {
        const Group &level = suite_.classes[3];
        const Art art = upload(level.masks);
        for (const Workload &workload : level.workloads) {
            add_row("hmk_overlap_affine, on the level, " + workload.kind, 100, [&](std::size_t i) {
                const Query q = workload.queries[i * workload.queries.size() / 100];
                return overlap("hmk_overlap_affine", art, q.a, 0, q.b, matrix(any_turn(level)), {q.dx, q.dy});
            });
        }
    }

    void far_bullets() {
        const Art art = upload({draw(Style::blob, {32, 32}, random_), draw(Style::blob, {8, 8}, random_)});
        for (const char *function : {"hmk_overlap_affine", "hmk_overlap_turned"})
            add_row(fmt::format("{}, a far bullet", function), 4, [&](std::size_t i) {
                const Point far[] = {{-100, 20}, {100, 20}, {20, -100}, {20, 100}};
                return overlap(function, art, 0, matrix({0, 1000}, true), 1, 0, far[i]);
            });
    }

    Arm9 cpu_{ARM_PROGRAMS "/arm.elf"};
    Random random_{1};
    const Suite &suite_;
    Report &report_;
    std::uint32_t scratch_;
    std::uint32_t out_;
    std::uint32_t most_stack_ = 0;
    std::vector<Row> rows_{{"Query", "hitmask", "A pixel loop", "Speed"}};
};

void measure_rotation(const Suite &suite, Report &report) {
    Rotation(suite, report).run();
}

const Part rotation_part("rotation", Kind::counted, measure_rotation);

} // namespace
} // namespace hitmask::bench
