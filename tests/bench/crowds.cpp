// hmk_overlap_bodies and hmk_overlap_all in ARM9 instructions.
#include "measures.hpp"

#include <fmt/format.h>

namespace hitmask::bench {
namespace {

// An hmk_body as the ARM9 has it.
struct Body {
    std::uint32_t shape;
    std::int32_t x, y;
    std::uint16_t groups, hits;
};

enum Groups : std::uint16_t { bullets = 1, sparks = 2, enemies = 4 };

class Crowds {
public:
    explicit Crowds(Report &report)
        : report_(report),
          shapes_(cpu_, {draw(Style::blob, {8, 8}, random_), draw(Style::blob, {16, 16}, random_),
                         draw(Style::blob, {32, 32}, random_), Mask({8, 8})}),
          out_(cpu_.put(std::vector<hmk_collision>(capacity))), found_(cpu_.put(std::vector<int>(1))) {}

    void run() {
        one_against_many();
        all_pairs("128 bodies of 16x16 on the screen", 128,
                  [&](int) { return on_screen(enemy, enemies, enemies); });
        all_pairs("128 empty shapes on one spot", 128, [&](int) { return at_spot(empty, enemies, enemies); });
        all_pairs("128 bullets on one spot", 128, [&](int) { return at_spot(bullet, bullets, enemies); });
        all_pairs("128 bullets and sparks on one spot, with an enemy", 128, [&](int i) {
            return i == 50 ? at_spot(enemy, enemies, 0)
                           : at_spot(bullet, i % 2 == 0 ? bullets : sparks, enemies);
        });
        all_pairs("120 bullets and 8 enemies of 32x32 on the screen", 128, [&](int i) {
            return i < 8 ? on_screen(hero, enemies, 0) : on_screen(bullet, bullets, enemies);
        });
        print_table("Crowds: instructions, beside loops of hmk_overlap", rows_);
    }

private:
    enum Frames { bullet, enemy, hero, empty };
    static constexpr int capacity = 4096;
    static constexpr int rounds = 8;

    Body at_spot(int frame, std::uint16_t groups, std::uint16_t hits) const {
        return {shapes_.frame(frame), 100, 100, groups, hits};
    }

    Body on_screen(int frame, std::uint16_t groups, std::uint16_t hits) {
        return {shapes_.frame(frame), random_.between(0, 256 - 16), random_.between(0, 192 - 16), groups,
                hits};
    }

    // Adds a row, and returns its two counts. `calls` gets the bodies, and makes a call and its peer's.
    template <typename MakeBody, typename Calls>
    std::pair<double, double> measure(const std::string &name, int count, MakeBody make_body, Calls calls) {
        std::pair<double, double> cost;
        for (int round = 0; round < rounds; ++round) {
            std::vector<Body> bodies;
            bodies.reserve(count);
            for (int i = 0; i < count; ++i)
                bodies.push_back(make_body(i));
            const auto [own, plain] = calls(cpu_.put(bodies));
            if (own.result != plain.result) throw std::runtime_error(name + " and its peer disagree");
            cost.first += static_cast<double>(own.instructions) / rounds;
            cost.second += static_cast<double>(plain.instructions) / rounds;
        }
        rows_.push_back({name, fmt::format("{:.0f}", cost.first), fmt::format("{:.0f}", cost.second)});
        report_.guard(name, cost.first);
        return cost;
    }

    void one_against_many() {
        constexpr int count = 300;
        const std::string name = "hmk_overlap_bodies, a hero and 300 bullets";
        const auto [own, plain] = measure(
            name, count, [&](int) { return on_screen(bullet, bullets, 0); },
            [&](std::uint32_t bodies) {
                const Body s = on_screen(hero, 0, 0);
                return std::pair{cpu_.call("hmk_overlap_bodies",
                                           {s.shape, s.x, s.y, bullets, bodies, count, out_, capacity}),
                                 cpu_.call("plain_bodies", {s.shape, s.x, s.y, bodies, count})};
            });
        report_.at_least(name + ", against a loop", plain / own, 1.33, "x");
    }

    template <typename MakeBody>
    void all_pairs(const std::string &scene, int count, MakeBody make_body) {
        const std::string name = "hmk_overlap_all, " + scene;
        const auto size = static_cast<std::int64_t>(HMK_OVERLAP_ALL_SIZE(count));
        const std::uint32_t scratch = cpu_.put(std::vector<char>(size));
        const auto calls = [&](std::uint32_t bodies) {
            ArmCall own =
                cpu_.call("hmk_overlap_all", {bodies, count, out_, capacity, found_, scratch, size});
            own.result = cpu_.words_at(found_, 1)[0];
            return std::pair{own, cpu_.call("plain_pairs", {bodies, count})};
        };
        report_.at_most(name, measure(name, count, make_body, calls).first, 40000, " instructions");
    }

    Arm9 cpu_{ARM_PROGRAMS "/arm.elf"};
    Random random_{5};
    Report &report_;
    Uploaded shapes_;
    std::uint32_t out_;
    std::uint32_t found_;
    std::vector<Row> rows_{{"Call", "hitmask", "A loop"}};
};

void measure_crowds(const Suite & /*suite*/, Report &report) {
    Crowds(report).run();
}

const Part crowds_part("crowds", Kind::counted, measure_crowds);

} // namespace
} // namespace hitmask::bench
