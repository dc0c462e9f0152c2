#include "arm9.hpp"
#include "scene_data.h"
#include "scenes.h"
#include "specimens.hpp"

#include <doctest/doctest.h>
#include <hitmask_format.h>

using namespace hitmask;
using namespace hitmask::testing;

namespace {

const char *const builds[] = {ARM_PROGRAMS "/arm.elf", ARM_PROGRAMS "/thumb.elf",
                              ARM_PROGRAMS "/portable.elf"};

// Copies the blobs of the compiled families to the emulator, each once.
class Uploads {
public:
    explicit Uploads(Arm9 &cpu) : cpu_(cpu) {}

    std::uint32_t address_of(const Specimen &specimen) {
        const auto &words = static_cast<const Compiled *>(specimen.memory.get())->words;
        const auto [known, is_new] = blobs_.try_emplace(&words);
        if (is_new) known->second = cpu_.put(words);
        return known->second + 4 * static_cast<std::uint32_t>(specimen.shape.view - words.data());
    }

private:
    Arm9 &cpu_;
    std::map<const void *, std::uint32_t> blobs_;
};

} // namespace

TEST_CASE("the emulator refuses unaligned and stray accesses") {
    Arm9 cpu(builds[0]);
    const std::uint32_t address = cpu.put(std::vector<std::uint32_t>{7, 8});
    CHECK(cpu.call("probe_unaligned", {address}).result == 7);
    CHECK(cpu.call("probe_unaligned", {address}).instructions == 2);
    CHECK_THROWS(cpu.call("probe_unaligned", {address + 2}));
    CHECK_THROWS(cpu.call("probe_unaligned", {address + 8}));
}

TEST_CASE("on the ARM9, hmk_overlap agrees with the pixels, in 256 bytes of stack") {
    const int compiled_families = static_cast<int>(families().size()) - 2;
    for (const std::string build : builds) {
        Arm9 cpu(build);
        Uploads uploads(cpu);
        Random random(30);
        for (int i = 0; i < 9000; ++i) {
            // Most pairs are `auto`, where the assembly is: first unflipped, then in any flip.
            const auto pick = [&] {
                const auto &family = families()[i % 6 == 0 ? random.between(0, compiled_families - 1) : 0];
                return random.pick(family).flipped(i % 2 == 1 ? 0 : random.between(0, 3));
            };
            const Specimen a = pick();
            const Specimen b = pick();
            for (const Point at : telling_offsets(a, b, random)) {
                INFO(build, ": ", a.name, " against ", b.name, " at ", at.x, ", ", at.y);
                const ArmCall call =
                    cpu.call("probe_overlap", {uploads.address_of(a), uploads.address_of(b), at.x, at.y});
                REQUIRE(call.result == (collide(a.model, b.model, at) ? 1 : 0));
                if (build == builds[0]) REQUIRE(call.stack_bytes <= 256);
            }
        }
        const std::uint32_t shape = uploads.address_of(families()[0][10]);
        for (const int far : {1 << 16, -(1 << 16), 1 << 30, -(1 << 30)}) {
            CHECK(cpu.call("probe_overlap", {shape, shape, far, 0}).result == 0);
            CHECK(cpu.call("probe_overlap", {shape, shape, 0, far}).result == 0);
        }
    }
}

TEST_CASE("on the ARM9, every query gives the PC's answers with no unaligned access") {
    std::vector<std::uint32_t> expected(SCENE_COUNT);
    scene_hashes(scene_words, sizeof scene_words, expected.data());
    for (const std::string build : builds) {
        Arm9 cpu(build);
        const std::uint32_t hashes = cpu.put(std::vector<std::uint32_t>(SCENE_COUNT));
        cpu.call("scene_hashes", {cpu.put(scene_words, sizeof scene_words), sizeof scene_words, hashes});
        INFO(build);
        CHECK(cpu.words_at(hashes, SCENE_COUNT) == expected);
    }
}
