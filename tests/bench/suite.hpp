// The benchmark's masks and queries: the shared data, or the project's own art.
#pragma once

#include "specimens.hpp"

#include <optional>
#include <string>
#include <vector>

namespace hitmask::bench {

using namespace testing;

// Frame a is at (0, 0). The layout is that of a .queries file.
struct Query {
    std::int16_t a, b, dx, dy, hit;
};

struct Workload {
    std::string kind;
    std::vector<Query> queries;
    double pygame_arm = 0; // instructions, where they are known
    double pygame_thumb = 0;
};

struct Group {
    std::string name;
    std::vector<Mask> masks;
    std::vector<Workload> workloads;
    bool counts_in_mean = false;
    std::optional<int> minimal_partition;
    std::optional<int> minimal_cover;
    std::vector<std::string> files; // where there is one for each mask
};

struct Suite {
    bool is_shared = false;
    std::vector<Group> classes; // small, medium, large, level (whose mask 0 is the level), hostile
    std::vector<Group> mixed;
};

// As `hitmask build --transparent alpha` reads them.
Sprites load_files(const std::vector<std::string> &files, std::optional<Size> frame = {});

Suite shared_suite(const std::string &folder);
Suite own_suite(const std::string &art_folder);

// The first `a_count` masks meet those from `b_first` on.
std::vector<Workload> make_workloads(const std::vector<Mask> &masks, int a_count, int b_first, int queries);

// The mask as a plain bitmask: its width, its height, then stripes of 32 columns.
std::vector<std::uint32_t> bitmask_of(const Mask &mask);

} // namespace hitmask::bench
