#include "hitmask/input/map/points.hpp"

#include "hitmask/core/identifiers.hpp"
#include "hitmask/core/limits.hpp"
#include "hitmask/core/rules/map.hpp"
#include "hitmask/core/text.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

namespace hitmask::maps {
namespace {

constexpr const char *zero_name = "map_origin";
constexpr std::size_t max_name_bytes = 255; // what is longer is a remark

bool is_in_reach(Point point) {
    return std::abs(point.x) <= max_side && std::abs(point.y) <= max_side;
}

// Names that give the same constant in C are one name.
std::string key_of(std::string_view name) {
    return upper_case(identifier_part(name));
}

struct Member {
    std::size_t level = 0;
    std::size_t rank = 0; // among those of its name in its level, from 0
    Point at;
};

// The points of one name.
struct Family {
    std::string name;
    std::vector<Member> members = {};
    std::size_t most = 0; // in any level

    // The levels come in order.
    void add(std::size_t level, Point at) {
        const bool repeats = !members.empty() && members.back().level == level;
        members.push_back({level, repeats ? members.back().rank + 1 : 0, at});
        most = std::max(most, members.back().rank + 1);
    }
};

class Families {
public:
    explicit Families(const Input &input) : input_(input) {
        for (const PointOptions &point : input.options.points)
            taken_.insert(key_of(point.name));
        given_ = taken_;
    }

    void add(const std::string &name, std::size_t level, Point at) {
        const std::string key = key_of(name);
        if (key.empty() || name.size() > max_name_bytes || given_.contains(key)) return;
        const auto [known, is_new] = by_key_.try_emplace(key, families_.size());
        if (is_new) families_.push_back({name});
        taken_.insert(key);
        families_[known->second].add(level, at);
    }

    void add_picked(Family family) { picked_.push_back(std::move(family)); }

    // The picked families come first, and the others in the file's order. A family's points follow one
    // another.
    std::vector<PagePoint> points() {
        drop_largest();
        families_.insert(families_.begin(), picked_.begin(), picked_.end());
        std::vector<PagePoint> points;
        for (Family &family : families_) {
            const std::vector<std::string> names = names_of(family);
            std::ranges::stable_sort(family.members, {}, &Member::rank);
            for (const Member &member : family.members)
                points.push_back({names[member.rank], member.level, member.at, family.name});
        }
        return points;
    }

private:
    // Hundreds of coins must not cost the spawn its place.
    void drop_largest() {
        std::vector<Family *> by_size;
        for (Family &family : families_)
            by_size.push_back(&family);
        std::ranges::stable_sort(by_size, {}, &Family::most);
        std::size_t count = given_.size();
        for (const Family &family : picked_)
            count += family.most > 1 ? family.most - 1 : 0;
        std::size_t kept = 0;
        while (kept < by_size.size() && (count += by_size[kept]->most) <= max_points)
            ++kept;
        if (kept == by_size.size()) return;
        input_.report.warn(
            fmt::format(
                "a file holds {} points, so the objects called {}{} are left out; put them on a layer of "
                "their own, and leave that out with --hide",
                max_points, in_quotes(by_size.back()->name),
                by_size.size() - kept > 1 ? fmt::format(" and by {} other names", by_size.size() - kept - 1)
                                          : ""),
            rules::dropped_points);
        for (Family *family : std::span(by_size).subspan(kept))
            *family = {};
    }

    // A number that another object has in its own name is passed over.
    std::vector<std::string> names_of(const Family &family) {
        std::vector<std::string> names{family.name};
        for (int number = 2; names.size() < family.most; ++number)
            if (std::string name = fmt::format("{}_{}", family.name, number);
                taken_.insert(key_of(name)).second)
                names.push_back(std::move(name));
        return names;
    }

    const Input &input_;
    std::vector<Family> picked_; // by --point
    std::vector<Family> families_;
    std::map<std::string, std::size_t> by_key_;
    std::set<std::string> given_; // by --point, which replaces the map's point of that name
    std::set<std::string> taken_;
};

void add_named_points(Families &families, const Map &map, const Input &input) {
    bool warned = false;
    for (std::size_t page = 0; page < map.levels.size(); ++page) {
        const Level &level = map.levels[page];
        if (level.zero && is_in_reach(*level.zero)) families.add(zero_name, page, *level.zero);
        const LayerSet searched = all_but_hidden(level, input.options.hidden);
        for (std::size_t i = 0; i < level.layers.size(); ++i) {
            for (const Object &object : level.layers[i].objects) {
                if (!searched[i] || !object.is_point || object.name.empty()) continue;
                const Point at = pixel_at(moved(level.layers[i].offset)(object.at));
                if (is_in_reach(at))
                    families.add(object.name, page, at);
                else if (!std::exchange(warned, true))
                    input.report.warn(
                        fmt::format("{} is over {} pixels from the level's corner, and is left out; "
                                    "move it into the level",
                                    in_quotes(object.name), max_side),
                        rules::dropped_points, {.layer = level.outline[i].name});
            }
        }
    }
}

// Things in one place are one point.
std::vector<Point> picked_points(const Map &map, const Level &level, const Selection &selection,
                                 TileArtStore &store) {
    Stroker stroker(map, level, selection, store);
    std::vector<Point> points;
    selection.for_each(level, [&](const Item &item) {
        const Point at = pixel_at(stroker.point_of(item));
        if (std::ranges::find(points, at) != points.end()) return;
        const Spot &spot = level.layers[item.layer].spot;
        if (std::ssize(points) == max_points)
            spot.fail(fmt::format(
                          "--point picks over {} things; narrow it with in=LAYER, or take them as a --layer",
                          max_points),
                      "limit", map.place_of(level, item.layer, at));
        if (!is_in_reach(at))
            spot.fail(fmt::format(
                          "--point picks something over {} pixels from the level's corner; move it into the "
                          "level",
                          max_side),
                      "limit", map.place_of(level, item.layer, at));
        points.push_back(at);
    });
    return points;
}

} // namespace

std::vector<PagePoint> points_of(const Map &map, const Input &input, TileArtStore &store) {
    Families families(input);
    for (const PointOptions &point : input.options.points) {
        if (!point.source.names_things()) continue;
        const Selection selection(map, point.source, input.options.hidden);
        Family family{point.name};
        for (std::size_t page = 0; page < map.levels.size(); ++page)
            for (const Point at : picked_points(map, map.levels[page], selection, store))
                family.add(page, at);
        families.add_picked(std::move(family));
    }
    if (input.options.tileset == hitmask::Tileset::none) add_named_points(families, map, input);
    return families.points();
}

} // namespace hitmask::maps
