#include "level_calls.hpp"

#include <cmath>
#include <fstream>
#include <sstream>

namespace hitmask::bench {
namespace {

using namespace testing;

std::vector<LevelCall> read_calls(const std::string &path) {
    std::ifstream file(path);
    std::string line;
    if (!std::getline(file, line)) throw std::runtime_error("cannot read " + path);
    const bool has_body = line.starts_with("body");
    std::vector<LevelCall> calls;
    while (std::getline(file, line)) {
        std::istringstream numbers(line);
        LevelCall &call = calls.emplace_back();
        if (has_body && numbers >> call.body) --call.body; // mask 0 is the level
        numbers >> call.x >> call.y >> call.p >> call.q;
    }
    return calls;
}

class CallMaker {
public:
    CallMaker(const Mask &level, const std::vector<Mask> &bodies)
        : level_(specimen_of(level)), bodies_(compile(sprites_of(bodies))), size_(level.size()) {
        hmk_box(&box_, walking_box.w, walking_box.h);
    }

    LevelCall anywhere() {
        return {random_.between(0, hmk_frame_count(&bodies_->set) - 1), random_.between(0, size_.w - 32),
                random_.between(0, size_.h - 32)};
    }

    LevelCall in_the_open() {
        LevelCall call = anywhere();
        while (touches(body(call), call, {}))
            call = anywhere();
        return call;
    }

    // Within 2 px of contact; a fifth of them hit.
    LevelCall grazing() {
        const bool hit = random_.chance(20);
        for (;;) {
            const LevelCall call = anywhere();
            if (touches(body(call), call, {}) != hit) continue;
            for (const Point step : {Point{2, 0}, {-2, 0}, {0, 2}, {0, -2}})
                if (touches(body(call), call, step) != hit) return call;
        }
    }

    // At most `height` above a floor.
    LevelCall on_floor(bool as_box, int height) {
        for (;;) {
            LevelCall call = anywhere();
            const hmk_shape shape = as_box ? hmk_shape{box_.words} : body(call);
            const int drop = hmk_probe(shape, call.x, call.y, HMK_DOWN, size_.h, level_.shape, 0, 0);
            if (drop < height || drop == size_.h) continue;
            call.y += drop - random_.between(0, height);
            return call;
        }
    }

    Point ray() {
        const double angle = random_.between(0, 627) / 100.0;
        return {static_cast<int>(std::lround(100 * std::cos(angle))),
                static_cast<int>(std::lround(100 * std::sin(angle)))};
    }

private:
    hmk_shape body(const LevelCall &call) const { return hmk_frame(&bodies_->set, call.body); }
    bool touches(hmk_shape shape, const LevelCall &call, Point by) const {
        return hmk_overlap(level_.shape, 0, 0, shape, call.x + by.x, call.y + by.y);
    }

    Specimen level_;
    std::shared_ptr<const Compiled> bodies_;
    hmk_shape_storage box_{};
    Size size_;
    Random random_{12};
};

} // namespace

LevelScene scene_of(const Suite &suite, int calls) {
    const std::vector<Mask> &masks = suite.classes[3].masks;
    LevelScene scene{masks[0], {masks.begin() + 1, masks.end()}, {}};
    if (!suite.is_shared) return made_up_scene(scene.level, scene.bodies, calls);
    for (const char *name : {"point", "rect", "overlap", "circle", "probe-near", "probe-far", "probe-across",
                             "ray", "move-walk", "move-air", "move-box"})
        scene.calls[name] =
            read_calls(std::string(HITMASK_SHARED_DATA "/bench/calls/").append(name).append(".tsv"));
    for (LevelCall &call : scene.calls["move-box"])
        call.body = 0;
    return scene;
}

LevelScene made_up_scene(const Mask &level, const std::vector<Mask> &bodies, int calls) {
    LevelScene scene{level, bodies, {}};
    CallMaker maker(level, bodies);
    const auto add = [&](const char *name, LevelCall call, int p, int q) {
        scene.calls[name].push_back({call.body, call.x, call.y, p, q});
    };
    for (int i = 0; i < calls; ++i) {
        const int way = i % 2 == 0 ? 1 : -1;
        const LevelCall graze = maker.grazing();
        const Size size = bodies[graze.body].size();
        const Point ray = maker.ray();
        add("point", maker.anywhere(), 0, 0);
        add("rect", graze, 16, 16);
        add("overlap", graze, 0, 0);
        add("circle", {0, graze.x + size.w / 2, graze.y + size.h / 2}, way > 0 ? 4 : 12, 0);
        add("probe-near", maker.on_floor(false, 8), HMK_DOWN, 16);
        add("probe-far", maker.in_the_open(), HMK_DOWN, 256);
        add("probe-across", maker.in_the_open(), way > 0 ? HMK_RIGHT : HMK_LEFT, 64);
        add("ray", maker.in_the_open(), ray.x, ray.y);
        add("move-walk", maker.on_floor(false, 0), 2 * way, 1);
        add("move-air", maker.in_the_open(), 2 * way, 3);
        add("move-box", maker.on_floor(true, 0), 2 * way, 1);
    }
    return scene;
}

Mask level_of_slopes(Size size) {
    Mask level(size);
    for (int floor = 110; floor < size.h; floor += 128) {
        for (int x = 0; x < size.w; ++x) {
            const int top =
                floor -
                static_cast<int>(std::lround(14 * std::sin((x + floor) / 20.37) + 10 * std::sin(x / 40.74)));
            level.fill({x, top, 1, floor + 34 - top});
        }
    }
    return level;
}

Mask ledges(Size size) {
    Mask layer(size);
    for (int y = 40; y < size.h; y += 48)
        for (int x = y % 96; x < size.w; x += 160)
            layer.fill({x, y, 64, 2});
    return layer;
}

} // namespace hitmask::bench
