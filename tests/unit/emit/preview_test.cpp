#include "hitmask/emit/scene.hpp"
#include "hitmask/pipeline/make_blob.hpp"

#include <doctest/doctest.h>

using namespace hitmask;

namespace {

std::vector<PreviewAsset> drawn_as(ShapeKind shape, const char *rows = ".###.\n.#.#.\n.###.\n") {
    Frame frame;
    frame.file = "ring.png";
    frame.masks = {Mask::from_text(rows)};
    frame.size = frame.masks[0].size();
    const Sprites sprites{{{"body", shape}}, {}, {frame}, {}};

    Diagnostics diagnostics = {
        {Severity::warning, "ring.png", "look", "", {.frame = 0, .pixel = Point{1, 2}}}};
    std::vector<PreviewAsset> assets;
    assets.push_back({"<ring>", BlobView(make_blob(sprites).words, ""), 0, {frame}, {}});
    assets[0].diagnostics = diagnostics;
    return assets;
}

} // namespace

TEST_CASE("a scene shows the blob's pixels, what the shape added, and the warnings") {
    const auto assets = drawn_as(ShapeKind::rows);
    const Scene scene = Scenes(assets[0]).make(0);
    CHECK(scene.shapes[0].pixels.to_text() == ".###.\n.###.\n.###.\n");
    CHECK(scene.shapes[0].added.to_text() == ".....\n..#..\n.....\n");
    CHECK(scene.marked_pixels == std::vector<Point>{{1, 2}});
    CHECK(scene.has_warning);
}

TEST_CASE("a scene has room for a circle that leaves its frame") {
    const auto assets = drawn_as(ShapeKind::circle, "#####\n");
    const Scene scene = Scenes(assets[0]).make(0);
    CHECK(scene.area == Rect{0, -2, 5, 5});
    CHECK(scene.shapes[0].added.count() == scene.shapes[0].pixels.count() - 5);
    CHECK_FALSE(scene.shapes[0].added.at(0, 2));
}

TEST_CASE("a preview is a PNG that grows with the scale, or a page that keeps names as text") {
    const auto assets = drawn_as(ShapeKind::rects);
    const auto height = [&](int scale) {
        const std::string png = preview_png(assets, scale);
        REQUIRE(png.starts_with("\x89PNG"));
        return static_cast<unsigned char>(png[22]) * 256 + static_cast<unsigned char>(png[23]);
    };
    CHECK(height(20) - height(10) == 30);
    const std::string page = preview_html(assets, 0);
    CHECK(page.find("&lt;ring&gt;") != std::string::npos);
    CHECK(page.find("<ring>") == std::string::npos);
}

TEST_CASE("a scene leaves colliding art as it is, fades the rest, and tints only what has no art") {
    auto assets = drawn_as(ShapeKind::automatic, "##.\n");
    const Rgba green{0, 255, 0, 255};
    assets[0].frames[0].art = {green, {}, green};
    const Scene scene = Scenes(assets[0]).make(0);
    CHECK(scene.shown_art({0, 0}) == green);
    CHECK(scene.tint(0, {0, 0}).a == 0);
    CHECK(scene.tint(0, {1, 0}).a != 0);
    CHECK(scene.shown_art({2, 0}).a < 100);
    int perimeter = 0;
    scene.for_each_edge(0, [&](Rect edge) { perimeter += edge.w + edge.h; });
    CHECK(perimeter == 6);
}

TEST_CASE("a tileset is shown as its picture has it, flips included") {
    auto assets = drawn_as(ShapeKind::rects, "##.\n...\n");
    const Rgba red{255, 0, 0, 255};
    assets[0].frames[0].art = {red, {}, {}, {}, {}, {}};
    assets[0].arrangement = {2, {{0, false, false}, {0, true, false}, {0, false, true}, {0, true, true}}};
    const Scene scene = Scenes(assets[0]).arrange();
    CHECK(scene.shapes[0].pixels.to_text() == "##..##\n......\n......\n##..##\n");
    CHECK(scene.shapes[0].parts.back() == Rect{4, 3, 2, 1});
    CHECK(scene.tiles.back().place == Rect{3, 2, 3, 2});
    CHECK(scene.shown_art({5, 3}) == red);
    CHECK(scene.shown_art({4, 3}).a == 0);
}
