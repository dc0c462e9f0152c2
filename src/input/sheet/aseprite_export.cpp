#include "hitmask/input/sheet/aseprite_export.hpp"

#include "hitmask/core/frame_names.hpp"
#include "hitmask/core/limits.hpp"
#include "hitmask/core/rules/sheet.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/input/names.hpp"
#include "hitmask/input/sheet/export_runs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace hitmask {
namespace {

constexpr const char *separators = "_- ";
constexpr const char *way_out = "give hitmask the .aseprite file itself";

// Versions 1.1.8 to 1.2.34, and the betas of 1.3 up to 14, make up for Ignore Empty in their tags.
bool renumbers_tags(std::string_view version) {
    const auto leading_number = [](std::string_view text) {
        return parse_int(text.substr(0, text.find_first_not_of("0123456789"))).value_or(0);
    };
    constexpr std::string_view beta = "1.3-beta";
    if (version.starts_with(beta)) return leading_number(version.substr(beta.size())) <= 14;
    std::array<int, 3> number{};
    const std::vector<std::string_view> parts = split(version, '.');
    for (std::size_t i = 0; i < std::min(parts.size(), number.size()); ++i)
        number[i] = leading_number(parts[i]);
    return number >= std::array{1, 1, 8} && number <= std::array{1, 2, 34};
}

// Aseprite sorts a file's tags by their start, and the longer first. So `next` belongs to another file.
bool starts_anew(const ExportedTag &tag, const ExportedTag &next) {
    return next.from < tag.from || (next.from == tag.from && next.to >= tag.to);
}

class Placer {
public:
    Placer(AsepriteExport exported, Sheet &sheet, const FileReport &report)
        : tags_(std::move(exported.tags)), slices_(std::move(exported.slices)),
          is_by_aseprite_(exported.is_by_aseprite),
          renumbered_(exported.is_by_aseprite && renumbers_tags(exported.version)), sheet_(sheet),
          report_(report) {}

    void place(bool stack) {
        find_runs();
        find_files_of_tags();
        find_files_of_slices();
        find_listed_tags();
        if (stack && std::ranges::none_of(runs_, &std::string::empty, &ExportRun::layer))
            stack_layers(runs_, sheet_, report_);
        settle_first_number();
        place_frames();
        place_tags();
        sheet_.layout.slices = std::move(slices_);
    }

private:
    void doubt(const std::string &message, const Place &place = {}) const {
        report_.warn(message, rules::sheet_numbering, place);
    }

    int last_tagged() const { return tags_.empty() ? -1 : std::ranges::max(tags_, {}, &ExportedTag::to).to; }

    // The last frame in which any slice changes.
    int last_key() const {
        int last = 0;
        for (const Slice &slice : slices_)
            if (!slice.keys.empty()) last = std::max(last, slice.keys.back().frame);
        return last;
    }

    void find_runs() {
        const std::vector<Cut> &cuts = sheet_.layout.cuts;
        std::optional<ExportRuns> found = runs_by_name(cuts, tags_, report_);
        if (!found || is_one_file_after_all(*found)) {
            found = one_run(cuts.size());
            if (is_by_aseprite_) check_custom_names();
        }
        titles_ = std::move(found->titles);
        runs_ = std::move(found->runs);
    }

    // Names such as "{tag} {tagframe}.aseprite" look like those of several files.
    bool is_one_file_after_all(const ExportRuns &found) const {
        if (found.titles.size() == 1 || std::ranges::adjacent_find(tags_, starts_anew) != tags_.end())
            return false;
        int last_number = 0;
        bool count_through = true;
        for (const ExportRun &run : found.runs) {
            if (!run.tag.empty() || !run.layer.empty()) return false;
            last_number = std::max(last_number, run.numbers.back());
            count_through &= static_cast<std::size_t>(run.numbers[0]) == run.first;
        }
        return count_through ||
               (last_tagged() > last_number && last_tagged() < std::ssize(sheet_.layout.cuts));
    }

    // Without the default names the sheet is taken as all frames of one file. Some signs speak against that.
    void check_custom_names() const {
        const std::vector<Cut> &cuts = sheet_.layout.cuts;
        std::map<std::string_view, int> first_named; // by the last words of the frames' names
        for (std::size_t i = 0; i < cuts.size(); ++i) {
            std::string_view words = without_picture_ending(cuts[i].name);
            words = words.substr(0, words.find_last_not_of("0123456789_- ") + 1);
            for (int count = 0; count < 8 && !words.empty(); ++count) {
                first_named.emplace(words, static_cast<int>(i));
                words.remove_prefix(std::min(words.find_first_of("_- #/"), words.size() - 1) + 1);
            }
        }
        for (std::size_t i = 0; i < tags_.size(); ++i) {
            const ExportedTag &tag = tags_[i];
            const auto named = first_named.find(tag.name);
            const bool elsewhere = named != first_named.end() && named->second > tag.to;
            if (elsewhere || (i > 0 && starts_anew(tags_[i - 1], tag)))
                return doubt(
                    fmt::format("the tag {} may not mean the sheet's frames {} to {}, and the frames' "
                                "names do not tell; export with the default names, or {}",
                                in_quotes(tag.name), tag.from, tag.to, way_out),
                    {.line = tag.line});
        }
    }

    // The file of each item, if every name starts with a file's title, as cat_run does.
    template <typename Named>
    std::optional<std::vector<std::size_t>> files_by_name(const std::vector<Named> &items) const {
        std::map<std::string_view, std::size_t> files_by_title;
        for (const std::string &title : titles_)
            if (!files_by_title.emplace(title, files_by_title.size()).second) return std::nullopt;
        std::vector<std::size_t> files;
        for (const Named &item : items) {
            std::string_view start = item.name;
            auto found = files_by_title.end();
            while (found == files_by_title.end()) {
                const std::size_t end = start.find_last_of(separators);
                if (end == std::string_view::npos) return std::nullopt;
                start = start.substr(0, end);
                found = files_by_title.find(start);
            }
            files.push_back(found->second);
        }
        return files;
    }

    void find_files_of_tags() {
        files_of_tags_.assign(tags_.size(), 0);
        if (titles_.size() == 1 || tags_.empty()) return;
        if (auto files = files_by_name(tags_)) {
            files_of_tags_ = std::move(*files);
            return;
        }
        std::size_t file = 0;
        for (std::size_t i = 1; i < tags_.size(); ++i) {
            if (starts_anew(tags_[i - 1], tags_[i])) ++file;
            files_of_tags_[i] = std::min(file, titles_.size() - 1);
        }
        if (file + 1 != titles_.size())
            doubt(
                fmt::format("the sheet holds {} files and does not say which has which tags, so they may be "
                            "misplaced; export with --tagname-format {{title}}_{{tag}}, or {}",
                            titles_.size(), way_out),
                {.line = tags_[0].line});
    }

    void find_files_of_slices() {
        if (titles_.size() == 1 || slices_.empty()) return;
        if (const auto files = files_by_name(slices_)) {
            for (std::size_t i = 0; i < slices_.size(); ++i)
                slices_[i].file = (*files)[i];
            return;
        }
        // Most likely a name that comes as often as there are files comes once in each.
        std::map<std::string_view, std::vector<Slice *>> by_name;
        for (Slice &slice : slices_)
            by_name[slice.name].push_back(&slice);
        for (const auto &[name, slices] : by_name)
            for (std::size_t i = 0; i < slices.size() && slices.size() == titles_.size(); ++i)
                slices[i]->file = i;
        doubt(fmt::format("the sheet holds {} files and does not say which has which slices, so they may be "
                          "misplaced; start each slice's name with its file's, or {}",
                          titles_.size(), way_out));
    }

    // Finds the tag that each run is named after.
    void find_listed_tags() {
        std::map<std::pair<std::size_t, std::string>, std::vector<std::size_t>> listed; // by file and name
        for (std::size_t i = 0; i < tags_.size(); ++i) {
            const std::string &title = titles_[files_of_tags_[i]];
            const std::string &name = tags_[i].name;
            listed[{files_of_tags_[i], name}].push_back(i);
            if (name.size() > title.size() && name.starts_with(title))
                listed[{files_of_tags_[i], name.substr(title.size() + 1)}].push_back(i);
        }
        // Tags of one name are exported in their order, once for each layer.
        std::map<std::tuple<std::size_t, std::string, std::string>, std::vector<ExportRun *>> namesakes;
        for (ExportRun &run : runs_)
            if (!run.tag.empty()) namesakes[{run.file, run.layer, run.tag}].push_back(&run);
        const bool matters = last_key() > 0 || !tags_.empty();
        bool sure = true;
        for (const auto &[key, runs] : namesakes) {
            const std::vector<std::size_t> &tags = listed[{runs[0]->file, runs[0]->tag}];
            if (tags.empty() && !tags_.empty() && runs_.size() == titles_.size()) {
                runs[0]->tag.clear(); // it is the end of a title such as "Sprite #2"
                continue;
            }
            for (std::size_t i = 0; i < runs.size() && !tags.empty(); ++i)
                runs[i]->listed_tag = tags[std::min(i, tags.size() - 1)];
            if (tags.size() != runs.size() && matters && std::exchange(sure, false))
                doubt(fmt::format(
                          "the sheet does not say where the tag {} starts in the artist's file, so tags "
                          "and slices may be misplaced; export with the list of tags, or {}",
                          in_quotes(runs[0]->tag), way_out),
                      {.frame = static_cast<int>(runs[0]->first)});
        }
    }

    // Names that count from 1 without a gap come from Ignore Empty, or from the format {frame1}.
    void settle_first_number() {
        const auto counts_from_one = [](const ExportRun &run) {
            return run.numbers[0] == 1 && run.numbers.back() == std::ssize(run.numbers);
        };
        if (!std::ranges::all_of(runs_, counts_from_one)) return;
        const int last_used = std::max(renumbered_ ? 0 : last_tagged(), last_key());
        int frames = 0;
        for (const ExportRun &run : runs_)
            frames = std::max(frames, run.numbers.back());
        if (last_used >= frames && runs_[0].tag.empty()) return; // so there was a frame 0
        if ((tags_.empty() || renumbered_) && last_used == 0) return;

        // Tags mostly go on to the last frame.
        const bool from_one = last_tagged() == frames - 1 || runs_.size() > 1;
        for (ExportRun &run : runs_)
            for (int &number : run.numbers)
                number -= from_one ? 1 : 0;
        doubt(fmt::format(
            "the frames' names start at 1, which was taken to mean that {}; export without Ignore "
            "Empty and with names from 0, or {}",
            from_one ? "they count from 1" : "Ignore Empty left frame 0 out", way_out));
    }

    int start_of(const ExportRun &run) const { return run.listed_tag ? tags_[*run.listed_tag].from : 0; }

    void place_frames() {
        std::vector<Cut> &cuts = sheet_.layout.cuts;
        // The first cell of a grid looks like a whole frame.
        const bool is_grid =
            std::ranges::any_of(cuts, [](const Cut &cut) { return cut.in_editor.corner.has_value(); });
        last_frames_.assign(titles_.size(), 0);
        for (const ExportRun &run : runs_) {
            for (std::size_t i = 0; i < run.numbers.size(); ++i) {
                EditorPlace &place = cuts[run.first + i].in_editor;
                place.file = run.file;
                place.frame = start_of(run) + run.numbers[i];
                if (is_grid && !place.corner) place.corner = Point{};
            }
            // With Ignore Empty, any number of frames may follow the last.
            const bool open_ended = run.has_gaps() || !run.tag.empty();
            last_frames_[run.file] =
                std::max(last_frames_[run.file], open_ended ? max_frames : run.numbers.back());
        }
        const int last_frame = std::ranges::max(last_frames_);
        if (last_key() > last_frame && last_tagged() <= last_frame)
            doubt(fmt::format("a slice changes in frame {}, which the sheet lacks, so slices may be shifted; "
                              "export all frames, or {}",
                              last_key(), way_out));
        if (renumbered_ && !tags_.empty() && runs_.size() > titles_.size() &&
            std::ranges::any_of(runs_, &ExportRun::has_gaps))
            doubt(fmt::format(
                "this version of Aseprite miscounts tags where Ignore Empty meets Split Layers or "
                "Split Tags; export without Ignore Empty, or {}",
                way_out));
    }

    // The run's frames that the tag covers, as a half-open range.
    std::pair<std::ptrdiff_t, std::ptrdiff_t> range_in(const ExportRun &run, std::size_t tag_number) const {
        const ExportedTag &tag = tags_[tag_number];
        const std::ptrdiff_t size = std::ssize(run.numbers);
        if (run.listed_tag == tag_number) return {0, size};
        if (!run.tag.empty() &&
            (!run.listed_tag || tag.from < start_of(run) || tag.to > tags_[*run.listed_tag].to))
            return {};
        if (renumbered_ && run.tag.empty() && run.has_gaps())
            return {tag.from, tag.to < size ? tag.to + 1 : tag.from};
        if (tag.to > last_frames_[run.file]) return {};
        const auto index_of = [&](int frame) {
            return std::ranges::lower_bound(run.numbers, frame - start_of(run)) - run.numbers.begin();
        };
        return {index_of(tag.from), index_of(tag.to + 1)};
    }

    void place_tags() {
        std::vector<std::vector<const ExportRun *>> runs_of_file(titles_.size());
        std::vector<std::vector<const ExportRun *>> own_runs(tags_.size());
        for (const ExportRun &run : runs_) {
            runs_of_file[run.file].push_back(&run);
            if (run.listed_tag) own_runs[*run.listed_tag].push_back(&run);
        }
        std::map<std::string_view, std::set<std::size_t>> files_by_name;
        for (std::size_t i = 0; i < tags_.size(); ++i)
            files_by_name[tags_[i].name].insert(files_of_tags_[i]);

        std::vector<Tag> &placed = sheet_.layout.tags;
        std::vector<Tag> on_later_layers;
        for (std::size_t i = 0; i < tags_.size(); ++i) {
            const ExportedTag &tag = tags_[i];
            const std::vector<const ExportRun *> &all = runs_of_file[files_of_tags_[i]];
            const std::string file =
                files_by_name[tag.name].size() > 1 ? titles_[files_of_tags_[i]] + "_" : "";
            const ExportRun *before = nullptr;
            for (const ExportRun *run : own_runs[i].empty() ? all : own_runs[i]) {
                const auto [begin, end] = range_in(*run, i);
                if (begin >= end || (before != nullptr && !run->tag.empty() && before->layer == run->layer))
                    continue;
                const bool first_layer = run->layer == all[0]->layer;
                (first_layer ? placed : on_later_layers)
                    .push_back({file + (first_layer ? "" : run->layer + "_") + tag.name,
                                static_cast<int>(run->first) + static_cast<int>(begin),
                                static_cast<int>(end - begin), tag.playback});
                before = run;
            }
            if (placed.size() + on_later_layers.size() > static_cast<std::size_t>(max_frames))
                report_.fail(
                    fmt::format("the layers have over {} tags together; split the sheet", max_frames),
                    "limit");
            // Who exports by tags has chosen which.
            if (before == nullptr && all[0]->tag.empty())
                report_.warn(
                    fmt::format("the tag {} is left out, since the sheet lacks its frames {} to {}, and "
                                "other tags and slices may be shifted; export all frames, without "
                                "Ignore Empty",
                                in_quotes(tag.name), tag.from, tag.to),
                    rules::tag_range, {.line = tag.line});
        }
        placed.insert(placed.end(), on_later_layers.begin(), on_later_layers.end());
        number_repeated_tags(placed, report_);
    }

    std::vector<ExportedTag> tags_;
    std::vector<Slice> slices_;
    bool is_by_aseprite_;
    bool renumbered_;
    Sheet &sheet_;
    const FileReport &report_;

    std::vector<std::string> titles_;
    std::vector<ExportRun> runs_;
    std::vector<std::size_t> files_of_tags_;
    std::vector<int> last_frames_; // of each file, as far as the sheet tells
};

} // namespace

void place_tags_and_slices(AsepriteExport exported, bool stack_layers, Sheet &sheet,
                           const FileReport &report) {
    Placer(std::move(exported), sheet, report).place(stack_layers);
}

} // namespace hitmask
