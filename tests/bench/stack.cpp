// The stack that each call needs on the ARM9, with every kind of shape on either side.
#include "level_calls.hpp"
#include "level_forms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace hitmask::bench {
namespace {

using Form = LevelForm::Kind;

// The columns of the table. A flipped tile map is read through two more layers of calls.
enum Ground { stored, tile_map, flipped_map, ground_kinds };

using Depths = std::array<std::uint32_t, ground_kinds>;

// What docs/promises.md says.
Depths promised_for(const std::string &call) {
    if (call == "hmk_overlap_offset") return {256, 320, 640};
    if (call == "hmk_actor_step") return {2560, 2560, 2560};
    return {1024, 1280, 1280};
}

class StackProbe {
public:
    StackProbe() {
        const Mask blob = draw(Style::blob, {20, 24}, random_);
        for (const ShapeKind kind :
             {ShapeKind::automatic, ShapeKind::circle, ShapeKind::rows, ShapeKind::spans, ShapeKind::rects})
            for (const unsigned flips : {0U, HMK_FLIP_X | HMK_FLIP_Y})
                bodies_.push_back(Uploaded(cpu_, {blob}, kind).frame(0, flips));
        bodies_.push_back(Uploaded(cpu_, {draw(Style::blob, {50, 40}, random_)}).frame(0, HMK_FLIP_X));
        bodies_.push_back(cpu_.call("hmk_box", {cpu_.put(std::vector<hmk_shape_storage>(1)), 12, 20}).result);
    }

    void try_ground(Ground ground, PlacedLevel level, unsigned flips) {
        const std::uint32_t shape = cpu_.call("hmk_flip", {level.shape, flips}).result;
        const std::uint32_t terrain = cpu_.put(std::vector<std::uint32_t>{shape, shape, 0, 0, 3, 3});
        for (const std::uint32_t body : bodies_) {
            // Just above a hill, and then in it.
            const int x = random_.between(20, 400);
            const int y =
                static_cast<int>(cpu_.call("hmk_probe", {body, x, 0, HMK_DOWN, 200, shape, 0, 0}).result);
            const auto note = [&](const char *name, std::initializer_list<std::int64_t> arguments) {
                std::uint32_t &deepest = deepest_[name][ground];
                deepest = std::max(deepest, cpu_.call(name, arguments).stack_bytes);
            };
            note("hmk_overlap_offset", {shape, body, x, y + 2});
            note("hmk_overlap_offset", {body, shape, -x, -y - 2});
            note("hmk_overlap_point", {shape, 0, 0, x, y + 24});
            note("hmk_overlap_rect", {shape, 0, 0, x, y, 30, 30});
            note("hmk_overlap_circle", {shape, 0, 0, x, y, 30});
            note("hmk_overlap_area", {shape, 0, 0, body, x, y + 2});
            note("hmk_get_contact", {shape, 0, 0, body, x, y + 2, out_});
            note("hmk_separate", {body, x, y + 2, shape, 0, 0, 3, out_});
            note("hmk_overlap_turned", {shape, 0, 0, 0, body, x, y + 2, matrix_});
            note("hmk_sweep", {body, x, y - 9, 9, 20, shape, 0, 0, out_});
            note("hmk_raycast", {x, y, 30, 60, shape, 0, 0, out_});
            note("hmk_raycast", {-5, y, 200, 60, shape, 0, 0, out_});
            for (const unsigned side : {HMK_LEFT, HMK_RIGHT, HMK_UP, HMK_DOWN})
                note("hmk_probe", {body, x, y, side, 200, shape, 0, 0});
            for (const Point by : {Point{3, 1}, {-3, 1}, {3, -1}, {40, 40}, {-40, -1}}) {
                note("hmk_move", {body, cpu_.put(std::vector{x, y}), by.x, by.y, terrain});
                std::vector<std::uint32_t> actor(sizeof(hmk_actor) / 4);
                std::ranges::copy(std::array{body, 0U + x, 0U + y, 3U, 3U, 2U}, actor.begin());
                const std::uint32_t solids =
                    cpu_.put(std::vector<std::uint32_t>{shape, 0, 0, 0, 0, 0, shape, 0, 0, 1, 0, 1});
                note("hmk_actor_step", {cpu_.put(actor), by.x * 256, by.y * 256, solids, by.x == 3 ? 1 : 2});
            }
            if (level.map == 0) continue;
            note("hmk_tilemap_hits", {level.map, 0, 0, body, x, y + 2, out_, 4});
            note("hmk_tilemap_layers_touching", {level.map, 0, 0, body, x, y + 2});
        }
    }

    void run(Report &report) {
        const Mask level = level_of_slopes({512, 140});
        for (const unsigned flips : {0U, HMK_FLIP_X}) {
            for (const Form form : {Form::compiled, Form::balanced, Form::canvas})
                try_ground(stored, place_level(cpu_, level, {form}), flips);
            for (const ShapeKind kind : {ShapeKind::spans, ShapeKind::rects})
                try_ground(stored, {Uploaded(cpu_, {level}, kind).frame(0)}, flips);
            for (const LevelForm form : {LevelForm{Form::rows},
                                         {Form::blocks},
                                         {Form::bytes, 16},
                                         {Form::rows, 8, false},
                                         {Form::blocks, 40, false}})
                try_ground(flips == 0 ? tile_map : flipped_map, place_level(cpu_, level, form), flips);
        }
        std::vector<Row> rows{{"Call", "Compiled shapes and canvases", "Tile maps", "Flipped tile maps"}};
        std::string broken;
        for (const auto &[name, deepest] : deepest_) {
            rows.push_back(
                {name, std::to_string(deepest[0]), std::to_string(deepest[1]), std::to_string(deepest[2])});
            if (!std::ranges::equal(deepest, promised_for(name), std::less_equal<>{})) broken += " " + name;
            report.guard(name, std::ranges::max(deepest));
        }
        print_table("The deepest stack, in bytes", rows);
        if (!broken.empty()) throw std::runtime_error("more stack than is promised:" + broken);
    }

private:
    Arm9 cpu_{ARM_PROGRAMS "/arm.elf"};
    Random random_{5};
    std::uint32_t out_ = cpu_.put(std::vector<std::uint32_t>(16));
    std::uint32_t matrix_ = cpu_.put(std::vector{hmk_rotate_scale(3000, 256, 256, false)});
    std::vector<std::uint32_t> bodies_;
    std::map<std::string, Depths> deepest_;
};

void measure_stack(const Suite & /*suite*/, Report &report) {
    StackProbe().run(report);
}

const Part stack_part("stack", Kind::counted, measure_stack);

} // namespace
} // namespace hitmask::bench
