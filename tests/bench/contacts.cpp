// hmk_overlap_area, hmk_get_contact and hmk_separate in ARM9 instructions.
#include "measures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <sstream>

namespace hitmask::bench {
namespace {

struct Known {
    double pygame = 0;
    double target = 0;
};

// The shared benchmark's figures for a workload; 0 where it has none.
Known known_figures(const Suite &suite, const std::string &workload, const std::string &group) {
    std::ifstream file(suite.is_shared ? HITMASK_SHARED_DATA "/bench/calls/targets.tsv" : "");
    const std::string key = fmt::format("{}\t{}\t", workload, group);
    Known known;
    for (std::string line; std::getline(file, line);) {
        double first_release = 0;
        if (line.starts_with(key))
            std::istringstream(line.substr(key.size())) >> first_release >> known.pygame >> known.target;
    }
    return known;
}

std::string whole(double count) {
    return count == 0 ? "" : fmt::format("{:.0f}", count);
}

struct Cost {
    double own = 0;
    double plain = 0;
};

// One class of masks in the emulator, as shapes and as plain bitmasks.
class Scene {
public:
    Scene(Arm9 &cpu, const Group &group, ShapeKind kind = ShapeKind::automatic, unsigned flips = 0)
        : cpu_(cpu), shapes_(cpu, group.masks, kind),
          mirrored_(cpu, flips == 0 ? std::vector{Mask({1, 1})} : mirrored(group.masks), kind), flips_(flips),
          out_(cpu.put(std::vector<hmk_contact>(1))) {
        for (const Mask &mask : group.masks)
            bitmasks_.push_back(cpu.put(bitmask_of(mask)));
    }

    Cost area(const std::vector<Query> &queries) {
        return mean(queries, [&](const Query &q) {
            return std::pair{cpu_.call("probe_area", {shapes_.frame(q.a), second(q), q.dx, q.dy}),
                             cpu_.call("plain_area", {bitmasks_[q.a], bitmasks_[q.b], q.dx, q.dy})};
        });
    }

    Cost contact(const std::vector<Query> &hits) {
        return mean(hits, [&](const Query &q) {
            ArmCall own =
                cpu_.call("hmk_get_contact", {shapes_.frame(q.a), 0, 0, second(q), q.dx, q.dy, out_});
            own.result = cpu_.words_at(out_, 1)[0];
            return std::pair{own,
                             cpu_.call("plain_contact", {bitmasks_[q.a], bitmasks_[q.b], q.dx, q.dy, out_})};
        });
    }

    Cost separate(const std::vector<Query> &hits, int limit) {
        return mean(hits, [&](const Query &q) {
            ArmCall own =
                cpu_.call("hmk_separate", {shapes_.frame(q.a), 0, 0, second(q), q.dx, q.dy, limit, out_});
            const std::vector<std::uint32_t> push = cpu_.words_at(out_, 2);
            own.result = own.result != 0 ? push[0] * push[0] + push[1] * push[1] : limit * limit + 1;
            return std::pair{own,
                             cpu_.call("plain_separate", {shapes_.frame(q.a), second(q), q.dx, q.dy, limit})};
        });
    }

private:
    static std::vector<Mask> mirrored(std::vector<Mask> masks) {
        for (Mask &mask : masks)
            mask = mask.flipped_x();
        return masks;
    }

    std::uint32_t second(const Query &q) const {
        return (flips_ == 0 ? shapes_ : mirrored_).frame(q.b, flips_);
    }

    template <typename Calls>
    static Cost mean(const std::vector<Query> &queries, Calls calls) {
        Cost cost;
        for (const Query &query : queries) {
            const auto [own, plain] = calls(query);
            if (own.result != plain.result) throw std::runtime_error("a contact query and its peer disagree");
            cost.own += static_cast<double>(own.instructions) / static_cast<double>(queries.size());
            cost.plain += static_cast<double>(plain.instructions) / static_cast<double>(queries.size());
        }
        return cost;
    }

    Arm9 &cpu_;
    Uploaded shapes_;
    Uploaded mirrored_; // each mask's mirror image, which a query flips back
    unsigned flips_;
    std::uint32_t out_;
    std::vector<std::uint32_t> bitmasks_;
};

// Sixteen of every 1,024, since flights are interleaved by sixteen.
std::vector<Query> sample_of(const Workload &workload, bool only_hits = false) {
    std::vector<Query> sample;
    for (std::size_t i = 0; i < workload.queries.size(); ++i)
        if (i / 16 % 64 == 0 && (!only_hits || workload.queries[i].hit != 0))
            sample.push_back(workload.queries[i]);
    return sample;
}

class Contacts {
public:
    Contacts(const Suite &suite, Report &report) : suite_(suite), report_(report) {}

    void run() {
        for (const Group &group : suite_.classes)
            measure_class(group);
        if (!area_ratios_.empty()) {
            report_.at_least("hmk_overlap_area, mean against pygame", geometric_mean(area_ratios_), 3, "x");
            report_.at_least("hmk_overlap_area, the worst workload", std::ranges::min(area_ratios_), 1.25,
                             "x");
        }
        measure_other_shapes();
        measure_deep_pushes();
        print_table("Contacts: instructions, beside the same by hand", rows_);
    }

private:
    void add(const std::string &name, Cost cost, Known known = {}) {
        rows_.push_back({name, whole(cost.own), whole(cost.plain), whole(known.pygame), whole(known.target)});
        report_.guard(name, cost.own);
        if (known.target != 0) report_.at_most(name, cost.own, known.target, " instructions");
    }

    void measure_class(const Group &group) {
        Scene scene(cpu_, group);
        for (const Workload &workload : group.workloads) {
            const Cost cost = scene.area(sample_of(workload));
            const Known known = known_figures(suite_, "area-" + workload.kind, group.name);
            add(fmt::format("hmk_overlap_area, {} {}", group.name, workload.kind), cost, known);
            if (known.pygame != 0) area_ratios_.push_back(known.pygame / cost.own);
        }
        const std::vector<Query> grazes = sample_of(group.workloads[graze], true);
        add(fmt::format("hmk_get_contact, {} graze", group.name), scene.contact(grazes),
            known_figures(suite_, "contact", group.name));
        add(fmt::format("hmk_get_contact, {} random", group.name),
            scene.contact(sample_of(group.workloads[random], true)));
        add(fmt::format("hmk_separate, {} graze", group.name), scene.separate(grazes, 16));
    }

    void measure_other_shapes() {
        const Group &group = suite_.classes[0];
        const auto measure = [&](const char *name, Scene scene) {
            add(fmt::format("hmk_overlap_area, small graze, {}", name),
                scene.area(sample_of(group.workloads[graze])));
            add(fmt::format("hmk_get_contact, small graze, {}", name),
                scene.contact(sample_of(group.workloads[graze], true)));
        };
        measure("one mirrored", Scene(cpu_, group, ShapeKind::automatic, HMK_FLIP_X));
        measure("spans", Scene(cpu_, group, ShapeKind::spans));
        measure("rects", Scene(cpu_, group, ShapeKind::rects));
    }

    void measure_deep_pushes() {
        std::vector<Query> hits = sample_of(suite_.classes[0].workloads[random], true);
        hits.resize(std::min<std::size_t>(hits.size(), 40));
        add("hmk_separate, small random", Scene(cpu_, suite_.classes[0]).separate(hits, 32));

        const Mask ball = mask_where({64, 64}, [](int x, int y) {
            return (2 * x - 63) * (2 * x - 63) + (2 * y - 63) * (2 * y - 63) <= 64 * 64;
        });
        const Mask floor = mask_where({512, 256}, [](int x, int y) { return y >= 128 || x == 0; });
        Scene scene(cpu_, {"", {ball, floor}});
        add("hmk_separate, a ball of 64 px, 8 px into a floor", scene.separate({{0, 1, -200, -72, 1}}, 16));
        add("hmk_separate, two balls of 64 px on one spot", scene.separate({{0, 0, 0, 0, 1}}, 100));
    }

    enum Workloads { random, graze };
    const Suite &suite_;
    Report &report_;
    Arm9 cpu_{ARM_PROGRAMS "/arm.elf"};
    std::vector<double> area_ratios_;
    std::vector<Row> rows_{{"Call", "hitmask", "By hand", "pygame", "Target"}};
};

void measure_contacts(const Suite &suite, Report &report) {
    Contacts(suite, report).run();
}

const Part contacts_part("contacts", Kind::counted, measure_contacts);

} // namespace
} // namespace hitmask::bench
