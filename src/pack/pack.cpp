#include "hitmask/pack/pack.hpp"

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/pack/sections.hpp"

#include <fmt/format.h>

#include <map>

namespace hitmask {
namespace {

// A figure placed in a frame, the way round that the figure is stored.
struct Record {
    std::size_t figure = 0;
    std::size_t first_use = 0;
    Rect box;
};

struct Records {
    std::vector<Record> records; // those of one figure are adjacent, as the format asks
    Words frame_table;
};

class Packer {
public:
    Packer(const Sprites &sprites, const Figures &figures) : sprites_(sprites), figures_(figures) {}

    Blob write(const std::vector<Section> &sections) {
        const auto [records, frame_table] = find_records();
        words().resize(HMKI_HEADER_WORDS);
        blob_.landmarks.push_back({0, "header"});
        append("frame table", frame_table);
        const std::size_t section_list = append("sections", Words(sections.size() * HMKI_SECTION_WORDS));
        const std::size_t first_record = words().size();
        for (const Record &record : records)
            append(use_label(record.first_use) + ": boxes", Words(HMKI_RECORD_WORDS));
        std::vector<std::size_t> bodies;
        for (std::size_t i = 0; i < records.size(); ++i) {
            if (i == 0 || records[i].figure != records[i - 1].figure)
                bodies = append_payloads(records[i].figure);
            write_record(records[i], first_record + i * HMKI_RECORD_WORDS, bodies);
        }
        for (std::size_t i = 0; i < sections.size(); ++i) {
            const std::size_t first = append(sections[i].label, sections[i].words);
            set(section_list + i * HMKI_SECTION_WORDS, {sections[i].id, first, sections[i].words.size()});
        }
        set(HMKI_AT_MAGIC, {HMKI_MAGIC, HMK_FORMAT_VERSION, 4 * words().size()});
        set(HMKI_AT_FRAME_COUNT,
            {sprites_.frames.size(), sprites_.layers.size(), sections.size(), records.size(), first_record});
        words()[HMKI_AT_CHECKSUM] = hmki_checksum(words().data(), words().size());
        return std::move(blob_);
    }

private:
    Words &words() { return blob_.words; }
    const Frame &frame_of(std::size_t use) const { return sprites_.frames[use / sprites_.layers.size()]; }

    std::string use_label(std::size_t use) const {
        const std::size_t layers = sprites_.layers.size();
        return layers == 1 ? fmt::format("frame {}", use)
                           : fmt::format("frame {}, layer {}", use / layers, use % layers);
    }

    void set(std::size_t at, std::initializer_list<std::size_t> values) {
        for (const std::size_t value : values)
            words()[at++] = static_cast<std::uint32_t>(value);
    }

    void check_room(std::size_t more) { check_blob_size(sprites_, words().size() + more); }

    std::size_t append(std::string label, const Words &more) {
        check_room(more.size());
        const std::size_t first = words().size();
        if (!more.empty()) blob_.landmarks.push_back({first, std::move(label)});
        words().insert(words().end(), more.begin(), more.end());
        return first;
    }

    Records find_records() const {
        using Key = std::array<int, 7>;
        std::map<Key, Record> by_key;
        std::vector<Key> keys;
        for (std::size_t i = 0; i < figures_.uses.size(); ++i) {
            const Use &use = figures_.uses[i];
            const Frame &frame = frame_of(i);
            const Rect box = flipped(use.box, use.flips, frame.size);
            keys.push_back({static_cast<int>(use.figure), frame.size.w, frame.size.h, frame.origin.x,
                            frame.origin.y, box.x, box.y});
            by_key.try_emplace(keys.back(), Record{use.figure, i, box});
        }
        Records found;
        std::vector<std::uint32_t> record_of_use(keys.size());
        for (const auto &[key, record] : by_key) {
            record_of_use[record.first_use] = static_cast<std::uint32_t>(found.records.size());
            found.records.push_back(record);
        }
        for (std::size_t i = 0; i < keys.size(); ++i)
            found.frame_table.push_back(record_of_use[by_key.at(keys[i]).first_use] << 2 |
                                        figures_.uses[i].flips);
        return found;
    }

    // Writes them in the order in which the views first use them, and returns where each body starts.
    std::vector<std::size_t> append_payloads(std::size_t index) {
        const Figure &figure = figures_.figures[index];
        std::vector<std::size_t> bodies(figure.payloads.size());
        for (const Reading &reading : figure.readings) {
            if (bodies[reading.payload] != 0) continue;
            const auto &[encoding, body] = figure.payloads[reading.payload];
            check_room(1 + body.size());
            if (encoding == HMKI_CELLS) words()[HMKI_AT_FEATURES] |= HMKI_FEATURE_CELLS;
            bodies[reading.payload] =
                1 + append(fmt::format("{}: {}{}", use_label(figure.first_use), encoding_name(encoding),
                                       reading.payload == 0 ? "" : ", mirrored"),
                           {hmki_payload_header(encoding, static_cast<std::uint32_t>(body.size()))});
            words().insert(words().end(), body.begin(), body.end());
        }
        return bodies;
    }

    void write_record(const Record &record, std::size_t at, const std::vector<std::size_t> &bodies) {
        const Frame &frame = frame_of(record.first_use);
        const Figure &figure = figures_.figures[record.figure];
        for (unsigned flips = 0; flips < 4; ++flips, at += HMKI_VIEW_WORDS) {
            const Rect box = flipped(record.box, flips, frame.size);
            const Point corner{box.x - frame.origin.x, box.y - frame.origin.y};
            if (!Rect{-HMKI_MAX_SIDE, -HMKI_MAX_SIDE, 2 * HMKI_MAX_SIDE, 2 * HMKI_MAX_SIDE}.contains(corner))
                fail_asset(frame.file,
                           "the shape starts more than 16,384 px from its origin; move --origin nearer",
                           "limit", {.frame = frame.index_in_file});
            const Reading reading = figure.readings[flips];
            set(at, {hmki_axis(corner.x, box.w, flips & HMK_FLIP_X),
                     hmki_axis(corner.y, box.h, flips & HMK_FLIP_Y),
                     hmki_link(figure.payloads[reading.payload].encoding, box.w, reading.flips,
                               static_cast<std::uint32_t>(bodies[reading.payload] - at))});
        }
        words()[at] = static_cast<std::uint32_t>(frame.size.w | frame.size.h << 16);
    }

    const Sprites &sprites_;
    const Figures &figures_;
    Blob blob_;
};

} // namespace

Blob pack(const Sprites &sprites, const Figures &figures, NameSections names) {
    return Packer(sprites, figures).write(make_sections(sprites, figures, names));
}

} // namespace hitmask
