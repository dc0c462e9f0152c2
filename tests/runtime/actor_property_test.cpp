// Actors among random moving solids. Stage checks in every frame that left and right are alike, that the
// actor is in no solid unless it says so, and that it stands on what it says. This file adds tunnelling.
#include "stage.hpp"

#include <array>

using namespace hitmask;
using namespace hitmask::testing;

namespace {

constexpr int side = 160; // of the arena

// Its walls are one pixel thick, and slanted at the corners.
Mask arena() {
    return mask_where({side, side}, [](int x, int y) {
        const int across = std::min(x, side - 1 - x);
        const int down = std::min(y, side - 1 - y);
        return across == 0 || down == 0 || across + down == 30;
    });
}

struct Props {
    explicit Props(Random &random) {
        for (int i = 0; i < 40; ++i) {
            const Size size{random.between(1, 50), random.between(1, 30)};
            const int slope = random.between(1, 12);
            const Mask ramp = ground_of(
                size, [&](int x) { return x * slope / 4; }, i % 8 == 1 ? 3 : 99);
            const Mask masks[] = {block(size), ramp, oval(size),
                                  draw(i % 8 == 3 ? Style::dust : Style::blob, size, random)};
            things.push_back(specimen_of(masks[i % 4], i % 7 == 0 ? ShapeKind::spans : ShapeKind::automatic));
        }
        // All the bodies hold the pixel at their position, which so tells on which side of a wall they are.
        for (int i = 0; i < 16; ++i) {
            const Size size = i == 0 ? Size{1, 1} : Size{random.between(3, 14), random.between(3, 18)};
            if (i % 2 == 0)
                bodies.emplace_back(block(size),
                                    Point{-random.between(0, size.w - 1), -random.between(0, size.h - 1)});
            else
                bodies.emplace_back(oval(size).cropped(oval(size).bounds()), Point{-size.w / 2, -size.h / 2});
        }
    }

    Specimen walls = specimen_of(arena());
    Specimen curtain = specimen_of(block({1, 3 * side}));
    Specimen shelf = specimen_of(block({3 * side, 1}));
    std::vector<Specimen> things;
    std::vector<Body> bodies;
};

class Game {
public:
    Game(const Props &props, Random &random) : props_(props), random_(random), stage_(props.bodies[0], {}) {
        stage_.add(props.walls);
        stage_.add(props.curtain, {random.between(0, side), -side});
        stage_.add(props.shelf, {-side, random.between(0, side)}, random.chance(60));
        for (int things = random.chance(5) ? 25 : random.between(0, 6); things > 0; --things)
            stage_.add(random.pick(props.things), {random.between(-10, side), random.between(-10, side)},
                       random.chance(30));
        velocities_.resize(stage_.solids.size());
        stage_.actor.step_up = random.between(0, 3);
        stage_.actor.step_down = random.between(0, 3);
        stage_.actor.corner = random.between(0, 1) * random.between(0, 4);
        stage_.actor.top_down = random.chance(25);
        respawn();
    }

    unsigned play_frame() {
        const std::array before = sides();
        move_solids();
        const bool changes_shape = random_.chance(3);
        if (changes_shape) wear_any();
        stage_.actor.drop_through = random_.chance(2);
        if (random_.chance(8)) velocity_ = {any_speed(), any_speed()};
        const unsigned result = stage_.step(velocity_.x, velocity_.y);
        if (result & trapped) {
            respawn();
            return result;
        }
        const std::array after = sides();
        // A one-way shelf holds the feet from above, unless it rises through an actor that has no room.
        const bool shelf_holds =
            !stage_.solids[shelf].one_way || (before[shelf] && !changes_shape && velocities_[shelf].y >= 0 &&
                                              !stage_.actor.drop_through && !stage_.actor.top_down);
        if (!is_new_ && (!after[walls] || after[curtain] != before[curtain] ||
                         (shelf_holds && after[shelf] != before[shelf])))
            FAIL("it tunnelled to ", stage_.actor.x, ", ", stage_.actor.y);
        is_new_ = false;
        if (!after[walls]) respawn();
        return result;
    }

private:
    enum { walls, curtain, shelf };

    // Whether it is inside the walls, left of the curtain, and above the shelf.
    std::array<bool, 3> sides() const {
        const int across = std::min(stage_.actor.x, side - 1 - stage_.actor.x);
        const int down = std::min(stage_.actor.y, side - 1 - stage_.actor.y);
        const int feet = stage_.solids[shelf].one_way ? feet_ : 0;
        return {across > 0 && down > 0 && across + down > 30, stage_.actor.x < stage_.solids[curtain].x,
                stage_.actor.y + feet < stage_.solids[shelf].y};
    }

    int any_speed() {
        const int most = random_.chance(3) ? 60 * pixel : 4 * pixel;
        return random_.chance(20) ? 0 : random_.between(-most, most);
    }

    void move_solids() {
        for (std::size_t i = curtain; i < velocities_.size(); ++i) {
            Point &v = velocities_[i];
            const hmk_solid &solid = stage_.solids[i];
            if (random_.chance(3))
                v = random_.chance(40) ? Point{} : Point{any_speed() / pixel, any_speed() / pixel};
            if (i == curtain) v.y = 0;
            if (i == shelf) v.x = 0;
            if (v.x != 0 && (solid.x + v.x < -30 || solid.x + v.x > side + 10)) v.x = -v.x;
            if (v.y != 0 && (solid.y + v.y < -30 || solid.y + v.y > side + 10)) v.y = -v.y;
            stage_.move(i, v);
        }
    }

    void wear_any() {
        const Body &body = random_.pick(props_.bodies);
        stage_.wear(body);
        feet_ = body.offset.y + body.pixels.height() - 1;
    }

    // It may start in a solid, and so be eased out on either side.
    void respawn() {
        stage_.actor.x = random_.between(40, side - 40);
        stage_.actor.y = random_.between(40, side - 40);
        wear_any();
        is_new_ = true;
    }

    const Props &props_;
    Random &random_;
    Stage stage_;
    std::vector<Point> velocities_;
    Point velocity_;
    int feet_ = 0;
    bool is_new_ = true;
};

} // namespace

TEST_CASE("actors among random moving solids keep their promises for a million frames") {
    Random random(22);
    const Props props(random);
    std::array<int, 7> seen{};
    for (int round = 0; round < 2000; ++round) {
        Game game(props, random);
        int frame = 0;
        INFO("round ", round, ", frame ", frame);
        for (; frame < 500; ++frame) {
            const unsigned result = game.play_frame();
            for (std::size_t flag = 0; flag < seen.size(); ++flag)
                seen[flag] += static_cast<int>(result >> flag & 1);
        }
    }
    for (const int frames : seen)
        CHECK(frames > 200);
    CHECK(seen[5] + seen[6] < 50'000); // most frames are neither stuck nor crushed
}
