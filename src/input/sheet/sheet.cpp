#include "hitmask/input/sheet/sheet.hpp"

#include "hitmask/core/limits.hpp"
#include "hitmask/core/paths.hpp"
#include "hitmask/core/rules/sheet.hpp"
#include "hitmask/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>
#include <utility>

namespace hitmask {
namespace {

constexpr const char *rule = "bad-sheet";
constexpr int max_duration_ms = 65535;
constexpr int max_tags = 4096;
constexpr int max_slices = 1024;

// Some exporters write null for what they lack.
const Json *optional_member(const Json &object, std::string_view key) {
    const Json *member = object.find(key);
    return member != nullptr && member->kind() != Json::Kind::null ? member : nullptr;
}

const std::vector<Json> &limited(const Json &list, int most) {
    if (list.children().size() > static_cast<std::size_t>(most))
        list.fail(fmt::format("{} has {} entries, and the limit is {}; split the sheet",
                              in_quotes(list.key()), list.children().size(), most),
                  "limit");
    return list.children();
}

Point read_point(const Json &json) {
    return {json.at("x").integer(-max_side, max_side), json.at("y").integer(-max_side, max_side)};
}

Size read_size(const Json &json) {
    return {json.at("w").integer(0, max_side), json.at("h").integer(0, max_side)};
}

Rect read_rect(const Json &json) {
    const Point corner = read_point(json);
    const Size size = read_size(json);
    return {corner.x, corner.y, size.w, size.h};
}

int fraction_of(const Json &fraction, int length) {
    constexpr double lost_digits = 1.0 / 64; // 0.333333 of 48 is 16
    const double pixel = std::floor(fraction.number() * length + lost_digits);
    if (std::abs(pixel) > max_side)
        fraction.fail("the pivot lies too far outside its frame; give it as a fraction of the frame's size",
                      rule);
    return static_cast<int>(pixel);
}

Cut read_cut(const Json &entry) {
    if (optional_member(entry, "triangles") != nullptr)
        entry.fail("the frame is a polygon, so its rectangle may hold parts of others; export with the trim "
                   "mode Trim",
                   rule);
    Rect stored = read_rect(entry.at("frame"));
    const Json *kept_json = optional_member(entry, "spriteSourceSize");
    const Json *size_json = optional_member(entry, "sourceSize");
    const Rect kept = kept_json != nullptr ? read_rect(*kept_json) : Rect{0, 0, stored.w, stored.h};
    const Size size = size_json != nullptr ? read_size(*size_json) : Size{kept.right(), kept.bottom()};

    // Aseprite's inner padding shows only in these two sizes. Some packers give the untrimmed size twice.
    const int padding = (stored.w - kept.w) / 2;
    if (padding >= 0 && stored.w == kept.w + 2 * padding && stored.h == kept.h + 2 * padding)
        stored = {stored.x + padding, stored.y + padding, kept.w, kept.h};
    else if (kept.size() != size)
        entry.fail(fmt::format(R"("frame" is {}x{} and "spriteSourceSize" {}x{}; export the sheet again)",
                               stored.w, stored.h, kept.w, kept.h),
                   rule);
    if (size.w < 1 || size.h < 1 || kept.x < 0 || kept.y < 0 || kept.x + stored.w > size.w ||
        kept.y + stored.h > size.h)
        entry.fail(
            fmt::format(
                R"({}x{} pixels at ({}, {}) do not fit in a "sourceSize" of {}x{}; export the sheet again)",
                stored.w, stored.h, kept.x, kept.y, size.w, size.h),
            rule);

    Cut cut{stored, size, {kept.x, kept.y}};
    if (const Json *rotated = optional_member(entry, "rotated")) cut.rotated = rotated->boolean();
    if (cut.rotated) std::swap(cut.source.w, cut.source.h);
    if (const Json *duration = optional_member(entry, "duration"))
        cut.duration_ms = duration->integer(0, max_duration_ms);
    for (const char *key : {"anchor", "pivot"})
        if (const Json *pivot = optional_member(entry, key))
            cut.pivot = Point{fraction_of(pivot->at("x"), size.w), fraction_of(pivot->at("y"), size.h)};
    const Json *name = optional_member(entry, "filename");
    cut.name = name != nullptr ? name->string() : entry.key();
    return cut;
}

// `info` has the picture's name and size.
void read_page(const Json &frames, const Json *info, Sheet &sheet) {
    SheetPage page{{}, frames.line()};
    if (const Json *image = info != nullptr ? optional_member(*info, "image") : nullptr)
        page = {image->string(), image->line()};
    if (const Json *size = info != nullptr ? optional_member(*info, "size") : nullptr)
        page.size = read_size(*size);
    for (const Json &entry : limited(frames, max_frames))
        sheet.layout.cuts.emplace_back(read_cut(entry)).page = sheet.pages.size();
    sheet.pages.push_back(std::move(page));
}

// Names lose their files' endings. One that several frames share names none of them.
void tidy_names(std::vector<Cut> &cuts) {
    std::unordered_map<std::string, int> uses;
    for (Cut &cut : cuts) {
        if (has_ending(cut.name, {".png", ".bmp", ".gif", ".jpg", ".psd", ".ase", ".aseprite"}))
            cut.name.resize(without_ending(cut.name).size());
        ++uses[cut.name];
    }
    for (Cut &cut : cuts)
        if (uses[cut.name] > 1) cut.name.clear();
}

// Aseprite's default name for a frame, such as "hero 3.aseprite".
struct DefaultName {
    std::string_view title;
    int number = -1; // where the name is of another kind
};

DefaultName default_name(std::string_view name) {
    const std::string_view stem = without_ending(name);
    const std::size_t digits = stem.rfind(' ') + 1;
    const int number = parse_int(stem.substr(digits)).value_or(-1);
    if (!has_ending(name, {".ase", ".aseprite"}) || number > max_frames) return {};
    return {stem.substr(0, digits), number};
}

// A tool that sorts a hash's keys puts frame 10 before frame 2.
void check_order(const std::vector<Cut> &cuts, const FileReport &report) {
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        const DefaultName before = default_name(cuts[i - 1].name);
        const DefaultName name = default_name(cuts[i].name);
        if (name.number < 0 || name.number >= before.number || name.title != before.title) continue;
        return report.warn(fmt::format("{} comes after {}, and frames count in the file's order; export it "
                                       "again, and do not sort its keys",
                                       in_quotes(cuts[i].name), in_quotes(cuts[i - 1].name)),
                           rules::frame_order, {.frame = static_cast<int>(i)});
    }
}

// Aseprite's tags and slices count the frames of the document, also those that Ignore Empty leaves out.
// Its default names show which those are.
class DocumentFrames {
public:
    DocumentFrames(const std::vector<Cut> &cuts, int last_tagged) {
        for (const Cut &cut : cuts) {
            const int number = default_name(cut.name).number;
            if (number <= (numbers_.empty() ? -1 : numbers_.back())) break;
            numbers_.push_back(number);
        }
        const int count = static_cast<int>(cuts.size());
        // Names that count up without a gap may simply not start at 0.
        const bool named = numbers_.size() == cuts.size();
        leaves_out_ =
            named && (numbers_.back() - numbers_[0] >= count || (numbers_[0] > 0 && last_tagged >= count));
        if (leaves_out_) return;
        numbers_.resize(cuts.size());
        std::iota(numbers_.begin(), numbers_.end(), 0);
    }

    bool accounts_for(int number) const { return leaves_out_ || number <= numbers_.back(); }
    // The sheet's first frame that is this frame of the document or a later one.
    int from(int number) const {
        return static_cast<int>(std::lower_bound(numbers_.begin(), numbers_.end(), number) -
                                numbers_.begin());
    }

private:
    std::vector<int> numbers_;
    bool leaves_out_ = false;
};

Playback read_direction(const Json &tag) {
    const Json *direction = optional_member(tag, "direction");
    if (direction == nullptr) return Playback::forward;
    constexpr std::string_view names[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    const auto *found = std::find(std::begin(names), std::end(names), direction->string());
    if (found == std::end(names))
        direction->fail(
            fmt::format("there is no direction {}; use forward, reverse, pingpong or pingpong_reverse",
                        in_quotes(direction->string())),
            rule);
    return static_cast<Playback>(found - names);
}

const std::string &read_name(const Json &entry) {
    const Json &name = entry.at("name");
    if (name.string().empty()) name.fail("the name is empty; give it one", rule);
    return name.string();
}

void read_tags(const std::vector<Json> &tags, const DocumentFrames &document, Layout &layout,
               const FileReport &report) {
    std::unordered_map<std::string, int> lines;
    for (const Json &tag : tags) {
        const std::string &name = read_name(tag);
        if (const auto [other, fresh] = lines.emplace(name, tag.line()); !fresh)
            tag.fail(fmt::format("line {} has a tag {} too; rename one", other->second, in_quotes(name)),
                     "name-clash");
        const int from = tag.at("from").integer(0, max_frames);
        const int to = tag.at("to").integer(from, max_frames);
        const int count = document.from(to + 1) - document.from(from);
        if (document.accounts_for(to) && count > 0)
            layout.tags.push_back({name, document.from(from), count, read_direction(tag)});
        else
            report.warn(
                fmt::format(
                    "the tag {} is left out, since the sheet lacks its frames {} to {}, and other tags "
                    "and slices may be shifted; export all frames, without Ignore Empty",
                    in_quotes(name), from, to),
                rules::tag_range, {.line = tag.line()});
    }
}

Slice read_slice(const Json &json, const DocumentFrames &document) {
    Slice slice{read_name(json), {}};
    for (const Json &key : json.at("keys").array()) {
        const Rect bounds = read_rect(key.at("bounds"));
        std::optional<Point> pivot;
        if (const Json *offset = optional_member(key, "pivot"))
            pivot = Point{bounds.x + read_point(*offset).x, bounds.y + read_point(*offset).y};
        slice.keys.push_back({key.at("frame").integer(0, max_frames), bounds, pivot});
    }
    std::stable_sort(slice.keys.begin(), slice.keys.end(),
                     [](const SliceKey &a, const SliceKey &b) { return a.frame < b.frame; });
    for (SliceKey &key : slice.keys)
        key.frame = document.from(key.frame);
    return slice;
}

void read_tags_and_slices(const Json &meta, Layout &layout, const FileReport &report) {
    const std::vector<Json> none;
    const Json *tag_list = optional_member(meta, "frameTags");
    const std::vector<Json> &tags = tag_list != nullptr ? limited(*tag_list, max_tags) : none;
    int last_tagged = 0;
    for (const Json &tag : tags)
        last_tagged = std::max(last_tagged, tag.at("to").integer(0, max_frames));
    const DocumentFrames document(layout.cuts, last_tagged);
    read_tags(tags, document, layout, report);
    if (const Json *slices = optional_member(meta, "slices"))
        for (const Json &slice : limited(*slices, max_slices))
            layout.slices.push_back(read_slice(slice, document));
}

// TexturePacker lists each animation's frames by name.
void read_animations(const Json &animations, Layout &layout, const FileReport &report) {
    std::unordered_map<std::string_view, int> numbers;
    for (std::size_t i = 0; i < layout.cuts.size(); ++i)
        numbers.emplace(layout.cuts[i].name, static_cast<int>(i));
    limited(animations, max_tags);
    for (const Json &animation : animations.members()) {
        Tag tag{animation.key()};
        for (const Json &name : animation.array()) {
            const auto found = numbers.find(name.string());
            if (found == numbers.end() || (tag.count > 0 && found->second != tag.first + tag.count)) break;
            if (tag.count++ == 0) tag.first = found->second;
        }
        if (tag.count > 0 && static_cast<std::size_t>(tag.count) == animation.array().size() &&
            !tag.name.empty())
            layout.tags.push_back(std::move(tag));
        else
            report.warn(
                fmt::format("the animation {} is left out, since its frames do not follow one another; "
                            "number them with leading zeros, or find them by name",
                            in_quotes(tag.name)),
                rules::tag_range, {.line = animation.line()});
    }
}

} // namespace

Sheet read_sheet(const Json &root, const FileReport &report) {
    const bool is_object = root.kind() == Json::Kind::object;
    const Json *textures = is_object ? optional_member(root, "textures") : nullptr;
    const Json *frames = is_object ? optional_member(root, "frames") : nullptr;
    if (textures == nullptr && frames == nullptr)
        root.fail(
            R"(the file has no "frames"; give the JSON that Aseprite or TexturePacker exports, or the picture)",
            rule);
    const Json *meta = optional_member(root, "meta");

    Sheet sheet;
    if (frames != nullptr)
        read_page(*frames, meta, sheet);
    else
        for (const Json &texture : textures->array())
            read_page(texture.at("frames"), &texture, sheet);
    if (sheet.layout.cuts.empty()) root.fail("the sheet has no frames; export it again", rule);
    if (sheet.layout.cuts.size() > static_cast<std::size_t>(max_frames))
        root.fail(fmt::format("the sheet has over {} frames; split it", max_frames), "limit");

    check_order(sheet.layout.cuts, report);
    if (meta != nullptr) read_tags_and_slices(*meta, sheet.layout, report);
    if (const Json *animations = optional_member(root, "animations"))
        read_animations(*animations, sheet.layout, report);
    tidy_names(sheet.layout.cuts);
    return sheet;
}

void check_page(const Sheet &sheet, std::size_t page, Size picture, const FileReport &report) {
    const std::vector<Cut> &cuts = sheet.layout.cuts;
    // The frames are in the order of their pages.
    auto cut = std::partition_point(cuts.begin(), cuts.end(),
                                    [page](const Cut &other) { return other.page < page; });
    for (; cut != cuts.end() && cut->page == page; ++cut) {
        const Rect box = cut->source;
        if (box.x < 0 || box.y < 0 || box.right() > picture.w || box.bottom() > picture.h)
            report.fail(fmt::format("{}x{} pixels at ({}, {}) do not fit in the picture of {}x{}; export the "
                                    "picture and its JSON together",
                                    box.w, box.h, box.x, box.y, picture.w, picture.h),
                        rule, {.frame = static_cast<int>(cut - cuts.begin())});
    }
    if (const std::optional<Size> size = sheet.pages[page].size; size && *size != picture)
        report.warn(
            fmt::format("the JSON is for a picture of {}x{}, and this one is {}x{}; export the two together",
                        size->w, size->h, picture.w, picture.h),
            rules::sheet_size, {.line = sheet.pages[page].line});
}

} // namespace hitmask
