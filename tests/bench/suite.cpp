#include "suite.hpp"

#include "hitmask/encode/payload.hpp"
#include "hitmask/io/files.hpp"
#include "hitmask/pipeline/load.hpp"

#include <fmt/core.h>

#include <cstring>
#include <fstream>
#include <sstream>

namespace hitmask::bench {
namespace {

std::vector<Mask> load_masks(const std::vector<std::string> &files, std::optional<Size> frame = {}) {
    std::vector<Mask> masks;
    for (const Frame &loaded : load_files(files, frame).frames)
        if (!loaded.masks[0].empty()) masks.push_back(loaded.masks[0]);
    return masks;
}

// The rest of the table's line that starts with `key`.
std::istringstream table_row(const std::string &path, const std::string &key) {
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);)
        if (line.starts_with(key + '\t')) return std::istringstream(line.substr(key.size()));
    throw std::runtime_error(fmt::format("{} has no row {}", path, key));
}

Group shared_group(const std::string &folder, const std::string &name) {
    std::vector<std::string> files;
    for (std::string file;
         file_exists(file = fmt::format("{0}/{1}/{1}_{2:02}.png", folder, name, files.size()));)
        files.push_back(file);
    Group group{name, load_masks(files), {}, name != "hostile"};
    group.files = files;
    double skipped = 0;
    int count = 0;
    std::istringstream sizes = table_row(folder + "/sizes.tsv", name);
    if (sizes >> skipped >> skipped >> skipped >> count) group.minimal_partition = count;
    if (sizes >> count) group.minimal_cover = count;
    for (const char *kind : {"random", "graze", "flight"}) {
        const Bytes bytes = read_file(fmt::format("{}/{}/{}.queries", folder, name, kind), 1 << 24);
        Workload &workload =
            group.workloads.emplace_back(Workload{kind, std::vector<Query>(bytes.size() / sizeof(Query))});
        std::memcpy(workload.queries.data(), bytes.data(), workload.queries.size() * sizeof(Query));
        table_row(folder + "/pygame-arm9.tsv", name + '\t' + kind) >> skipped >> workload.pygame_arm >>
            workload.pygame_thumb;
    }
    return group;
}

Group meeting(const std::string &name, const std::vector<Mask> &first, const std::vector<Mask> &second,
              int queries) {
    Group group{name, first};
    group.masks.insert(group.masks.end(), second.begin(), second.end());
    const int count = static_cast<int>(first.size());
    group.workloads = make_workloads(group.masks, count, second.empty() ? 0 : count, queries);
    return group;
}

void add_mixed_groups(Suite &suite, int queries) {
    const std::vector<Group> &c = suite.classes;
    suite.mixed = {meeting("medium-small", c[1].masks, c[0].masks, queries),
                   meeting("large-small", c[2].masks, c[0].masks, queries),
                   meeting("level-medium", {c[3].masks[0]}, c[1].masks, queries)};
}

Mask enlarged(const Mask &mask, int factor) {
    Mask large({mask.width() * factor, mask.height() * factor});
    for (int y = 0; y < large.height(); ++y)
        for (int x = 0; x < large.width(); ++x)
            large.set(x, y, mask.at(x / factor, y / factor));
    return large;
}

} // namespace

Sprites load_files(const std::vector<std::string> &files, std::optional<Size> frame) {
    InputOptions options;
    options.transparent.rule = Transparency::Rule::alpha;
    options.frame = frame;
    Diagnostics ignored;
    return load_sprites(files, options, {}, ignored);
}

Suite shared_suite(const std::string &folder) {
    Suite suite{true};
    for (const char *name : {"small", "medium", "large", "level", "hostile"})
        suite.classes.push_back(shared_group(folder, name));
    add_mixed_groups(suite, 16384);
    return suite;
}

Suite own_suite(const std::string &art_folder) {
    const auto sheets = [&](std::initializer_list<std::pair<const char *, Size>> list) {
        std::vector<Mask> masks;
        for (const auto &[name, frame] : list)
            for (const Mask &mask : load_masks({fmt::format("{}/{}.png", art_folder, name)}, frame))
                masks.push_back(mask);
        return masks;
    };
    const std::vector<Mask> small = sheets(
        {{"hero", {32, 32}}, {"bat", {32, 16}}, {"slime", {16, 16}}, {"gem", {16, 16}}, {"bullet", {8, 8}}});
    const std::vector<Mask> medium = sheets({{"boss", {96, 96}}, {"rotor", {64, 64}}, {"ship", {64, 32}}});
    std::vector<Mask> large;
    large.reserve(medium.size());
    for (const Mask &mask : medium)
        large.push_back(enlarged(mask, 200 / mask.width()));
    Random random(1);
    const std::vector<Mask> hostile{draw(Style::ring, {64, 64}, random), draw(Style::comb, {64, 64}, random),
                                    draw(Style::dust, {64, 64}, random), draw(Style::ring, {20, 20}, random)};
    constexpr int queries = 8192;
    Suite suite{false,
                {meeting("small", small, {}, queries), meeting("medium", medium, {}, queries),
                 meeting("large", large, {}, queries),
                 meeting("level", load_masks({art_folder + "/level_mask.png"}), small, queries),
                 meeting("hostile", hostile, {}, queries)}};
    for (Group &group : suite.classes)
        group.counts_in_mean = group.name != "hostile";
    add_mixed_groups(suite, queries);
    return suite;
}

std::vector<std::uint32_t> bitmask_of(const Mask &mask) {
    Words words{static_cast<std::uint32_t>(mask.width()), static_cast<std::uint32_t>(mask.height())};
    for (int x = 0; x < mask.width(); x += 32)
        for (const std::uint32_t row : stripe_rows(mask, x))
            words.push_back(row);
    return words;
}

} // namespace hitmask::bench
