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
        Family &family = families_[known->second];
        const bool repeats = !family.members.empty() && family.members.back().level == level;
        family.members.push_back({level, repeats ? family.members.back().rank + 1 : 0, at});
        family.most = std::max(family.most, family.members.back().rank + 1);
    }

    // The families are in the file's order, and the points of each follow one another.
    std::vector<PagePoint> points() {
        drop_largest();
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
    std::vector<Family> families_;
    std::map<std::string, std::size_t> by_key_;
    std::set<std::string> given_; // by --point, which replaces the map's point of that name
    std::set<std::string> taken_;
};

} // namespace

std::vector<PagePoint> named_points(const Map &map, const Input &input) {
    Families families(input);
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
    return families.points();
}

std::optional<Point> locate(const Map &map, const Level &level, const Selection &selection,
                            TileArtStore &store) {
    Stroker stroker(map, level, selection, store);
    std::optional<Point> found;
    selection.for_each(level, [&](const Item &item) {
        const Point at = pixel_at(stroker.point_of(item));
        const Spot &spot = level.layers[item.layer].spot;
        if (found && at != *found)
            spot.fail(
                fmt::format("--point picks this and another at ({}, {}); keep one in each level, or narrow "
                            "it with in=LAYER",
                            found->x, found->y),
                "several-markers", map.place_of(level, item.layer, at));
        if (!is_in_reach(at))
            spot.fail(fmt::format(
                          "--point picks something over {} pixels from the level's corner; move it into the "
                          "level",
                          max_side),
                      "limit", map.place_of(level, item.layer, at));
        found = at;
    });
    return found;
}

} // namespace hitmask::maps
