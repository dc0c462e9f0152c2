// Improves on the best strips by a seeded search. A move takes a slab off one box, and gives the pixels that
// this uncovers to another. Moves that add a little are allowed at first, to get out of dead ends.
#include "hitmask/encode/boxes.hpp"

#include "hitmask/core/dice.hpp"
#include "hitmask/encode/rects.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

namespace hitmask {
namespace {

constexpr int moves_per_box = 1000;
// Counts words of the mask and pairs of boxes. It ends the search on a level, in about a second.
constexpr std::int64_t most_work = 150'000'000;

std::int64_t area_of(Rect r) {
    return r.size().area();
}

struct Layout {
    std::vector<Rect> boxes; // a spare one is empty
    std::int64_t area = 0;   // of their union
};

class Search {
public:
    Search(const Mask &mask, const std::vector<Rect> &strips, int most) : mask_(mask), now_{strips} {
        for (const Rect strip : strips)
            now_.area += area_of(strip);
        now_.boxes.resize(static_cast<std::size_t>(most));
    }

    Layout run() {
        const std::int64_t solid = mask_.count();
        const std::int64_t count = std::ssize(now_.boxes);
        const std::int64_t moves = count * std::min(moves_per_box, 16 * (mask_.width() + mask_.height()));
        Layout best = now_;
        Layout before;
        for (std::int64_t left = moves; left > 0 && work_ < most_work && best.area > solid; --left) {
            // The slack starts at about twice what one more box would save, and falls to nothing.
            const std::int64_t remaining = std::min(256 * left / moves, 256 - 256 * work_ / most_work);
            const std::int64_t slack = (best.area - solid) * remaining / (count * count * 128);
            before = now_;
            move();
            if (now_.area > before.area + dice_.roll(slack + 1))
                now_ = before;
            else if (now_.area < best.area)
                best = now_;
        }
        return best;
    }

private:
    // The parts of `area` that only box `own` may cover.
    const std::vector<Rect> &uncovered(Rect area, std::size_t own) {
        parts_.assign(area.empty() ? 0 : 1, area);
        work_ += std::ssize(now_.boxes);
        for (std::size_t i = 0; i < now_.boxes.size(); ++i)
            if (i != own && !intersection(area, now_.boxes[i]).empty()) take_from_parts(now_.boxes[i]);
        return parts_;
    }

    void take_from_parts(Rect box) {
        work_ += std::ssize(parts_);
        for (std::size_t i = parts_.size(); i-- > 0;) {
            const Rect part = parts_[i];
            const Rect gone = intersection(part, box);
            if (gone.empty()) continue;
            parts_[i] = parts_.back();
            parts_.pop_back();
            for (const Rect rest : {Rect{part.x, part.y, part.w, gone.y - part.y},
                                    Rect{part.x, gone.bottom(), part.w, part.bottom() - gone.bottom()},
                                    Rect{part.x, gone.y, gone.x - part.x, gone.h},
                                    Rect{gone.right(), gone.y, part.right() - gone.right(), gone.h}})
                if (!rest.empty()) parts_.push_back(rest);
        }
    }

    // The tight box of the solid pixels in `area`.
    Rect solid_in(Rect area) {
        Rect found;
        for (int x = area.x - area.x % Mask::word_bits; x < area.right(); x += Mask::word_bits) {
            const Mask::Word all = ~Mask::Word{0};
            const Mask::Word inside =
                all << std::max(area.x - x, 0) & all >> std::max(x + Mask::word_bits - area.right(), 0);
            const auto word = static_cast<std::size_t>(x / Mask::word_bits);
            Mask::Word columns = 0;
            int top = area.bottom();
            int bottom = 0;
            for (int y = area.y; y < area.bottom(); ++y) {
                const Mask::Word bits = mask_.row(y)[word] & inside;
                if (bits == 0) continue;
                columns |= bits;
                top = std::min(top, y);
                bottom = y + 1;
            }
            const int left = std::countr_zero(columns);
            const int width = Mask::word_bits - std::countl_zero(columns) - left;
            if (columns != 0) found = enclosing(found, {x + left, top, width, bottom - top});
            work_ += area.h;
        }
        return found;
    }

    // The tight box of the solid pixels in `area` that only box `own` may cover.
    Rect needed_in(Rect area, std::size_t own) {
        Rect needed;
        for (const Rect part : uncovered(area, own))
            needed = enclosing(needed, solid_in(part));
        return needed;
    }

    void replace(std::size_t i, Rect box) {
        if (box == now_.boxes[i]) return;
        for (const Rect part : uncovered(now_.boxes[i], i))
            now_.area -= area_of(part);
        for (const Rect part : uncovered(box, i))
            now_.area += area_of(part);
        now_.boxes[i] = box;
    }

    // What is left of a box without a slab of one side. Thin slabs are the likeliest.
    Rect cut(Rect box) {
        const bool is_across = dice_.roll(2) == 0;
        int &start = is_across ? box.y : box.x;
        int &length = is_across ? box.h : box.w;
        const int depth = 1 + dice_.roll(1 + dice_.roll(length));
        if (dice_.roll(2) == 0) start += depth;
        length -= depth;
        return box;
    }

    // The other box that grows the least by taking `orphans`, or now and then one that grows a little more.
    std::size_t adopter(Rect orphans, std::size_t giver) {
        std::size_t best = giver;
        std::int64_t least = INT64_MAX;
        for (std::size_t i = 0; i < now_.boxes.size(); ++i) {
            const Rect box = now_.boxes[i];
            const std::int64_t growth = (area_of(enclosing(box, orphans)) - area_of(box)) << dice_.roll(3);
            if (i == giver || growth >= least) continue;
            least = growth;
            best = i;
        }
        return best;
    }

    // Shrinks a box to `rest`, and grows another over the pixels that this uncovers.
    void hand_over(std::size_t giver, Rect rest) {
        const Rect whole = now_.boxes[giver];
        replace(giver, needed_in(rest, giver));
        const Rect orphans = needed_in(whole, now_.boxes.size());
        if (orphans.empty()) return;
        const std::size_t taker = adopter(orphans, giver);
        const Rect grown = enclosing(now_.boxes[taker], orphans);
        replace(taker, grown);
        for (std::size_t i = 0; i < now_.boxes.size(); ++i)
            if (!intersection(grown, now_.boxes[i]).empty()) replace(i, needed_in(now_.boxes[i], i));
    }

    // One move in four first frees a whole box, which the slab may then go to.
    void move() {
        if (dice_.roll(4) == 0) hand_over(dice_.roll(now_.boxes.size()), {});
        const std::size_t giver = dice_.roll(now_.boxes.size());
        hand_over(giver, cut(now_.boxes[giver]));
    }

    const Mask &mask_;
    Layout now_;
    std::vector<Rect> parts_;
    Dice dice_;
    std::int64_t work_ = 0;
};

// An exact cover needs a rectangle for each of these.
std::int64_t count_top_left_corners(const Mask &mask) {
    std::int64_t count = 0;
    for (int y = 0; y < mask.height(); ++y)
        for (int x = 0; x < mask.width(); x += Mask::word_bits)
            count += std::popcount(mask.bits(x, y) & ~mask.bits(x - 1, y) & ~mask.bits(x, y - 1));
    return count;
}

} // namespace

std::vector<Rect> few_boxes(const Mask &mask, int most) {
    if (count_top_left_corners(mask) <= most)
        if (std::vector<Rect> exact = to_rects(mask, RectMethod::cover); std::ssize(exact) <= most)
            return exact;
    Layout across = Search(mask, best_strips(mask, most, Strips::across), most).run();
    Layout down = Search(mask, best_strips(mask, most, Strips::down), most).run();
    std::vector<Rect> boxes = std::move((down.area < across.area ? down : across).boxes);
    std::erase_if(boxes, [](Rect box) { return box.empty(); });
    std::sort(boxes.begin(), boxes.end(),
              [](Rect a, Rect b) { return std::tie(a.y, a.x, a.h, a.w) < std::tie(b.y, b.x, b.h, b.w); });
    return boxes;
}

} // namespace hitmask
