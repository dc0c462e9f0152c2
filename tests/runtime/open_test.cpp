#include "every_query.hpp"
#include "specimens.hpp"

#include <doctest/doctest.h>

#include <set>

using namespace hitmask;
using namespace hitmask::testing;

namespace {

using Words = std::vector<std::uint32_t>;

hmk_status status_of(const Words &words) {
    hmk_set set;
    return hmk_open(&set, words.data(), 4 * words.size());
}

hmk_status status_with(Words words, std::size_t at, std::uint32_t value) {
    words[at] = value;
    mend_checksum(words);
    return status_of(words);
}

Words blob_with_every_section() {
    Random random(50);
    Sprites sprites = sprites_of({draw(Style::ring, {9, 7}, random), draw(Style::diagonal, {9, 7}, random)});
    sprites.tags = {{"spin", 0, 2}};
    sprites.point_names = {"eye"};
    for (Frame &frame : sprites.frames) {
        frame.name = "ring";
        frame.duration_ms = 100;
        frame.points = {Point{1, 2}};
    }
    return compile(sprites, {.pairs = {{"0", "1"}}})->words;
}

Words blob_of(ShapeKind kind, Size size, Optimize aim = Optimize::speed) {
    Mask mask(size);
    mask.fill({0, 0, 3, 2});
    mask.fill({size.w - 3, size.h - 3, 3, 3});
    mask.set(0, size.h - 1);
    return compile(sprites_of({mask}, kind), {.optimize = aim})->words;
}

// Every encoding, with numbers of one byte and of two.
std::vector<Words> small_blobs() {
    std::vector blobs{blob_with_every_section(), compile(sprites_of({Mask({3, 3})}))->words};
    for (const ShapeKind kind : {ShapeKind::automatic, ShapeKind::box, ShapeKind::circle, ShapeKind::rows,
                                 ShapeKind::spans, ShapeKind::rects})
        for (const Size size : {Size{7, 5}, Size{260, 4}})
            blobs.push_back(blob_of(kind, size));
    blobs.push_back(blob_of(ShapeKind::automatic, {40, 256}));
    blobs.push_back(blob_of(ShapeKind::automatic, {40, 256}, Optimize::balanced));
    return blobs;
}

std::size_t body_of(const Words &words) {
    return words[HMKI_AT_RECORDS] + HMKI_RECORD_WORDS * words[HMKI_AT_RECORD_COUNT] + 1;
}

std::size_t section_of(const Words &words, std::uint32_t id) {
    return *(std::ranges::find(words, id) + 1);
}

} // namespace

TEST_CASE("every truncation is refused, and trailing padding is not") {
    for (const Words &words : small_blobs()) {
        for (std::size_t size = 0; size < 4 * words.size(); ++size) {
            // Memory of just this size, so that the sanitizers see a read past it.
            const auto bytes = std::make_unique<char[]>(size);
            std::memcpy(bytes.get(), words.data(), size);
            hmk_set set{words.data()};
            REQUIRE(hmk_open(&set, bytes.get(), size) == HMK_ERROR_TRUNCATED);
            REQUIRE(hmk_frame_count(&set) == 0);
        }
        Words padded = words;
        padded.resize(words.size() + 3, 0xFFFFFFFF);
        hmk_set set;
        CHECK(hmk_open(&set, padded.data(), 4 * padded.size() - 1) == HMK_OK);
    }
}

TEST_CASE("every changed bit is refused") {
    Words words = blob_with_every_section();
    for (std::uint32_t &word : words) {
        for (int bit = 0; bit < 32; ++bit) {
            word ^= 1U << bit;
            REQUIRE(status_of(words) != HMK_OK);
            word ^= 1U << bit;
        }
    }
    words.back() ^= 1;
    CHECK(status_of(words) == HMK_ERROR_CHECKSUM);
}

TEST_CASE("a bad pointer and a foreign file are named") {
    const Words words = blob_with_every_section();
    hmk_set set;
    CHECK(hmk_open(&set, nullptr, 100) == HMK_ERROR_ALIGNMENT);
    for (const int offset : {1, 2, 3})
        CHECK(hmk_open(&set, reinterpret_cast<const char *>(words.data()) + offset, 100) ==
              HMK_ERROR_ALIGNMENT);
    CHECK(status_with(words, HMKI_AT_MAGIC, 0x474E5089) == HMK_ERROR_MAGIC);
    CHECK(hmk_status_name(HMK_ERROR_MAGIC) == std::string("HMK_ERROR_MAGIC"));

    std::set<std::string> names;
    for (int status = HMK_OK; status <= HMK_ERROR_RANGE + 1; ++status)
        names.insert(hmk_status_name(static_cast<hmk_status>(status)));
    CHECK(names.size() == HMK_ERROR_RANGE + 2);
}

TEST_CASE("a blob that breaks a rule of the format is corrupt") {
    const auto check = [](const char *rule, const Words &words, std::size_t at, std::uint32_t value) {
        CAPTURE(rule);
        CHECK(status_with(words, at, value) == HMK_ERROR_CORRUPT);
    };
    const Words all = blob_with_every_section();
    const std::size_t record = all[HMKI_AT_RECORDS];
    check("whole words", all, HMKI_AT_BYTES, all[HMKI_AT_BYTES] - 1);
    check("too many frames", all, HMKI_AT_FRAME_COUNT, 65536);
    check("no layers", all, HMKI_AT_LAYER_COUNT, 0);
    check("too many layers", all, HMKI_AT_LAYER_COUNT, 33);
    check("a record that is not there", all, HMKI_HEADER_WORDS, 2 << 2);
    check("a frame's width", all, record + HMKI_AT_FRAME_SIZE, 16385);
    check("a frame's height", all, record + HMKI_AT_FRAME_SIZE, 16385U << 16);
    check("views of two sizes", all, record + HMKI_VIEW_WORDS, all[record + HMKI_VIEW_WORDS] + (1 << 17));
    check("a box that leaves its frame", all, record + HMKI_AT_FRAME_SIZE, 2 | 7 << 16);
    check("views that disagree", all, record + 2 * HMKI_VIEW_WORDS, all[record] + 1);
    check("the route", all, record + HMKI_AT_LINK, all[record + HMKI_AT_LINK] | 1U << 30);
    check("a tag's frames", all, section_of(all, HMKI_SECTION_TAGS) + 1, 1 | 2 << 16);
    check("a tag's playback", all, section_of(all, HMKI_SECTION_TAGS) + 2, 4);
    check("a duration", all, section_of(all, HMKI_SECTION_DURATIONS) + 1, 1U << 31);
    check("missing points", all, section_of(all, HMKI_SECTION_POINTS), 2);
    check("a name with no end", all, all.size() - 1, 0x41414141);

    const auto check_body = [&](const char *rule, ShapeKind kind, int at, std::uint32_t value) {
        const Words words = blob_of(kind, {7, 5});
        check(rule, words, body_of(words) + at, value);
    };
    check_body("a function in a blob", ShapeKind::box, -1, hmki_payload_header(HMKI_COMPUTED, 0));
    check_body("a circle with no radius", ShapeKind::circle, -1, hmki_payload_header(HMKI_CIRCLE, 0));
    check_body("a span past the box", ShapeKind::rows, 0, 0x0800);
    check_body("a span that runs backwards", ShapeKind::rows, 0, 0x0102);
    check_body("an index that runs backwards", ShapeKind::spans, 0, 1);
    check_body("a last row with no span", ShapeKind::spans, 2, 0x00040004);
    check_body("a rectangle with no area", ShapeKind::rects, 1, 0x03000000);
    check_body("a rectangle past the box", ShapeKind::rects, 1, 0x08000200);
    check_body("rectangles with no count", ShapeKind::rects, -1, hmki_payload_header(HMKI_RECTS, 0));
    check_body("rectangles out of order", ShapeKind::rects, 1, 0x01000504);
    check_body("a profile past the box", ShapeKind::automatic, 1, 0x06000600);

    const Words level = blob_of(ShapeKind::automatic, {40, 256}, Optimize::balanced);
    const std::size_t grid = body_of(level);
    const std::size_t cell = grid + (level[grid] & 0xFFFF);
    check("cells without their feature", level, HMKI_AT_FEATURES, 0);
    check("half a grid", level, grid - 1, hmki_payload_header(HMKI_CELLS, 4));
    check("a cell past the payload", level, grid, 0xFFFF);
    check("slabs out of order", level, cell, 0x08010801);
    check("pixels before the payload", level, cell, 0xFFFF);

    const Words bare = compile(sprites_of({Mask({3, 3})}), {.strip_names = true})->words;
    check("a payload past the end", bare, HMKI_AT_BYTES, bare[HMKI_AT_BYTES] - 4);
}

TEST_CASE("a box starts within 16,384 px of the origin, and a circle may lie beside its frame") {
    const auto circle_at = [](int start, int mirrored) {
        Mask dot({7, 5});
        dot.set(0, 0);
        Words words = compile(sprites_of({dot}, ShapeKind::circle))->words;
        for (unsigned flips = 0; flips < 4; ++flips)
            words[words[HMKI_AT_RECORDS] + HMKI_VIEW_WORDS * flips] =
                hmki_axis(flips % 2 == 0 ? start : mirrored, 1, flips % 2);
        mend_checksum(words);
        return words;
    };
    CHECK(status_of(circle_at(-16384, -16384)) == HMK_OK);
    CHECK(status_of(circle_at(-16385, -16385)) == HMK_ERROR_CORRUPT);
    CHECK(status_of(circle_at(16384, 16384)) == HMK_ERROR_CORRUPT);

    const Words beside = circle_at(-3, 9);
    hmk_set set;
    REQUIRE(hmk_open(&set, beside.data(), 4 * beside.size()) == HMK_OK);
    const hmk_affine same{256, 0, 0, 256, false};
    std::uint32_t scratch[HMK_SCRATCH_SIZE(7, 5) / 4];
    hmk_shape drawn;
    REQUIRE(hmk_transform(&drawn, hmk_frame(&set, 0), &same, scratch, sizeof scratch) == HMK_OK);
    CHECK_FALSE(hmk_overlap_rect(drawn, 0, 0, -9, -9, 30, 30));
}

TEST_CASE("a contact is zeroed where a blob's profile hides the pixels that hmk_overlap sees") {
    Words words = blob_of(ShapeKind::automatic, {7, 5});
    std::fill_n(&words[body_of(words) + 1], HMKI_PROFILE_ENTRIES, HMKI_NO_ROWS * 0x10001);
    mend_checksum(words);
    hmk_set set;
    REQUIRE(hmk_open(&set, words.data(), 4 * words.size()) == HMK_OK);
    hmk_contact contact;
    CHECK_FALSE(hmk_get_contact(hmk_frame(&set, 0), 0, 0, hmk_frame(&set, 0), 0, 0, &contact));
    CHECK(contact.bounds.w == 0);
}

TEST_CASE("a rectangle ends where a blob's profile hides a pixel from some windows") {
    Mask mask({64, 2});
    for (const Point pixel : {Point{0, 1}, {8, 0}, {63, 1}})
        mask.set(pixel.x, pixel.y);
    Words words = compile(sprites_of({mask}))->words;
    std::fill_n(&words[body_of(words) + 2], HMKI_PROFILE_ENTRIES - 1, HMKI_NO_ROWS * 0x10001);
    mend_checksum(words);
    hmk_set set;
    REQUIRE(hmk_open(&set, words.data(), 4 * words.size()) == HMK_OK);
    hmk_rect first;
    REQUIRE(hmk_get_rects(hmk_frame(&set, 0), &first, 1) > 0);
    CHECK(Rect{first.x, first.y, first.w, first.h} == Rect{8, 0, 1, 1});
}

TEST_CASE("a blob past 256 MiB is refused before it is read") {
    Words words = blob_with_every_section();
    words[HMKI_AT_BYTES] = 4 * HMKI_MAX_WORDS + 4;
    hmk_set set;
    CHECK(hmk_open(&set, words.data(), words[HMKI_AT_BYTES]) == HMK_ERROR_CORRUPT);
}

// The sanitized builds of this test see any stray read or overflow; tests/fuzz goes further.
TEST_CASE("whatever hmk_open accepts is safe to query") {
    Random random(51);
    int accepted = 0;
    int refused = 0;
    for (const Words &original : small_blobs()) {
        for (std::size_t at = HMKI_AT_FRAME_COUNT; at < original.size(); ++at) {
            std::vector changes{0U, ~0U, 0x7FFF7FFFU, original[at] ^ 1U << random.between(0, 31)};
            for (const int shift : {0, 8, 16, 17, 24})
                changes.insert(changes.end(), {original[at] + (1U << shift), original[at] - (1U << shift)});
            for (const std::uint32_t value : changes) {
                Words words = original;
                words[at] = value;
                mend_checksum(words);
                hmk_set set;
                const hmk_status status = hmk_open(&set, words.data(), 4 * words.size());
                REQUIRE((status == HMK_OK || status == HMK_ERROR_CORRUPT));
                ++(status == HMK_OK ? accepted : refused);
                if (status == HMK_OK) EveryQuery(set, accepted).ask(2);
            }
        }
    }
    CHECK(accepted > 1000);
    CHECK(refused > 1000);
}
