// hmk_actor_step and the normals in ARM9 instructions, beside hmk_move and hmk_get_contact.
#include "level_calls.hpp"
#include "level_forms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <string>
#include <vector>

namespace hitmask::bench {
namespace {

using Words = std::vector<std::uint32_t>;

struct Situation {
    const char *name;
    const char *workload = "move-walk";
    bool on_slopes = false;
    bool stands_still = false;
    bool at_wall = false; // it has walked as far as it can
    bool one_way = false;
    int far_solids = 0;
    bool on_lift = false;
    bool top_down = false;
    bool is_one_way = false; // the level itself
    std::uint32_t steps = 2;
};

constexpr Situation situations[] = {
    {.name = "walk of 2 px"},
    {.name = "walk of a 16x32 box", .workload = "move-box"},
    {.name = "in the air", .workload = "move-air"},
    {.name = "standing still", .stands_still = true},
    {.name = "pushing at a wall", .at_wall = true},
    {.name = "walk on slopes", .on_slopes = true},
    {.name = "walk on slopes, steps of 1", .on_slopes = true, .steps = 1},
    {.name = "walk on one-way slopes, steps of 0", .on_slopes = true, .is_one_way = true, .steps = 0},
    {.name = "walk with a one-way layer", .one_way = true},
    {.name = "walk with 16 far solids", .far_solids = 16},
    {.name = "walk on a lift", .workload = "move-air", .on_lift = true},
    {.name = "top-down, along a wall", .top_down = true},
    {.name = "top-down, along slants", .on_slopes = true, .top_down = true},
};

struct Costs {
    double own = 0;
    double peer = 0;
};

// One scene with its level in one form.
class Playground {
public:
    Playground(Arm9 &cpu, const LevelScene &scene, LevelForm form)
        : cpu_(cpu), scene_(scene), bodies_(cpu, scene.bodies),
          level_(place_level(cpu, scene.level, form).shape),
          ledges_(place_level(cpu, ledges(scene.level.size()), form).shape), box_(box(walking_box)),
          plank_(box({48, 4})), out_(cpu.put(Words(16))) {}

    std::uint32_t stack_bytes = 0;

    Costs steps(const Situation &situation) {
        return mean(situation.workload, [&](LevelCall call) {
            const std::uint32_t body =
                situation.workload == std::string("move-box") ? box_ : bodies_.frame(call.body);
            const std::uint32_t terrain =
                cpu_.put(Words{level_, situation.one_way ? ledges_ : 0, 0, 0, 2, 2});
            const std::uint32_t at = cpu_.put(std::vector{call.x, call.y});
            if (situation.at_wall) cpu_.call("hmk_move", {body, at, 100 * call.p, 1, terrain});
            if (situation.stands_still) call.p = 0;
            const Words start = cpu_.words_at(at, 2);
            const std::uint32_t actor = place_actor(body, start[0], start[1], situation);
            const Words solids = solids_of(situation, call);
            const std::uint32_t list = cpu_.put(solids);
            const auto count = static_cast<int>(solids.size()) / solid_words;
            cpu_.call("hmk_actor_step",
                      {actor, 0, 0, list, situation.on_lift ? 1 : count}); // the frame before
            return Costs{
                cost("hmk_actor_step", {actor, 256 * call.p, 256 * call.q, list, count}),
                static_cast<double>(cpu_.call("hmk_move", {body, at, call.p, call.q, terrain}).instructions)};
        });
    }

    // Each beside the contact one pixel further in. The ARM returns a point through a first argument.
    Costs normals(const std::string &function) {
        return mean("move-walk", [&](const LevelCall &call) {
            const std::uint32_t body = bodies_.frame(call.body);
            Costs costs{0, cost("hmk_get_contact", {body, call.x, call.y + 1, level_, 0, 0, out_})};
            if (function == "hmk_sweep_normal") {
                costs.own =
                    cost(function, {out_, cpu_.put(std::vector{call.x, call.y, 0, -1}), body, level_, 0, 0});
            } else if (function == "hmk_raycast_normal") {
                cpu_.call("hmk_raycast", {call.x + 8, call.y, 0, 100, level_, 0, 0, out_});
                costs.own = cost(function, {out_, out_, level_, 0, 0});
            } else if (function == "hmk_actor_blocker") {
                costs.own = cost(function, {place_actor(body, call.x, call.y, {}), HMK_DOWN,
                                            cpu_.put(Words{level_, 0, 0, 0, 0, 0}), 1});
            } else {
                costs.own = cost(function, {out_, place_actor(body, call.x, call.y, {}),
                                            cpu_.put(Words{level_, 0, 0, 0, 0, 0}), 1});
            }
            return costs;
        });
    }

private:
    static constexpr int solid_words = 6; // on the ARM

    std::uint32_t box(Size size) {
        return cpu_.call("hmk_box", {cpu_.put(std::vector<hmk_shape_storage>(1)), size.w, size.h}).result;
    }

    std::uint32_t place_actor(std::uint32_t body, std::uint32_t x, std::uint32_t y,
                              const Situation &situation) {
        Words actor{body, x, y, situation.steps, situation.steps, 2, situation.top_down ? 0x100U : 0};
        actor.resize(sizeof(hmk_actor) / 4); // a PC's is no smaller
        return cpu_.put(actor);
    }

    Words solids_of(const Situation &situation, const LevelCall &call) const {
        Words solids{level_, 0, 0, 0, 0, situation.is_one_way ? 1U : 0U};
        const auto add = [&](std::uint32_t shape, Point at, Point by, bool one_way) {
            solids.insert(solids.end(),
                          {shape, 0U + at.x, 0U + at.y, 0U + by.x, 0U + by.y, one_way ? 1U : 0U});
        };
        if (situation.one_way) add(ledges_, {}, {}, true);
        for (int i = 0; i < situation.far_solids; ++i)
            add(plank_, {call.x + (i % 4 - 1) * 400 - 200, call.y + (i / 4 - 1) * 50}, {i % 2, 0}, false);
        if (situation.on_lift)
            add(plank_, {call.x - 8 + 1, call.y + scene_.bodies[call.body].bounds().bottom() - 1}, {1, -1},
                false);
        return solids;
    }

    double cost(const std::string &function, std::initializer_list<std::int64_t> arguments) {
        const ArmCall call = cpu_.call(function, arguments);
        stack_bytes = std::max(stack_bytes, call.stack_bytes);
        return static_cast<double>(call.instructions);
    }

    template <typename Measure>
    Costs mean(const std::string &workload, Measure measure) {
        const std::vector<LevelCall> &calls = scene_.calls.at(workload);
        Costs sum;
        for (const LevelCall &call : calls) {
            const Costs costs = measure(call);
            sum.own += costs.own / static_cast<double>(calls.size());
            sum.peer += costs.peer / static_cast<double>(calls.size());
        }
        return sum;
    }

    Arm9 &cpu_;
    const LevelScene &scene_;
    Uploaded bodies_;
    std::uint32_t level_, ledges_, box_, plank_, out_;
};

void measure_characters(const Suite &suite, Report &report) {
    const LevelScene plain = scene_of(suite, 48);
    const LevelScene slopes =
        made_up_scene(level_of_slopes({1024, 512}), plain.bodies, suite.is_shared ? 256 : 48);
    std::vector<Row> steps{{"Frame"}};
    std::vector<Row> normals{{"Call, on slopes"},
                             {"hmk_sweep_normal"},
                             {"hmk_raycast_normal"},
                             {"hmk_actor_ground_normal"},
                             {"hmk_actor_blocker"}};
    for (const Situation &situation : situations)
        steps.push_back({situation.name});

    using Form = LevelForm::Kind;
    std::uint32_t stack_bytes = 0;
    for (const auto &[form, kind] :
         {std::pair{"compiled", Form::compiled}, {"8x8 tiles", Form::rows}, {"canvas", Form::canvas}}) {
        Arm9 cpu(ARM_PROGRAMS "/arm.elf");
        Playground grounds[] = {{cpu, plain, {kind}}, {cpu, slopes, {kind}}};
        const auto note = [&, form = form](Row &row, Costs costs) {
            report.guard(row[0] + ", " + form, costs.own);
            row.insert(row.end(), {fmt::format("{:.0f}", costs.own), fmt::format("{:.0f}", costs.peer)});
            return costs;
        };
        steps[0].insert(steps[0].end(), {form, "hmk_move"});
        normals[0].insert(normals[0].end(), {form, "hmk_get_contact"});
        for (std::size_t i = 0; i < std::size(situations); ++i) {
            const Costs costs = note(steps[i + 1], grounds[situations[i].on_slopes].steps(situations[i]));
            if (i == 0)
                report.at_most(fmt::format("An actor's walk, {}, against hmk_move", form),
                               costs.own / costs.peer, 1.25, "x");
        }
        for (Row &row : std::span(normals).subspan(1))
            note(row, grounds[1].normals(row[0]));
        stack_bytes = std::max({stack_bytes, grounds[0].stack_bytes, grounds[1].stack_bytes});
    }
    print_table(
        "hmk_actor_step: instructions, beside hmk_move, which has no lifts and slides along no slants",
        steps);
    print_table("Normals, and what stopped an actor: instructions", normals);
    report.guard("stack bytes", stack_bytes);
}

const Part characters_part("characters", Kind::counted, measure_characters);

} // namespace
} // namespace hitmask::bench
