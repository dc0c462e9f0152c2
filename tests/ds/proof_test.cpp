// What is drawn is what collides: the runtime's answers against the pixels on DeSmuME's screens.
#include "host/machine.hpp"
#include "roms/proof.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdio>

namespace {

// The first sprite of a pair is red, and in front on the top screen. The second is blue, and in front on
// the bottom screen. So each screen shows all of one of them.
class Page {
public:
    explicit Page(const Ds &ds) {
        const std::uint16_t *top = ds.pixels(Ds::top);
        const std::uint16_t *bottom = ds.pixels(Ds::bottom);
        std::uint8_t *out = cover.data();
        for (int i = 0; i < Ds::width * Ds::height; i++)
            out[i] = (top[i] >> 11 > (top[i] & 31) ? 1 : 0) | (bottom[i] >> 11 < (bottom[i] & 31) ? 2 : 0);
    }

    int count(const proof_scene &scene, int sprite) const {
        int pixels = 0;
        for (int y = scene.top; y < scene.top + scene.height; y++) {
            const std::uint8_t *line = row(y);
            for (int x = scene.left; x < scene.left + scene.width; x++)
                pixels += line[x] >> sprite & 1;
        }
        return pixels;
    }

    // The pixels that both would cover if the second sprite were moved.
    int shared(const proof_scene &scene, int dx, int dy) const {
        int pixels = 0;
        const int right = scene.left + scene.width + std::min(dx, 0);
        for (int y = scene.top + std::max(dy, 0); y < scene.top + scene.height + std::min(dy, 0); y++) {
            const std::uint8_t *first = row(y);
            const std::uint8_t *second = row(y - dy);
            for (int x = scene.left + std::max(dx, 0); x < right; x++)
                pixels += first[x] & second[x - dx] >> 1 & 1;
        }
        return pixels;
    }

    // Whether a move of at most 2 px would make or break contact.
    bool near_contact(const proof_scene &scene) const {
        const bool touching = shared(scene, 0, 0) > 0;
        for (int dy = -2; dy <= 2; dy++)
            for (int dx = -2; dx <= 2; dx++)
                if (dx * dx + dy * dy <= 4 && (shared(scene, dx, dy) > 0) != touching) return true;
        return false;
    }

private:
    const std::uint8_t *row(int y) const { return cover.data() + y * Ds::width; }

    std::vector<std::uint8_t> cover = std::vector<std::uint8_t>(std::size_t{Ds::width} * Ds::height);
};

std::vector<Page> watch_pages(Ds &ds, const std::string &rom) {
    const std::uint32_t page_count = address_of(rom, "proof_page_count");
    std::vector<Page> pages;
    for (int waited = 0; waited < 30; waited++) {
        ds.run_frame();
        if ((ds.pixels(Ds::top)[0] >> 6 & 31U) != PROOF_BACKDROP_GREEN(pages.size())) continue;
        if (pages.size() == 4) ds.save_png(SCREENSHOTS "/proof.png", Ds::top, Ds::bottom, 2);
        pages.emplace_back(ds);
        waited = 0;
    }
    REQUIRE(pages.size() == ds.read_as<std::uint32_t>(page_count));
    return pages;
}

} // namespace

TEST_CASE("proof") {
    const std::string rom = ROMS "/proof.nds";
    Ds ds(rom);
    const std::vector<Page> pages = watch_pages(ds, rom);
    std::vector<proof_scene> scenes(PROOF_SCENES);
    ds.read(address_of(rom, "proof_scenes"), scenes.data(), scenes.size() * sizeof(proof_scene));

    int touching = 0;
    int near = 0;
    int caught_by_answer = 0;
    int caught_by_area = 0;
    int caught[PROOF_KINDS][PROOF_KINDS] = {};
    for (const proof_scene &scene : scenes) {
        INFO("scene ", &scene - scenes.data(), ", of kinds ", scene.kinds[0], " and ", scene.kinds[1]);
        const Page &page = pages.at(static_cast<std::size_t>(scene.page));
        const int area = page.shared(scene, 0, 0);
        const int overlap = area > 0 ? 1 : 0;
        REQUIRE(scene.pixels[0] == page.count(scene, 0));
        REQUIRE(scene.pixels[1] == page.count(scene, 1));
        REQUIRE(scene.answer.overlap == overlap);
        REQUIRE(scene.answer.direct == overlap);
        REQUIRE(scene.answer.area == area);

        touching += overlap;
        near += page.near_contact(scene) ? 1 : 0;
        caught_by_area += scene.moved.area != area ? 1 : 0;
        if (scene.moved.overlap != overlap && scene.moved.direct != overlap) {
            caught_by_answer++;
            caught[scene.kinds[0]][scene.kinds[1]]++;
        }
    }
    std::printf("%d scenes agree with the screen: %d touch, and %d are within 2 px of contact.\n"
                "A mask moved by one pixel gives the wrong answer in %d, and the wrong area in %d.\n",
                PROOF_SCENES, touching, near, caught_by_answer, caught_by_area);

    CHECK(near > PROOF_SCENES * 2 / 3);
    CHECK(touching > PROOF_SCENES / 4);
    CHECK(touching < PROOF_SCENES * 3 / 4);
    for (const auto &of_first_kind : caught)
        for (const int of_both_kinds : of_first_kind)
            CHECK(of_both_kinds > 0);
}
