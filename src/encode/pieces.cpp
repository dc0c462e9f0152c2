// The encodings that are made of pieces, stripes of 32 columns with a profile: bits and tiles.
#include "hitmask/encode/payload.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>

namespace hitmask {
namespace {

using Rows = std::span<const std::uint32_t>;

struct Profile {
    std::array<std::uint32_t, HMKI_PROFILE_ENTRIES> entries{};
    std::size_t top() const { return entries[0] & 0xFF; }
    std::size_t bottom() const { return entries[0] >> 8 & 0xFF; }
    bool empty() const { return bottom() == 0; }
};

Profile profile_of(Rows rows) {
    Profile profile;
    hmki_profile(rows.data(), static_cast<int>(rows.size()), profile.entries.data());
    return profile;
}

// Stores runs of rows at the end of a body, each only once. Runs must outlive it.
class RowPool {
public:
    explicit RowPool(Words &body) : body_(body) {}

    std::size_t add(Rows run) {
        const auto [known, is_new] = starts_.try_emplace(run, body_.size());
        if (!is_new) return known->second;
        // Tiles overlap, so a run often starts inside the one above it.
        const bool continues = !last_.empty() && std::less_equal<>{}(last_.data(), run.data()) &&
                               std::less<>{}(run.data(), last_.data() + last_.size());
        const auto stored =
            continues ? static_cast<std::size_t>(last_.data() + last_.size() - run.data()) : 0;
        known->second -= stored;
        if (stored < run.size()) {
            body_.insert(body_.end(), run.begin() + static_cast<std::ptrdiff_t>(stored), run.end());
            last_ = run;
        }
        return known->second;
    }

    struct ByContent {
        bool operator()(Rows a, Rows b) const { return std::ranges::lexicographical_compare(a, b); }
    };

private:
    Words &body_;
    std::map<Rows, std::size_t, ByContent> starts_;
    Rows last_;
};

// `rows` goes on for HMKI_SPARE_ROWS past `height`.
void write_piece(Words &body, std::size_t at, Rows rows, std::size_t height, RowPool &pool) {
    const Profile profile = profile_of(rows.first(height));
    std::ranges::copy(profile.entries, body.begin() + static_cast<std::ptrdiff_t>(at + 1));
    if (profile.empty()) return;
    const std::size_t start =
        pool.add(rows.subspan(profile.top(), profile.bottom() - profile.top() + HMKI_SPARE_ROWS));
    body[at] = static_cast<std::uint32_t>(start - profile.top() - at);
}

std::vector<Words> padded_stripes(const Mask &mask, std::size_t padding) {
    std::vector<Words> stripes;
    for (int x = 0; x < mask.width(); x += 32) {
        stripes.push_back(stripe_rows(mask, x));
        stripes.back().resize(stripes.back().size() + padding);
    }
    return stripes;
}

} // namespace

Words stripe_rows(const Mask &mask, int x) {
    Words rows(static_cast<std::size_t>(mask.height()));
    for (int y = 0; y < mask.height(); ++y)
        rows[static_cast<std::size_t>(y)] = static_cast<std::uint32_t>(mask.bits(x, y));
    return rows;
}

Payload encode_bits(const Mask &mask) {
    const std::vector<Words> stripes = padded_stripes(mask, HMKI_SPARE_ROWS);
    Payload payload{HMKI_BITS, Words(stripes.size() * HMKI_PIECE_WORDS + HMKI_SPARE_ROWS)};
    RowPool pool(payload.body);
    for (std::size_t i = 0; i < stripes.size(); ++i)
        write_piece(payload.body, i * HMKI_PIECE_WORDS, stripes[i], static_cast<std::size_t>(mask.height()),
                    pool);
    return payload;
}

Payload encode_bands(const Mask &mask) {
    constexpr std::size_t tile_rows = std::size_t{HMKI_BAND_HEIGHT} + HMKI_SPARE_ROWS;
    const std::vector<Words> stripes = padded_stripes(mask, tile_rows);
    const auto bands = static_cast<std::size_t>(hmki_bands(mask.height()));
    Payload payload{HMKI_BANDS, Words(bands * stripes.size())};
    Words &body = payload.body;

    std::map<Rows, std::size_t, RowPool::ByContent> piece_of;
    std::vector<Rows> pieces;
    const std::size_t first_piece = body.size();
    for (std::size_t stripe = 0; stripe < stripes.size(); ++stripe) {
        for (std::size_t band = 0; band < bands; ++band) {
            const Rows tile = Rows(stripes[stripe]).subspan(band << HMKI_BAND_SHIFT, tile_rows);
            if (std::ranges::all_of(tile.first(HMKI_BAND_HEIGHT), [](std::uint32_t row) { return row == 0; }))
                continue;
            const auto [known, is_new] =
                piece_of.try_emplace(tile, first_piece + pieces.size() * HMKI_PIECE_WORDS);
            if (is_new) pieces.push_back(tile);
            const std::size_t cell = band * stripes.size() + stripe;
            body[cell] = static_cast<std::uint32_t>(known->second - cell);
        }
    }

    body.resize(first_piece + pieces.size() * HMKI_PIECE_WORDS);
    RowPool pool(body);
    for (std::size_t i = 0; i < pieces.size(); ++i)
        write_piece(body, first_piece + i * HMKI_PIECE_WORDS, pieces[i], HMKI_BAND_HEIGHT, pool);
    return payload;
}

} // namespace hitmask
