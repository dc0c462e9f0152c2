// What a game asks of its level, in ARM9 instructions, on every form of level.
#include "level_calls.hpp"
#include "level_forms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hitmask::bench {
namespace {

using Form = LevelForm::Kind;

struct Target {
    const char *workload;
    double compiled, map;
};

constexpr Target targets[] = {{"point", 45, 50},          {"rect", 140, 180},       {"overlap", 80, 230},
                              {"circle", 220, 220},       {"probe-near", 260, 480}, {"probe-far", 320, 860},
                              {"probe-across", 300, 900}, {"ray", 500, 680},        {"move-walk", 680, 900},
                              {"move-air", 330, 490},     {"move-box", 680, 900}};

struct Cost {
    double mean = 0;
    std::vector<std::int64_t> answers;
};

// One scene with its level in one form.
class Player {
public:
    struct Twist {
        bool mirrored = false; // the bodies are read mirrored
        bool one_way = false;
        Optimize bodies = Optimize::speed;
    };

    Player(Arm9 &cpu, const LevelScene &scene, LevelForm form, Twist twist)
        : cpu_(cpu), scene_(scene), level_(place_level(cpu, scene.level, form)),
          out_(cpu.put(std::vector<std::uint32_t>(64))) {
        std::vector<Mask> masks = scene.bodies;
        for (Mask &mask : masks)
            mask = model_of(mask).flipped(twist.mirrored ? HMK_FLIP_X : 0).pixels;
        for (const Mask &mask : masks)
            bodies_.push_back(Uploaded(cpu, {mask}, ShapeKind::automatic, {.optimize = twist.bodies})
                                  .frame(0, twist.mirrored ? HMK_FLIP_X : 0));
        box_ = cpu.call("hmk_box", {cpu.put(std::vector<hmk_shape_storage>(1)), walking_box.w, walking_box.h})
                   .result;
        const std::uint32_t one_way =
            twist.one_way ? place_level(cpu, ledges(scene.level.size()), form).shape : 0;
        terrain_ = cpu.put(std::vector<std::uint32_t>{level_.shape, one_way, 0, 0, 2, 2});
    }

    bool has_level() const { return level_.shape != 0; }

    // A workload may also be the name of a call, which is made where `overlap` is.
    Cost play(const std::string &workload) {
        Cost cost;
        const auto &calls = scene_.calls.at(workload.starts_with("hmk_") ? "overlap" : workload);
        for (const LevelCall &c : calls) {
            const std::uint32_t at = workload.starts_with("move") ? cpu_.put(std::vector{c.x, c.y}) : 0;
            const ArmCall call = ask(workload, c, at);
            cost.mean += static_cast<double>(call.instructions) / static_cast<double>(calls.size());
            cost.answers.push_back(at != 0 ? position(at) : call.result);
        }
        return cost;
    }

    // The same with boxes and whole tiles.
    Cost play_by_hand(const std::string &workload, std::uint32_t level) {
        Cost cost;
        const auto &calls = scene_.calls.at(workload);
        for (const LevelCall &c : calls) {
            const Rect box = workload == "move-box" ? Rect{0, 0, walking_box.w, walking_box.h}
                                                    : scene_.bodies[c.body].bounds();
            const std::uint32_t at =
                workload.starts_with("move") ? cpu_.put(std::vector{c.x + box.x, c.y + box.y}) : 0;
            const ArmCall call = ask_by_hand(workload, c, level, box, at);
            cost.mean += static_cast<double>(call.instructions) / static_cast<double>(calls.size());
            cost.answers.push_back(at != 0 ? position(at, {box.x, box.y}) : call.result);
        }
        return cost;
    }

private:
    std::int64_t position(std::uint32_t at, Point less = {}) const {
        const std::vector<std::uint32_t> words = cpu_.words_at(at, 2);
        return std::int64_t{static_cast<int>(words[0]) - less.x} * 65536 +
               (static_cast<int>(words[1]) - less.y);
    }

    ArmCall ask(const std::string &name, const LevelCall &c, std::uint32_t at) {
        const std::uint32_t level = level_.shape;
        const std::uint32_t body = name == "move-box" ? box_ : bodies_[c.body];
        if (name == "point") return cpu_.call("hmk_overlap_point", {level, 0, 0, c.x, c.y});
        if (name == "rect") return cpu_.call("hmk_overlap_rect", {level, 0, 0, c.x, c.y, c.p, c.q});
        if (name == "overlap") return cpu_.call("probe_overlap", {level, body, c.x, c.y});
        if (name == "circle") return cpu_.call("hmk_overlap_circle", {level, 0, 0, c.x, c.y, c.p});
        if (name == "ray") return cpu_.call("hmk_raycast", {c.x, c.y, c.p, c.q, level, 0, 0, out_});
        if (name.starts_with("probe")) return cpu_.call("hmk_probe", {body, c.x, c.y, c.p, c.q, level, 0, 0});
        if (name.starts_with("move")) return cpu_.call("hmk_move", {body, at, c.p, c.q, terrain_});
        if (name == "hmk_sweep") return cpu_.call(name, {body, c.x - 6, c.y - 10, 12, 20, level, 0, 0, out_});
        if (name == "hmk_overlap_area") return cpu_.call(name, {level, 0, 0, body, c.x, c.y + 2});
        if (name == "hmk_get_contact") return cpu_.call(name, {level, 0, 0, body, c.x, c.y + 2, out_});
        if (name == "hmk_separate") return cpu_.call(name, {body, c.x, c.y + 4, level, 0, 0, 8, out_});
        if (name == "hmk_tilemap_hits") return cpu_.call(name, {level_.map, 0, 0, body, c.x, c.y, out_, 16});
        if (name == "hmk_tilemap_layers_at") return cpu_.call(name, {level_.map, 0, 0, c.x, c.y});
        return cpu_.call(name, {level_.map, 0, 0, body, c.x, c.y});
    }

    ArmCall ask_by_hand(const std::string &name, const LevelCall &c, std::uint32_t level, Rect box,
                        std::uint32_t at) {
        if (name == "point") return cpu_.call("hand_point", {level, c.x, c.y});
        if (name == "rect") return cpu_.call("hand_rect", {level, c.x, c.y, c.p, c.q});
        if (name == "overlap") return cpu_.call("hand_rect", {level, c.x + box.x, c.y + box.y, box.w, box.h});
        if (name == "circle") return cpu_.call("hand_circle", {level, c.x, c.y, c.p});
        if (name == "ray") return cpu_.call("hand_ray", {level, c.x, c.y, c.p, c.q});
        if (name.starts_with("move")) return cpu_.call("hand_move", {level, at, box.w, box.h, c.p, c.q});
        return cpu_.call("hand_probe", {level, c.x + box.x, c.y + box.y, box.w, box.h, c.p, c.q});
    }

    Arm9 &cpu_;
    const LevelScene &scene_;
    PlacedLevel level_;
    std::uint32_t out_;
    std::vector<std::uint32_t> bodies_;
    std::uint32_t box_ = 0;
    std::uint32_t terrain_ = 0;
};

class Levels {
public:
    Levels(const Suite &suite, Report &report)
        : report_(report), calls_(suite.is_shared ? 256 : 64), scene_(scene_of(suite, calls_)),
          compiled_(cpu_, scene_, {Form::compiled}, {}), map_(cpu_, scene_, {Form::rows}, {}) {}

    void run() {
        against_targets();
        beside_twins();
        other_calls();
    }

private:
    Cost guarded(Player &player, const std::string &form, const std::string &workload) {
        Cost cost = player.play(workload);
        report_.guard(workload + ", " + form, cost.mean);
        return cost;
    }

    static void require_same(const Cost &a, const Cost &b, const std::string &what) {
        if (a.answers != b.answers) throw std::runtime_error(what + " answers differently");
    }

    void against_targets() {
        Player map16(cpu_, scene_, {Form::rows, 16}, {});
        const std::uint32_t hand_level = place_hand_level(cpu_, scene_.level);
        std::vector<Row> rows{
            {"Workload", "Compiled", "target", "8x8 tiles", "16x16 tiles", "target", "By hand", "wrong"}};
        for (const auto &[workload, compiled_target, map_target] : targets) {
            const Cost compiled = plain_[0][workload] = guarded(compiled_, "compiled", workload);
            const Cost small = plain_[1][workload] = guarded(map_, "8x8", workload);
            const Cost large = guarded(map16, "16x16", workload);
            require_same(compiled, small, workload);
            require_same(compiled, large, workload);
            const Cost hand = compiled_.play_by_hand(workload, hand_level);
            double wrong = 0;
            for (std::size_t i = 0; i < hand.answers.size(); ++i)
                wrong += hand.answers[i] != compiled.answers[i] ? 100 : 0;
            Row &row = rows.emplace_back(Row{workload});
            for (const double value :
                 {compiled.mean, compiled_target, small.mean, large.mean, map_target, hand.mean})
                row.push_back(fmt::format("{:.0f}", value));
            row.push_back(fmt::format("{:.0f}%", wrong / static_cast<double>(hand.answers.size())));
            report_.at_most(fmt::format("{} on the compiled level", workload), compiled.mean, compiled_target,
                            " instructions");
            report_.at_most(fmt::format("{} on tiles", workload), std::max(small.mean, large.mean),
                            map_target, " instructions");
        }
        print_table("Levels: instructions, beside boxes and whole 8x8 tiles by hand", rows);
    }

    // A row of costs as multiples of the plain twin's, which is the compiled level or the map of 8x8 tiles.
    void twin(const std::string &name, const LevelScene &scene, LevelForm form, Player::Twist twist,
              double limit = 2) {
        Player player(cpu_, scene, form, twist);
        if (!player.has_level()) return report_.not_measured(name, "the level has too many tiles");
        Row &row = twins_.emplace_back(Row{name});
        double worst = 0;
        for (const Target &target : targets) {
            const Cost cost = guarded(player, name, target.workload);
            const Cost &plain = plain_[form.kind >= Form::rows ? 1 : 0][target.workload];
            if (&scene == &scene_ && !twist.one_way) require_same(cost, plain, name);
            if (form.kind != Form::balanced || target.workload == std::string("move-walk"))
                worst = std::max(worst, cost.mean / plain.mean);
            row.push_back(fmt::format("{:.1f}", cost.mean / plain.mean));
        }
        report_.at_most(name + (form.kind == Form::balanced ? ", a walk" : ", the worst") +
                            " against its twin",
                        worst, limit, "x");
    }

    void beside_twins() {
        twins_ = {{"Level or body"}};
        for (const Target &target : targets)
            twins_[0].emplace_back(target.workload);
        twin("canvas", scene_, {Form::canvas}, {});
        twin("--optimize balanced", scene_, {Form::balanced}, {}, 3);
        twin("balanced bodies too", scene_, {Form::balanced}, {.bodies = Optimize::balanced}, 3);
        twin("tiles by --frame", scene_, {Form::rows, 8, false}, {});
        twin("HMK_MAP_BLOCKS", scene_, {Form::blocks}, {});
        twin("8-bit entries", scene_, {Form::bytes}, {});
        twin("10x10 tiles", scene_, {Form::rows, 10}, {});

        double plain_area = 0;
        for (const Mask &body : scene_.bodies)
            plain_area += static_cast<double>(body.bounds().w * body.bounds().h) /
                          static_cast<double>(scene_.bodies.size());
        Random random(3);
        const LevelScene slopes = made_up_scene(level_of_slopes({1024, 512}), scene_.bodies, calls_);
        const LevelScene giant = made_up_scene(scene_.level, {draw(Style::blob, {64, 64}, random)}, calls_);
        for (const auto &[name, form] : {std::pair{"compiled", Form::compiled}, {"tiles", Form::rows}}) {
            twin(fmt::format("mirrored body, {}", name), scene_, {form}, {.mirrored = true});
            twin(fmt::format("one-way layer, {}", name), scene_, {form}, {.one_way = true});
            twin(fmt::format("slopes, {}", name), slopes, {form}, {});
            twin(fmt::format("64x64 body, {}", name), giant, {form}, {},
                 std::round(2 * 64 * 64 / plain_area));
        }
        print_table("Other levels and bodies: times the cost on the compiled level, or on 8x8 tiles", twins_);
    }

    void other_calls() {
        std::vector<Row> rows{{"Call, near a wall", "Compiled", "8x8 tiles"}};
        for (const char *name : {"hmk_sweep", "hmk_overlap_area", "hmk_get_contact", "hmk_separate"}) {
            const Cost compiled = guarded(compiled_, "compiled", name);
            const Cost map = guarded(map_, "8x8", name);
            require_same(compiled, map, name);
            rows.push_back({name, fmt::format("{:.0f}", compiled.mean), fmt::format("{:.0f}", map.mean)});
            report_.at_most(fmt::format("{} on tiles, against the compiled level", name),
                            map.mean / compiled.mean, 3, "x");
        }
        for (const char *name : {"hmk_tilemap_hits", "hmk_tilemap_layers_at", "hmk_tilemap_layers_touching"})
            rows.push_back({name, "", fmt::format("{:.0f}", guarded(map_, "8x8", name).mean)});
        print_table("Other calls on a level: instructions", rows);
    }

    Report &report_;
    int calls_; // in a made-up workload
    Arm9 cpu_{ARM_PROGRAMS "/arm.elf"};
    LevelScene scene_;
    Player compiled_;
    Player map_;
    std::map<std::string, Cost> plain_[2];
    std::vector<Row> twins_;
};

void measure_levels(const Suite &suite, Report &report) {
    Levels(suite, report).run();
}

const Part levels_part("levels", Kind::counted, measure_levels);

} // namespace
} // namespace hitmask::bench
