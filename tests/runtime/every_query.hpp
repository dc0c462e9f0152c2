// Asks everything of a blob that hmk_open accepted. The answers don't matter: the sanitizers watch the reads.
#pragma once

#include <hitmask_format.h>

#include <algorithm>
#include <cstring>
#include <random>
#include <vector>

namespace hitmask::testing {

// Makes a changed blob pass the checksum, so that hmk_open goes on to its other checks.
inline void mend_checksum(std::vector<std::uint32_t> &words) {
    if (words.size() >= HMKI_HEADER_WORDS && words[HMKI_AT_BYTES] / 4 <= words.size())
        words[HMKI_AT_CHECKSUM] = hmki_checksum(words.data(), words[HMKI_AT_BYTES] / 4);
}

class EveryQuery {
public:
    EveryQuery(const hmk_set &set, unsigned seed) : set_(set), engine_(seed) {}

    // Returns a sum of the answers, so that no call is optimized away.
    unsigned ask(int rounds) {
        for (int i = 0; i < rounds; ++i) {
            about_the_set();
            const hmk_shape a = any_shape();
            const hmk_shape b = any_shape();
            about_one(a);
            about_two(a, b);
            about_two(a, hmk_box(&box_, between(1, 40), between(1, 40)));
            at_run_time(a, b);
        }
        return sum_;
    }

private:
    int between(int low, int high) { return low + static_cast<int>(engine_() % (0U + high - low + 1)); }
    int index_of(hmk_list list) { return between(-1, hmk_count(&set_, list)); }

    template <typename Answer>
    void note(Answer answer) {
        sum_ += static_cast<unsigned>(answer);
    }

    hmk_shape any_shape() {
        const int frame = between(0, std::max(hmk_frame_count(&set_) - 1, 0));
        return hmk_flip(hmk_layer(&set_, frame, between(0, hmk_count(&set_, HMK_LAYERS) - 1)),
                        between(0, 1) * between(0, 3));
    }

    // The work of many queries grows with the boxes, which a few bytes can make 16,384 px a side.
    static bool is_small(hmk_shape s) { return hmk_bounds(s).w * hmk_bounds(s).h <= 1 << 15; }

    // A position for b at which its box is on or beside a's, or, seldom, at the end of the range.
    hmk_point near(hmk_shape a, hmk_shape b) {
        if (between(0, 30) == 0) return {between(-1, 1) * (1 << 29), between(-1, 1) * (1 << 29)};
        const hmk_rect p = hmk_bounds(a);
        const hmk_rect q = hmk_bounds(b);
        return {between(p.x - q.x - q.w, p.x + p.w - q.x), between(p.y - q.y - q.h, p.y + p.h - q.y)};
    }

    void about_the_set() {
        for (const hmk_list list : {HMK_FRAMES, HMK_LAYERS, HMK_TAGS, HMK_POINTS, HMK_PAIRS})
            note(hmk_find(&set_, list, hmk_name(&set_, list, index_of(list))));
        note(hmk_weight(&set_));
        note(hmk_get_tag(&set_, index_of(HMK_TAGS)).count);
        note(hmk_get_duration(&set_, index_of(HMK_FRAMES)));
        hmk_point point;
        note(hmk_get_point(&set_, index_of(HMK_FRAMES), index_of(HMK_POINTS), between(0, 3), &point));
        const hmk_pair pair = hmk_get_pair(&set_, index_of(HMK_PAIRS));
        for (int i = 0; i < 8; ++i)
            note(hmk_pair_overlap(pair, 0, 0, between(-40, 40), between(-40, 40)));
        hmk_shape_storage storage;
        const hmk_shape box = hmk_box(&storage, 9, 9);
        const hmk_point at = near(hmk_frame(&set_, 0), box);
        note(hmk_layers_at(&set_, 0, 0, 0, at.x, at.y));
        note(hmk_layers_touching(&set_, 0, 0, 0, box, at.x, at.y));
    }

    void about_one(hmk_shape s) {
        const auto [x, y] = near(s, hmk_empty());
        note(hmk_width(s) + hmk_height(s) + hmk_origin(s).x);
        note(hmk_overlap_point(s, 0, 0, x, y));
        note(hmk_overlap_rect(s, 0, 0, x, y, between(-1, 80), between(-1, 80)));
        note(hmk_overlap_circle(s, 0, 0, x, y, between(-1, 50)));
        hmk_hit hit;
        note(hmk_raycast(x, y, between(-200, 200), between(-200, 200), s, 0, 0, &hit));
        note(hmk_raycast_normal(&hit, s, 0, 0).x);
        note(hmk_mirror_offset(s, between(0, 3)).x);
        hmk_span spans[2];
        note(hmk_get_spans(s, y, spans, 2));
        hmk_rect rects[2];
        if (is_small(s) && between(0, 7) == 0) note(hmk_get_rects(s, rects, 2));
    }

    void about_two(hmk_shape a, hmk_shape b) {
        if (!is_small(a) && !is_small(b)) return;
        const auto [x, y] = near(a, b);
        note(hmk_overlap(a, 0, 0, b, x, y));
        note(hmk_overlap(b, x, y, a, 0, 0));
        note(hmk_overlap_area(a, 0, 0, b, x, y));
        if (between(0, 3) != 0) return;
        hmk_contact contact;
        note(hmk_get_contact(a, 0, 0, b, x, y, &contact));
        hmk_point point{x, y};
        note(hmk_separate(a, 0, 0, b, x, y, 1, &point));
        if (!is_small(b)) return;
        hmk_hit hit;
        note(hmk_sweep(b, x, y, between(-9, 9), between(-9, 9), a, 0, 0, &hit));
        note(hmk_sweep_normal(&hit, b, a, 0, 0).x);
        note(hmk_probe(b, x, y, 1U << between(0, 3), 9, a, 0, 0));
        const hmk_terrain terrain{a, any_shape(), 0, 0, 2, 2};
        point = {x, y};
        note(hmk_move(b, &point, between(-3, 3), between(-3, 9), &terrain));
        as_an_actor(b, {x, y}, a);

        const hmk_body bodies[] = {{a, 0, 0, 1, 1}, {b, x, y, 1, 1}, {b, y, x, 1, 1}};
        std::uint32_t scratch[HMK_OVERLAP_ALL_SIZE(3) / 4];
        hmk_collision collision;
        int found = 0;
        note(hmk_overlap_all(bodies, 3, &collision, 1, &found, scratch, sizeof scratch));
        note(hmk_overlap_bodies(b, x, y, 1, bodies, 3, &found, 1));
    }

    // One that is stuck tries every place within half its size.
    void as_an_actor(hmk_shape body, hmk_point at, hmk_shape ground) {
        if (hmk_bounds(body).w > 24 || hmk_bounds(body).h > 24 || between(0, 3) != 0) return;
        const hmk_solid solids[] = {{.shape = ground, .dx = between(-1, 1), .dy = between(-2, 2)},
                                    {.shape = any_shape(), .one_way = true}};
        hmk_actor actor{.shape = body,
                        .x = at.x,
                        .y = at.y,
                        .step_up = between(0, 2),
                        .step_down = 2,
                        .corner = between(0, 2),
                        .top_down = between(0, 3) == 0};
        note(hmk_actor_step(&actor, between(-900, 900), between(-900, 2000), solids, 2));
        note(hmk_actor_ground_normal(&actor, solids, 2).x);
        note(hmk_actor_blocker(&actor, static_cast<unsigned>(between(0, 8)), solids, 2));
    }

    // Memory of exactly the size asked for; none where that would be slow to fill.
    static std::vector<std::uint32_t> scratch_of(std::size_t bytes) {
        return std::vector<std::uint32_t>(bytes <= 1 << 12 ? bytes / 4 : 0);
    }

    void at_run_time(hmk_shape a, hmk_shape b) {
        const auto entry = [&] { return static_cast<std::int16_t>(engine_() >> between(0, 1) * 23); };
        const hmk_affine m = between(0, 1) == 0
                                 ? hmk_affine{entry(), entry(), entry(), entry(), between(0, 1) == 0}
                                 : hmk_rotate_scale(entry() * 64, 256, 256, between(0, 1) == 0);
        const hmk_point at = near(a, b);
        hmk_shape made = hmk_empty();
        std::vector<std::uint32_t> scratch;
        hmk_canvas canvas;
        hmk_tilemap map;
        std::uint16_t entries[4];
        const std::uint8_t bytes[] = {0, 1, 2, 255};
        switch (between(0, 9)) {
        case 0:
            scratch = scratch_of(hmk_transform_size(a, &m));
            note(hmk_transform(&made, a, &m, scratch.data(), 4 * scratch.size()));
            break;
        case 1:
            scratch = scratch_of(hmk_transform_about_size(a, &m, at));
            note(hmk_transform_about(&made, a, &m, at, scratch.data(), 4 * scratch.size()));
            break;
        case 2: note(hmk_overlap_affine(a, 0, 0, &m, hmk_box(&box_, 20, 20), at.x, at.y, nullptr)); return;
        case 3:
            scratch = scratch_of(hmk_canvas_size(a));
            note(hmk_canvas_init(&canvas, a, scratch.data(), 4 * scratch.size()));
            (between(0, 1) == 0 ? hmk_canvas_draw : hmk_canvas_erase)(&canvas, b, at.x, at.y);
            made = hmk_canvas_shape(&canvas);
            break;
        case 4:
            for (std::uint16_t &tile : entries)
                tile = static_cast<std::uint16_t>(between(0, 3) | between(0, 3) << 10);
            note(between(0, 1) == 0
                     ? hmk_tilemap_init(&map, &set_, index_of(HMK_LAYERS), entries, 2, 2, HMK_MAP_ROWS)
                     : hmk_tilemap_init8(&map, &set_, index_of(HMK_LAYERS), bytes, 2, 2));
            note(hmk_tilemap_layers_at(&map, 0, 0, at.x, at.y));
            note(hmk_tilemap_layers_touching(&map, 0, 0, hmk_box(&box_, 20, 20), at.x, at.y));
            note(hmk_tilemap_hits(&map, 0, 0, hmk_box(&box_, 20, 20), at.x, at.y, nullptr, 0));
            made = hmk_tilemap_shape(&map);
            break;
        case 5:
            scratch = scratch_of(hmk_transform_size(a, &m));
            note(hmk_turn(&made, a, &m, scratch.data(), 4 * scratch.size()));
            note(hmk_turned_origin(a, &m).x);
            break;
        case 6: note(hmk_overlap_turned(a, 0, 0, &m, hmk_box(&box_, 20, 20), at.x, at.y, nullptr)); return;
        default: return;
        }
        about_two(made, b);
    }

    hmk_set set_;
    std::minstd_rand engine_;
    hmk_shape_storage box_{};
    unsigned sum_ = 0;
};

} // namespace hitmask::testing
