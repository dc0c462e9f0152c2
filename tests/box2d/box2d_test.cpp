#include "../unit/geometry/masks.hpp"
#include "example.hpp"

#include "hitmask/geometry/polygons.hpp"
#include "hitmask/geometry/vectors.hpp"
#include "hitmask/pipeline/load.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

using namespace hitmask;
using namespace hitmask::testing;

namespace {

// Box2D keeps the hull of whatever it is given, so only the same points in the same order are a success.
bool is_taken_unchanged(const Ring &piece) {
    std::vector<b2Vec2> points;
    for (const Point p : piece)
        points.emplace_back(static_cast<float>(p.x) / pixels_per_metre,
                            static_cast<float>(p.y) / pixels_per_metre);
    b2PolygonShape shape;
    shape.Set(points.data(), static_cast<int>(points.size()));
    std::rotate(points.begin(), std::find(points.begin(), points.end(), shape.m_vertices[0]), points.end());
    return shape.Validate() && points == std::vector(shape.m_vertices, shape.m_vertices + shape.m_count);
}

// Box2D 3 drops a point within 0.01 m of the line between its neighbours, so a thinner piece would vanish.
bool would_survive_version_3(const Ring &piece) {
    Point a = piece.back();
    for (const Point b : piece) {
        std::int64_t most = 0;
        for (const Point p : piece)
            most = std::max(most, turn(a, b, p));
        if (static_cast<double>(most) / std::sqrt(squared_distance(a, b)) <= 0.01 * pixels_per_metre)
            return false;
        a = b;
    }
    return true;
}

void check_pieces(const Mask &mask) {
    for (const int hundredths : {0, 100, 200}) {
        INFO(hundredths, "\n", mask.to_text());
        const Polygons polygons = polygons_of(mask, {Tolerance{hundredths}, b2_maxPolygonVertices});
        const std::vector<Ring> pieces = polygons.pieces.value_or(std::vector<Ring>{});
        REQUIRE(pieces.empty() == mask.empty());
        REQUIRE(std::all_of(pieces.begin(), pieces.end(), is_taken_unchanged));
        REQUIRE(std::all_of(pieces.begin(), pieces.end(), would_survive_version_3));
    }
}

Mask load_mask(const std::string &file) {
    InputOptions options;
    options.transparent.rule = Transparency::Rule::alpha;
    Diagnostics diagnostics;
    return load_sprites({file}, options, {1}, diagnostics).frames[0].masks[0];
}

} // namespace

TEST_CASE("Box2D takes every piece of seeded masks and of the sample art unchanged") {
    Random random(5);
    for (int i = 0; i < 100; ++i)
        check_pieces(awkward_mask(random, 32));
    for (const char *name : {"/hero.png", "/boss.png", "/rotor.png", "/ship.png", "/level_mask.png"})
        check_pieces(load_mask(SAMPLE_ART + std::string(name)));
}

TEST_CASE("Box2D takes every piece of the benchmark's masks unchanged" *
          doctest::skip(!std::filesystem::exists(HITMASK_SHARED_DATA))) {
    for (const char *group : {"/bench/small", "/bench/medium", "/bench/large"})
        for (const auto &entry :
             std::filesystem::directory_iterator(HITMASK_SHARED_DATA + std::string(group)))
            if (entry.path().extension() == ".png") check_pieces(load_mask(entry.path().string()));
}

TEST_CASE("the manual's hero has the stated mass, and comes to rest on the level's outline") {
    const Mask level = load_mask(SAMPLE_ART "/level_mask.png");
    int drops = 0;
    for (int x = 40; x < level.width() - 72; x += 60) {
        // From the highest place that is clear and has ground below it.
        int y = 0;
        while (y < level.height() && !level.cropped({x, y, 32, 40}).empty())
            ++y;
        if (level.cropped({x + 12, y, 8, level.height()}).empty()) continue;
        INFO("from ", x, ", ", y);
        ++drops;
        b2World world({0, 10});
        b2BodyDef definition;
        add_level(world.CreateBody(&definition));
        definition.type = b2_dynamicBody;
        definition.position.Set(static_cast<float>(x) / pixels_per_metre,
                                static_cast<float>(y) / pixels_per_metre);
        b2Body *hero = world.CreateBody(&definition);
        add_hero(hero, 0);
        CHECK(hero->GetMass() * pixels_per_metre * pixels_per_metre ==
              doctest::Approx(hero_geometry[0].area));
        CHECK(std::abs(hero->GetLocalCenter().x * pixels_per_metre - hero_geometry[0].centroid_x) < 0.001);
        CHECK(std::abs(hero->GetLocalCenter().y * pixels_per_metre - hero_geometry[0].centroid_y) < 0.001);

        for (int step = 0; step < 60 * 30 && hero->IsAwake(); ++step)
            world.Step(1.0F / 60, 8, 3);
        CHECK_FALSE(hero->IsAwake());
        // It lies on the level's pixels, and not among them.
        const Point centre{static_cast<int>(hero->GetWorldCenter().x * pixels_per_metre),
                           static_cast<int>(hero->GetWorldCenter().y * pixels_per_metre)};
        CHECK(level.cropped({centre.x - 2, centre.y - 2, 4, 4}).empty());
        CHECK_FALSE(level.cropped({centre.x - 16, centre.y, 32, 20}).empty());
    }
    CHECK(drops >= 8);
}
