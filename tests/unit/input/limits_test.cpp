// The limits of docs/promises.md: the last value that is taken, and the first that is refused.
#include "support.hpp"

#include "hitmask/core/json.hpp"
#include "hitmask/mask/rotations.hpp"
#include "hitmask/pipeline/make_blob.hpp"

#include <algorithm>
#include <filesystem>

using namespace hitmask;
using namespace hitmask::input_test;

namespace {

Outcome load_blank(Size size, const Strings &settings = {}) {
    const auto bytes = static_cast<std::size_t>((size.w + 7) / 8) * size.h;
    return load_file(png_file(size, 1, 0, std::string(bytes, '\0')), settings);
}

Strings numbered(const std::string &before, int count, const std::string &after) {
    Strings settings(count);
    for (int i = 0; i < count; ++i)
        settings[i].append(before).append(std::to_string(i)).append(after);
    return settings;
}

template <typename Job>
std::string refusal_of(Job job) {
    try {
        job();
    } catch (const Failure &failure) {
        return failure.what();
    }
    return "";
}

} // namespace

TEST_CASE("limits: an image's sides, pixels and frames") {
    CHECK(load_blank({16384, 1}).sprites.frames.size() == 1);
    CHECK_ERROR(load_blank({16385, 1}), "[limit]");
    CHECK_ERROR(load_blank({1, 16385}), "[limit]");
    CHECK(load_blank({16384, 4096}).sprites.frames.size() == 1);
    CHECK_ERROR(load_blank({16384, 4097}), "[limit]");
    CHECK(load_blank({255, 257}, {"frame 1x1"}).sprites.frames.size() == 65535);
    CHECK_ERROR(load_blank({256, 256}, {"frame 1x1"}), "[limit]");
}

TEST_CASE("limits: layers and points") {
    CHECK(load_art("#.\n", numbered("layer l", 32, "=art")).sprites.layers.size() == 32);
    CHECK_ERROR(load_art("#.\n", numbered("layer l", 33, "=art")), "32");
    CHECK(load_art("#.\n", numbered("point p", 255, "=0,0")).sprites.point_names.size() == 255);
    CHECK_ERROR(load_art("#.\n", numbered("point p", 256, "=0,0")), "255");
}

TEST_CASE("limits: what a sheet declares") {
    const Folder folder;
    folder.write("a.png", rgba_png("#.\n"));
    const auto list = [](const std::string &item, int count) {
        std::string text = item;
        for (int i = 1; i < count; ++i)
            text.append(",").append(item);
        return "[" + text + "]";
    };
    const auto sheet = [&](const std::string &frames, const std::string &meta, const Strings &settings = {}) {
        const std::string text = R"({"frames": )" + frames + R"(, "meta": {"image": "a.png")" + meta + "}}";
        return load({folder.write("a.json", text)}, settings);
    };
    const std::string huge =
        R"({"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "sourceSize": {"w": 8192, "h": 8192},
                                 "spriteSourceSize": {"x": 0, "y": 0, "w": 1, "h": 1}, "trimmed": true})";
    CHECK_ERROR(sheet(list(huge, 33), ""), "the limit is 256");
    CHECK_ERROR(sheet(list(huge, 3), "", {"keep-art"}), "checks and previews take");
    CHECK_ERROR(sheet(list(huge, 1), R"(, "frameTags": )" + list("{}", 4097)), "4096");
    CHECK_ERROR(sheet(list(huge, 1), R"(, "slices": )" + list("{}", 1025)), "1024");
}

TEST_CASE("limits: files") {
    const Folder folder;
    const std::string image = folder.write("a.png", rgba_png("#.\n"));
    for (const auto &[name, mebibytes] : {std::pair{"b.json", 64}, {"b.png", 320}, {"a.grit", 1}}) {
        const std::string path = folder.write(name, "{");
        std::filesystem::resize_file(path, (mebibytes << 20) + 1);
        CHECK_ERROR(load({mebibytes == 1 ? image : path}), "limit");
    }
}

TEST_CASE("limits: JSON") {
    const auto refusal = [](const std::string &text) {
        return refusal_of([&] { parse_json(to_bytes(text), "big.json"); });
    };
    CHECK(refusal(std::string(64, '[') + std::string(64, ']')).empty());
    CHECK(refusal(std::string(65, '[') + std::string(65, ']')).find("limit") != std::string::npos);
    std::string values = "[0";
    for (std::size_t i = 0; i < max_json_values; ++i)
        values += ",0";
    CHECK(refusal(values + "]").find("limit") != std::string::npos);
}

TEST_CASE("limits: a blob's size, and a shape's distance from its origin") {
    const auto refusal = [](const Mask &mask, ShapeKind kind, Point origin) {
        const Sprites sprites{.layers = {{"body", kind}},
                              .frames = {{.size = mask.size(), .origin = origin, .masks = {mask}}}};
        return refusal_of([&] { make_blob(sprites); });
    };
    const Mask dot = Mask::from_text("#\n");
    CHECK(refusal(dot, ShapeKind::automatic, {16384, 0}).empty());
    CHECK(refusal(dot, ShapeKind::automatic, {16385, 0}).find("16,384") != std::string::npos);

    Mask checkerboard({8192, 8192});
    for (int y = 0; y < checkerboard.height(); ++y)
        std::ranges::fill(checkerboard.row(y), 0x5555555555555555U << y % 2);
    CHECK(refusal(checkerboard, ShapeKind::rects, {}).find("256 MiB") != std::string::npos);
}

TEST_CASE("limits: rotations and pair tables") {
    Mask mask({4097, 4097});
    mask.fill(mask.frame());
    const Sprites sprites{.layers = {{}}, .frames = {{.size = mask.size(), .masks = {mask}}}};
    CHECK(refusal_of([&] { bake_rotations(sprites, 16, {}, {1}); }).find("[limit]") != std::string::npos);
    CHECK(refusal_of([&] {
              make_blob(sprites, {.pairs = {{"0", "0"}}});
          }).find("[limit]") != std::string::npos);
}
