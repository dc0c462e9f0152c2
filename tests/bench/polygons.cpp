// How few boxes, outline points and convex pieces the masks take, and how the time grows with a level.
#include "parts.hpp"
#include "process.hpp"

#include "hitmask/encode/boxes.hpp"
#include "hitmask/geometry/outline.hpp"
#include "hitmask/geometry/polygons.hpp"

#include <fmt/format.h>

#include <cmath>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace hitmask::bench {
namespace {

struct Counts {
    double exact_points = 0;
    double points = 0;
    double pieces = 0;
    double added_by_strips = 0;
    double added_by_boxes = 0;
};

double added_pixels(const Mask &mask, const std::vector<Rect> &boxes) {
    Mask covered(mask.size());
    for (const Rect box : boxes)
        covered.fill(box);
    return static_cast<double>(covered.count() - mask.count());
}

Counts counts_of(const Group &group) {
    Counts counts;
    for (const Mask &mask : group.masks) {
        counts.exact_points += static_cast<double>(count_outline_points(mask));
        const Polygons polygons = polygons_of(mask, {Tolerance{Tolerance::per_pixel}, 8});
        for (const Island &island : polygons.islands)
            for_each_ring(island,
                          [&](const Ring &ring) { counts.points += static_cast<double>(ring.size()); });
        if (polygons.pieces) counts.pieces += static_cast<double>(polygons.pieces->size());
        counts.added_by_strips += std::min(added_pixels(mask, best_strips(mask, 4, Strips::across)),
                                           added_pixels(mask, best_strips(mask, 4, Strips::down)));
        counts.added_by_boxes += added_pixels(mask, few_boxes(mask, 4));
    }
    return counts;
}

// The sum of one column of the peers' table, over a group's masks.
std::string peer_total(const Suite &suite, const Group &group, const std::string &column) {
    std::ifstream table(HITMASK_SHARED_DATA "/polygons/peers.tsv");
    std::string heading;
    if (!suite.is_shared || !std::getline(table, heading)) return "-";
    int total = 0;
    int failures = 0;
    for (std::string line; std::getline(table, line);) {
        std::istringstream names(heading);
        std::istringstream values(line);
        for (std::string name, value; line.starts_with(group.name) && names >> name && values >> value;) {
            if (name != column) continue;
            if (value == "fail")
                ++failures;
            else
                total += std::stoi(value);
        }
    }
    return failures == 0 ? std::to_string(total) : fmt::format("{}, and {} masks fail", total, failures);
}

void measure_polygons(const Suite &suite, Report &report) {
    struct Targets {
        double points, pieces;
    };
    constexpr Targets targets[] = {{260, 87}, {915, 269}};
    std::vector<Row> rows{{"Total"}};
    for (std::size_t i = 0; i < std::size(targets); ++i) {
        const Group &group = suite.classes[i];
        const Counts counts = counts_of(group);
        std::size_t row = 0;
        rows[0].push_back(group.name);
        const auto add = [&](const std::string &what, const std::string &value) {
            if (++row == rows.size()) rows.push_back({what});
            rows[row].push_back(value);
        };
        const auto add_own = [&](const std::string &what, double value, double target) {
            add(what, fmt::format("{:.0f}", value));
            report.guard(fmt::format("{}, {}", what, group.name), value);
            report.at_most(fmt::format("{}, {}", what, group.name), value, target, "");
        };
        add("Points, exact", fmt::format("{:.0f}", counts.exact_points));
        add_own("Points, --outline 1", counts.points, targets[i].points);
        add("Points, GEOS", peer_total(suite, group, "geos_vertices"));
        add("Points, Godot", peer_total(suite, group, "godot_vertices"));
        add_own("Pieces, --outline 1 --convex 8", counts.pieces, targets[i].pieces);
        add("Pieces, GEOS and PolyPartition", peer_total(suite, group, "geos_hm_pieces"));
        add("Pieces, Godot", peer_total(suite, group, "godot_pieces"));
        add_own("Added pixels, --boxes 4", counts.added_by_boxes, counts.added_by_strips);
        add("Added pixels, the best 4 strips", fmt::format("{:.0f}", counts.added_by_strips));
    }
    print_table("Outlines, convex pieces and boxes", rows);
}

Mask caves(int side) {
    return mask_where({side, side}, [](int x, int y) {
        return std::sin(x * 0.031 + 2 * std::sin(y * 0.017)) + std::sin(y * 0.043 + 2 * std::sin(x * 0.013)) >
               0.2;
    });
}

// Pinholes leave one island with the most holes, which is the dearest kind.
Mask pinholes(int side) {
    Random random(1);
    return mask_where({side, side}, [&](int, int) { return random.chance(75); });
}

void measure_polygon_times(const Suite & /*suite*/, Report & /*report*/) {
    const char *option_lists[] = {"--outline 1", "--outline 1 --convex 8", "--convex 8", "--boxes 8"};
    std::vector<Row> rows{{"Picture", "Exact points"}};
    rows[0].insert(rows[0].end(), std::begin(option_lists), std::end(option_lists));
    std::filesystem::create_directories(input_folder);
    const auto add = [&](const char *name, const Mask &mask) {
        write_png("level.png", mask);
        Row &row = rows.emplace_back(Row{fmt::format("{}, {}x{}", name, mask.width(), mask.height()),
                                         std::to_string(count_outline_points(mask))});
        for (const char *options : option_lists) {
            const std::string command = fmt::format(
                "'{}' build level.png {} --rule added-pixels=off -o level.json", HITMASK_PROGRAM, options);
            row.push_back(fmt::format("{:.0f} ms", run_command(command, 1).milliseconds));
        }
    };
    add("caves", caves(1295));
    add("caves", caves(4096));
    add("noise", pinholes(400));
    add("noise", pinholes(1265));
    print_table("Polygons of a level, and of one with ten times the outline", rows);
    std::filesystem::remove_all(input_folder);
}

const Part polygons_part("polygons", Kind::counted, measure_polygons);
const Part polygon_times_part("polygon-times", Kind::process, measure_polygon_times);

} // namespace
} // namespace hitmask::bench
