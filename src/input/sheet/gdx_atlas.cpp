// A page is its picture's name, then its regions; an empty line ends it. Each name is followed by lines of
// "key: value, value". Older files have xy, size, orig and offset where newer ones have bounds and offsets.
#include "hitmask/core/limits.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/sheet/packed.hpp"
#include "hitmask/input/sheet/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>
#include <utility>

namespace hitmask {
namespace {

constexpr const char *rule = "bad-sheet";
constexpr std::size_t max_atlas_bytes = std::size_t{64} << 20;
constexpr std::size_t max_fields = 256; // of one page or region

// The name of a page or a region, with the fields that follow it.
class Entry {
public:
    Entry(std::string_view name, int line, const FileReport &report)
        : name_(name), line_(line), report_(&report) {}

    std::string_view name() const { return name_; }
    int line() const { return line_; }
    bool has(std::string_view key) const { return fields_.contains(key); }
    std::string_view text(std::string_view key) const {
        return has(key) ? fields_.find(key)->second.value : "";
    }

    void add(std::string_view key, std::string_view value, int line) {
        // A region that lost its name would silently replace the one before it.
        if (!fields_.emplace(lower_case(key), Field{value, line}).second)
            fail(fmt::format("{} has {} twice; export the atlas again", in_quotes(name_), in_quotes(key)),
                 line);
        if (fields_.size() > max_fields) fail("there are too many fields; export the atlas again", line);
    }

    // Exactly `count` whole numbers.
    std::vector<int> numbers(std::string_view key, std::size_t count, int least, int most = max_side) const {
        const auto field = fields_.find(key);
        if (field == fields_.end())
            fail(fmt::format("the region {} has no {}; export the atlas again", in_quotes(name_), key),
                 line_);
        const std::string_view value = field->second.value;
        std::vector<int> found;
        if (static_cast<std::size_t>(std::ranges::count(value, ',')) + 1 == count)
            for (const std::string_view part : split(value, ','))
                if (const std::optional<int> number = parse_int(part);
                    number && *number >= least && *number <= most)
                    found.push_back(*number);
        if (found.size() != count)
            fail(fmt::format("{} is {}; give {} whole number{} from {} to {}", key, in_quotes(value), count,
                             count == 1 ? "" : "s", least, most),
                 field->second.line);
        return found;
    }

    [[noreturn]] void fail(std::string message, int line) const {
        report_->fail(std::move(message), rule, {.line = line});
    }

private:
    struct Field {
        std::string_view value;
        int line = 0;
    };

    std::string_view name_;
    int line_;
    const FileReport *report_;
    std::map<std::string, Field, std::less<>> fields_;
};

// The file counts degrees against the clock.
int read_quarter_turns(const Entry &region) {
    const std::string value = lower_case(region.text("rotate"));
    if (value.empty() || value == "false") return 0;
    const int degrees = value == "true" ? 90 : parse_int(value).value_or(1);
    if (degrees % 90 != 0)
        region.fail(fmt::format("rotate is {}; give true, false, 90, 180 or 270", in_quotes(value)),
                    region.line());
    return (4 - degrees / 90 % 4) % 4;
}

// Four numbers that stand under one key, or in pairs under two.
Rect read_rect(const Entry &region, std::string_view both, std::string_view corner, std::string_view size,
               std::optional<Rect> absent) {
    if (region.has(both)) {
        const std::vector<int> n = region.numbers(both, 4, 0);
        return {n[0], n[1], n[2], n[3]};
    }
    const auto pair = [&](std::string_view key, int first, int second) {
        return absent && !region.has(key) ? std::vector{first, second} : region.numbers(key, 2, 0);
    };
    const Rect usual = absent.value_or(Rect{});
    const std::vector<int> at = pair(corner, usual.x, usual.y);
    const std::vector<int> extent = pair(size, usual.w, usual.h);
    return {at[0], at[1], extent[0], extent[1]};
}

Cut read_region(const Entry &region) {
    const Rect stored = read_rect(region, "bounds", "xy", "size", std::nullopt);
    Rect whole = read_rect(region, "offsets", "offset", "orig", Rect{});
    if (whole.size() == Size{}) whole = {whole.x, whole.y, stored.w, stored.h};
    // The offset counts from the bottom.
    const PackedFrame frame{
        stored, read_quarter_turns(region), {whole.x, whole.h - whole.y - stored.h}, whole.size()};
    if (const std::optional<std::string> misfit = misfit_of(frame)) region.fail(*misfit, region.line());

    Cut cut = cut_of(frame);
    cut.name = region.name();
    // The packer takes the number off walk_3.png, and it is put back.
    const int index =
        region.has("index") ? region.numbers("index", 1, -1, std::numeric_limits<int>::max())[0] : -1;
    if (index >= 0) cut.name += fmt::format("_{}", index);
    return cut;
}

void add_entry(const Entry &entry, bool is_page, Sheet &sheet, const FileReport &report) {
    // A stray empty line does not make a region a page.
    if (is_page && (sheet.pages.empty() || (!entry.has("xy") && !entry.has("bounds")))) {
        SheetPage &page =
            sheet.pages.emplace_back(SheetPage{report.file, std::string(entry.name()), entry.line()});
        if (entry.has("size")) {
            const std::vector<int> size = entry.numbers("size", 2, 0);
            if (size[0] > 0) page.size = Size{size[0], size[1]};
        }
    } else {
        sheet.layout.cuts.emplace_back(read_region(entry)).page = sheet.pages.size() - 1;
    }
    if (std::max(sheet.layout.cuts.size(), sheet.pages.size()) > static_cast<std::size_t>(max_frames))
        report.fail(fmt::format("the atlas has over {} regions or pages; split it", max_frames), "limit");
}

} // namespace

Sheet read_gdx_atlas(std::span<const std::uint8_t> bytes, const FileReport &report) {
    if (bytes.size() > max_atlas_bytes)
        report.fail(fmt::format("the atlas has over {} MiB; split it", max_atlas_bytes >> 20), "limit");
    const std::string text = decode_text(bytes, report.file);
    // Defold and other engines have the same ending for their own formats.
    if (text.find("xy") == std::string::npos && text.find("bounds") == std::string::npos)
        report.fail("the file has no regions; give an atlas of libGDX or Spine", "unsupported");
    Sheet sheet;
    std::optional<Entry> entry;
    bool is_page = true;
    bool after_gap = true;
    int number = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t end = std::min(rest.find('\n'), rest.size() - 1) + 1;
        const std::string_view line = trimmed(rest.substr(0, end));
        rest.remove_prefix(end);
        ++number;
        const std::size_t colon = line.find(':');
        if (line.empty()) {
            after_gap = true;
        } else if (colon == std::string_view::npos || (colon == 1 && after_gap)) { // or C:\art\page.png
            if (entry) add_entry(*entry, is_page, sheet, report);
            entry.emplace(line, number, report);
            is_page = std::exchange(after_gap, false);
        } else if (entry) { // fields before the first page say nothing of frames
            entry->add(trimmed(line.substr(0, colon)), trimmed(line.substr(colon + 1)), number);
            after_gap = false;
        }
    }
    if (entry) add_entry(*entry, is_page, sheet, report);
    if (sheet.layout.cuts.empty()) report.fail("the atlas has no regions; export it again", rule);
    return sheet;
}

} // namespace hitmask
