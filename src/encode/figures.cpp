#include "hitmask/encode/figures.hpp"

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/encode/boxes.hpp"
#include "hitmask/encode/pair_table.hpp"
#include "hitmask/encode/payload.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <unordered_map>

namespace hitmask {
namespace {

struct Trimmed {
    ShapeKind kind = ShapeKind::automatic;
    int boxes = 0; // as in Layer
    Rect box;
    Mask mask;
    std::array<std::size_t, 4> hashes{}; // of each flip
};

Trimmed trim(const Mask &mask, const Layer &layer) {
    const Rect box = mask.bounds();
    Trimmed trimmed{box.empty() ? ShapeKind::automatic : layer.shape, box.empty() ? 0 : layer.boxes, box,
                    mask.cropped(box)};
    for (unsigned flips = 0; flips < 4; ++flips)
        trimmed.hashes[flips] = flipped(trimmed.mask, flips).hash();
    return trimmed;
}

bool is_flip_of(const Trimmed &one, const Trimmed &other, unsigned flips) {
    return one.kind == other.kind && one.boxes == other.boxes && one.hashes[0] == other.hashes[flips] &&
           one.mask == flipped(other.mask, flips);
}

// Makes the figure's silhouette, and its payload as it is when not flipped.
void encode_unflipped(Figure &figure, const Trimmed &source, const EncodeOptions &options) {
    if (source.boxes == 0) {
        figure.silhouette = silhouette_of(source.mask, source.kind);
        figure.payloads.push_back(encode(figure.silhouette.pixels, source.kind, options));
        return;
    }
    const std::vector<Rect> boxes = few_boxes(source.mask, source.boxes);
    figure.silhouette.pixels = Mask(source.mask.size());
    for (const Rect &box : boxes)
        figure.silhouette.pixels.fill(box);
    figure.payloads.push_back(encode_rects(source.mask, boxes));
}

// `wanted` has bit n set if flip n should have a payload of its own.
void encode_figure(Figure &figure, const Trimmed &source, unsigned wanted, const EncodeOptions &options) {
    encode_unflipped(figure, source, options);
    const Mask &pixels = figure.silhouette.pixels;
    figure.added_pixels = pixels.count() - source.mask.count();
    const hmki_encoding encoding = figure.payloads[0].encoding;
    const bool gains_from_baking = encoding == HMKI_BITS || encoding == HMKI_BANDS;

    std::array<bool, 4> is_symmetry{};
    for (unsigned flips = 0; flips < 4; ++flips)
        is_symmetry[flips] =
            source.boxes == 0 ? is_flip_of(source, source, flips) : flipped(pixels, flips) == pixels;
    std::vector<unsigned> stored{0};
    for (unsigned flips = 1; flips < 4 && gains_from_baking; ++flips) {
        const auto serves = [&](unsigned other) { return is_symmetry[other ^ flips]; };
        if ((wanted >> flips & 1) == 0 || std::ranges::any_of(stored, serves)) continue;
        stored.push_back(flips);
        figure.payloads.push_back(
            (encoding == HMKI_BITS ? encode_bits : encode_bands)(flipped(pixels, flips)));
    }

    // Reading rows backwards is cheaper than reversing their bits, so the best reading is assigned last.
    for (const unsigned read_flips : {HMK_FLIP_X | HMK_FLIP_Y, HMK_FLIP_X, HMK_FLIP_Y, 0U})
        for (std::size_t payload = 0; payload < stored.size(); ++payload)
            for (unsigned flips = 0; flips < 4; ++flips)
                if (is_symmetry[stored[payload] ^ read_flips ^ flips])
                    figure.readings[flips] = {payload, read_flips};
}

unsigned flips_to_bake(unsigned own_flips, const EncodeOptions &options) {
    const unsigned axes = (options.bake_flip_x ? HMK_FLIP_X : 0) | (options.bake_flip_y ? HMK_FLIP_Y : 0);
    unsigned wanted = 0;
    for (unsigned flips = 0; flips < 4 && axes != 0; ++flips)
        if ((flips & ~axes) == 0) wanted |= 1U << (own_flips ^ flips);
    return wanted;
}

// A tile map's fast paths read unmirrored bits, and it is already a level in little memory.
EncodeOptions for_tileset(EncodeOptions options) {
    options.bake_flip_x = options.bake_flip_y = true;
    if (options.optimize == Optimize::balanced) options.optimize = Optimize::speed;
    return options;
}

std::size_t find_frame(const std::vector<Frame> &frames, const std::string &text) {
    std::size_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size())
        number = static_cast<std::size_t>(std::ranges::find(frames, text, &Frame::name) - frames.begin());
    if (number >= frames.size() || text.empty())
        fail_usage(fmt::format("--pair: there is no frame '{}'; give a frame's name, or a number below {}",
                               text, frames.size()));
    return number;
}

// A frame's first layer, counted from its position.
Silhouette placed_silhouette(const Sprites &sprites, const Figures &figures, std::size_t frame) {
    const Use &use = figures.uses[frame * sprites.layers.size()];
    const Point origin = sprites.frames[frame].origin;
    return {{use.box.x - origin.x, use.box.y - origin.y},
            flipped(figures.figures[use.figure].silhouette.pixels, use.flips)};
}

void add_pair_tables(const Sprites &sprites, const std::vector<PairRequest> &pairs, Figures &figures) {
    std::size_t words = 1 + pairs.size();
    for (const PairRequest &pair : pairs) {
        const std::size_t a = find_frame(sprites.frames, pair.a);
        const std::size_t b = find_frame(sprites.frames, pair.b);
        std::optional<Words> table =
            pair_table(placed_silhouette(sprites, figures, a), placed_silhouette(sprites, figures, b));
        if (!table || words + table->size() > HMKI_MAX_WORDS)
            fail_asset(
                sprites.frames[a].file,
                fmt::format("the table of --pair {},{} would be too large; test these two with hmk_overlap",
                            pair.a, pair.b),
                "limit");
        words += table->size();
        figures.pairs.push_back({pair.a + "," + pair.b, std::move(*table)});
    }
}

} // namespace

Figures find_figures(const Sprites &sprites, const EncodeOptions &asked, Threads threads) {
    const EncodeOptions options = sprites.tileset ? for_tileset(asked) : asked;
    const std::size_t layers = sprites.layers.size();
    std::vector<Trimmed> masks(sprites.frames.size() * layers);
    parallel_for(masks.size(), threads, [&](std::size_t i) {
        masks[i] = trim(sprites.frames[i / layers].masks[i % layers], sprites.layers[i % layers]);
    });

    Figures found;
    std::vector<unsigned> to_bake;
    std::unordered_map<std::size_t, std::vector<std::size_t>> by_hash;
    for (std::size_t i = 0; i < masks.size(); ++i) {
        std::vector<std::size_t> &candidates = by_hash[std::ranges::min(masks[i].hashes)];
        Use use{found.figures.size(), 0, {}};
        for (const std::size_t figure : candidates)
            for (unsigned flips = 0; flips < 4 && use.figure != figure; ++flips)
                if (is_flip_of(masks[i], masks[found.figures[figure].first_use], flips))
                    use = {figure, flips, {}};
        if (use.figure == found.figures.size()) {
            candidates.push_back(use.figure);
            found.figures.emplace_back().first_use = i;
            to_bake.push_back(0);
        }
        to_bake[use.figure] |= flips_to_bake(use.flips, options);
        found.uses.push_back(use);
    }

    std::size_t words = HMKI_HEADER_WORDS;
    for (const Figure &figure : found.figures)
        if (const Trimmed &source = masks[figure.first_use]; source.boxes == 0)
            words += least_words(source.mask, source.kind);
    check_blob_size(sprites, words); // before the slow part
    parallel_for(found.figures.size(), threads, [&](std::size_t i) {
        encode_figure(found.figures[i], masks[found.figures[i].first_use], to_bake[i], options);
    });

    for (std::size_t i = 0; i < masks.size(); ++i) {
        Use &use = found.uses[i];
        const auto &[corner, pixels] = found.figures[use.figure].silhouette;
        const Rect tight = masks[i].box;
        const Rect box =
            flipped({corner.x, corner.y, pixels.width(), pixels.height()}, use.flips, tight.size());
        use.box = tight.empty() ? Rect{0, 0, 1, 1} : Rect{tight.x + box.x, tight.y + box.y, box.w, box.h};
    }
    add_pair_tables(sprites, options.pairs, found);
    return found;
}

} // namespace hitmask
