#include "hitmask/core/limits.hpp"
#include "hitmask/core/paths.hpp"
#include "hitmask/core/rules/sheet.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/sheet/aseprite_export.hpp"
#include "hitmask/input/sheet/json_frame.hpp"
#include "hitmask/input/sheet/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_map>
#include <utility>

namespace hitmask {
namespace {

constexpr const char *rule = "bad-sheet";
constexpr std::size_t max_packs = 256;

const std::vector<Json> &limited(const Json &list, std::size_t most) {
    if (list.children().size() > most)
        list.fail(fmt::format("{} has {} entries, and the limit is {}; split the sheet",
                              in_quotes(list.key()), list.children().size(), most),
                  "limit");
    return list.children();
}

// The entries of a list that may be absent, as may the object that holds it.
std::span<const Json> list_in(const Json *object, std::string_view key, std::size_t most) {
    const Json *list = object != nullptr ? object->given(key) : nullptr;
    return list != nullptr ? std::span(limited(*list, most)) : std::span<const Json>();
}

// Exporters repeat some keys of "meta", and give them values of any kind.
const Json *first_member(const Json *object, std::string_view key) {
    return object != nullptr ? object->first(key) : nullptr;
}

std::string text_in(const Json *object, std::string_view key) {
    const Json *member = first_member(object, key);
    return member != nullptr && member->kind() == Json::Kind::string ? member->string() : "";
}

bool is_by_aseprite(const Json *meta) {
    const std::string app = lower_case(text_in(meta, "app"));
    return app.find("aseprite") != std::string::npos || app.find("libresprite") != std::string::npos;
}

bool is_scaled(const Json *info) {
    const Json *scale = first_member(info, "scale");
    if (scale != nullptr && scale->kind() == Json::Kind::number) return scale->number() != 1;
    const std::string text = text_in(info, "scale");
    return !text.empty() && text != "1" && text != "1.0";
}

// `info` has the picture's name and size.
void read_page(const Json &frames, const Json *info, const std::string &file, Sheet &sheet) {
    SheetPage page{file, {}, frames.line()};
    if (const Json *image = info != nullptr ? info->given("image") : nullptr)
        page = {file, image->string(), image->line()};
    if (const Json *size = info != nullptr ? info->given("size") : nullptr) page.size = read_size(*size);
    const Exporter exporter{is_by_aseprite(info), is_scaled(info)};
    for (const Json &entry : limited(frames, max_frames))
        sheet.layout.cuts.emplace_back(read_frame(entry, exporter)).page = sheet.pages.size();
    sheet.pages.push_back(std::move(page));
    if (sheet.layout.cuts.size() > static_cast<std::size_t>(max_frames))
        frames.fail(fmt::format("the sheet has over {} frames; split it", max_frames), "limit");
}

// TexturePacker lists each animation's frames by name.
struct Animation {
    std::string name;
    std::vector<std::string> frames;
    std::string file;
    int line = 1;
};

// Reads one JSON file's frames into the sheet, and returns its "meta".
const Json *read_pack(const Json &root, const std::string &file, Sheet &sheet,
                      std::vector<Animation> &animations) {
    const bool is_object = root.kind() == Json::Kind::object;
    const Json *textures = is_object ? root.given("textures") : nullptr;
    const Json *frames = is_object ? root.given("frames") : nullptr;
    if (textures == nullptr && frames == nullptr)
        root.fail(
            R"(the file has no "frames", and no "type" of Butano's; give a sheet's JSON, a map or a picture)",
            rule);
    const Json *meta = root.given("meta");
    if (frames != nullptr)
        read_page(*frames, meta, file, sheet);
    else
        for (const Json &texture : textures->array()) // Phaser's form
            read_page(texture.at("frames"), &texture, file, sheet);

    if (const Json *list = root.given("animations")) {
        limited(*list, max_tags);
        for (const Json &json : list->members()) {
            if (std::ranges::find(animations, json.key(), &Animation::name) != animations.end()) continue;
            Animation &animation = animations.emplace_back(Animation{json.key(), {}, file, json.line()});
            for (const Json &name : limited(json, max_frames))
                animation.frames.push_back(name.string());
            if (animations.size() > max_tags)
                json.fail("the packs have too many animations; split them", "limit");
        }
    }
    return meta;
}

// Each pack of a multipack names all the others. A user who names another of them has chosen which to take.
void read_related_packs(const Json *meta, const Input &input, Sheet &sheet,
                        std::vector<Animation> &animations) {
    if (names_one_picture(input.options)) return;
    const std::string folder = base_of(input.report.file);
    std::set<std::string> seen{path_from(folder, file_name_of(input.report.file))};
    std::vector<const Json *> others;
    for (const Json &name : list_in(meta, "related_multi_packs", max_packs)) {
        const std::string file = path_from(folder, name.string());
        if (!seen.insert(file).second) continue;
        if (input.is_input(file)) return;
        others.push_back(&name);
    }
    for (const Json *name : others) {
        const std::string file = path_from(folder, name->string());
        if (file != "-" && input.exists(file))
            read_pack(parse_json(input.read(file, max_json_bytes), file), file, sheet, animations);
        else
            input.report.warn(
                fmt::format("the related pack {} is not there, so its frames are missing; put it "
                            "beside this one",
                            in_quotes(name->string())),
                rules::sheet_path, {.line = name->line()});
    }
}

Playback read_direction(const Json &tag) {
    const Json *direction = tag.given("direction");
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

Slice read_slice(const Json &json) {
    Slice slice{read_name(json), {}};
    for (const Json &key : list_in(&json, "keys", max_json_values)) {
        const Rect bounds = read_rect(key.at("bounds"));
        std::optional<Point> pivot;
        if (const Json *offset = key.given("pivot"))
            pivot = Point{bounds.x + read_point(*offset).x, bounds.y + read_point(*offset).y};
        slice.keys.push_back({key.at("frame").integer(0, max_frames), bounds, pivot});
    }
    std::stable_sort(slice.keys.begin(), slice.keys.end(),
                     [](const SliceKey &a, const SliceKey &b) { return a.frame < b.frame; });
    return slice;
}

AsepriteExport read_export(const Json *meta) {
    AsepriteExport exported;
    exported.is_by_aseprite = is_by_aseprite(meta);
    exported.version = text_in(meta, "version");
    for (const Json &tag : list_in(meta, "frameTags", max_tags)) {
        const int from = tag.at("from").integer(0, max_frames);
        // A version that renumbers tags ends one before its start if all its frames were empty.
        const int to = tag.at("to").integer(from - 1, max_frames);
        exported.tags.push_back({read_name(tag), from, to, read_direction(tag), tag.line()});
    }
    for (const Json &slice : list_in(meta, "slices", max_slices))
        exported.slices.push_back(read_slice(slice));
    return exported;
}

void add_animations(const std::vector<Animation> &animations, Layout &layout, const Input &input) {
    std::unordered_map<std::string_view, int> numbers;
    for (std::size_t i = 0; i < layout.cuts.size(); ++i)
        numbers.emplace(layout.cuts[i].name, static_cast<int>(i));
    for (const Animation &animation : animations) {
        Tag tag{animation.name};
        for (const std::string &name : animation.frames) {
            const auto found = numbers.find(name);
            if (found == numbers.end() || (tag.count > 0 && found->second != tag.first + tag.count)) break;
            if (tag.count++ == 0) tag.first = found->second;
        }
        if (tag.count > 0 && static_cast<std::size_t>(tag.count) == animation.frames.size() &&
            !tag.name.empty())
            layout.tags.push_back(std::move(tag));
        else if (input.options.picks.empty())
            input.report.about(animation.file)
                .warn(fmt::format("the animation {} is left out, since its frames do not follow one another; "
                                  "put them in order with --pick TAG=PATTERN",
                                  in_quotes(tag.name)),
                      rules::tag_range, {.line = animation.line});
    }
}

bool names_editor_layers(const InputOptions &options) {
    return !options.hidden.empty() || any_source(options, [](const PixelSource &source) {
        return source.kind == PixelSource::Kind::layers || !source.map.within.empty();
    });
}

} // namespace

Sheet read_json_sheet(const Json &root, const Input &input) {
    Sheet sheet;
    std::vector<Animation> animations;
    const Json *meta = read_pack(root, input.report.file, sheet, animations);
    read_related_packs(meta, input, sheet, animations);
    if (sheet.layout.cuts.empty()) root.fail("the sheet has no frames; export it again", rule);

    place_tags_and_slices(read_export(meta), names_editor_layers(input.options), sheet, input.report);
    add_animations(animations, sheet.layout, input);
    return sheet;
}

} // namespace hitmask
