#include "hitmask/pack/sections.hpp"

#include "hitmask/core/diagnostic.hpp"

#include <algorithm>
#include <map>

namespace hitmask {
namespace {

using Names = std::vector<std::string>;

template <typename Number>
std::uint32_t word(Number number) {
    return static_cast<std::uint32_t>(number);
}

std::uint32_t halves(int low, int high) {
    return (word(low) & 0xFFFF) | word(high) << 16;
}

template <typename Item>
Names names_of(const std::vector<Item> &items) {
    Names names;
    for (const Item &item : items)
        names.push_back(item.name);
    return names;
}

Words name_words(Names names) {
    while (!names.empty() && names.back().empty())
        names.pop_back();
    if (names.empty()) return {};
    Words words{word(names.size())};
    std::string text;
    std::map<std::string, std::size_t> starts;
    for (const std::string &name : names) {
        const auto [known, is_new] = starts.try_emplace(name, text.size());
        if (is_new) text += name + '\0';
        words.push_back(word(4 * (1 + names.size()) + known->second));
    }
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (i % 4 == 0) words.push_back(0);
        words.back() |= word(static_cast<unsigned char>(text[i])) << 8 * (i % 4);
    }
    return words;
}

Words tag_words(const std::vector<Tag> &tags) {
    if (tags.empty()) return {};
    Words words{word(tags.size())};
    for (const Tag &tag : tags)
        words.insert(words.end(), {halves(tag.first, tag.count), word(tag.playback)});
    return words;
}

Words duration_words(const std::vector<Frame> &frames) {
    if (std::ranges::none_of(frames, &Frame::duration_ms)) return {};
    Words words{word(frames.size())};
    for (const Frame &frame : frames)
        words.push_back(word(frame.duration_ms));
    return words;
}

Words point_words(const Sprites &sprites) {
    if (sprites.point_names.empty()) return {};
    Words words{word(sprites.point_names.size())};
    for (const Frame &frame : sprites.frames) {
        for (const std::optional<Point> &point : frame.points) {
            if (point && std::max(std::abs(point->x), std::abs(point->y)) > INT16_MAX)
                fail_asset(frame.file, "a point is more than 32,767 px from its frame; move it nearer",
                           "limit", {.frame = frame.index_in_file});
            words.push_back(point ? halves(point->x, point->y) : HMKI_NO_POINT);
        }
    }
    return words;
}

Words pair_words(const std::vector<PairTable> &pairs) {
    if (pairs.empty()) return {};
    Words words(1 + pairs.size());
    words[0] = word(pairs.size());
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        words[1 + i] = word(words.size());
        words.insert(words.end(), pairs[i].words.begin(), pairs[i].words.end());
    }
    return words;
}

} // namespace

std::vector<Section> make_sections(const Sprites &sprites, const Figures &figures, NameSections names) {
    std::vector<Section> sections;
    const auto add = [&](std::uint32_t id, const char *label, Words words) {
        if (!words.empty()) sections.push_back({id, label, std::move(words)});
    };
    add(HMKI_SECTION_TAGS, "tags", tag_words(sprites.tags));
    add(HMKI_SECTION_DURATIONS, "durations", duration_words(sprites.frames));
    add(HMKI_SECTION_POINTS, "points", point_words(sprites));
    add(HMKI_SECTION_PAIRS, "pair tables", pair_words(figures.pairs));
    if (names == NameSections::stripped) return sections;

    add(HMKI_SECTION_NAMES(HMK_FRAMES), "frame names", name_words(names_of(sprites.frames)));
    add(HMKI_SECTION_NAMES(HMK_LAYERS), "layer names", name_words(names_of(sprites.layers)));
    add(HMKI_SECTION_NAMES(HMK_TAGS), "tag names", name_words(names_of(sprites.tags)));
    add(HMKI_SECTION_NAMES(HMK_POINTS), "point names", name_words(sprites.point_names));
    add(HMKI_SECTION_NAMES(HMK_PAIRS), "pair names", name_words(names_of(figures.pairs)));
    return sections;
}

} // namespace hitmask
