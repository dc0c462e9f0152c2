// What the tests of maps share: a folder with a tileset, and short ways to write a map.
#pragma once

#include "input/support.hpp"

#include <fmt/format.h>

namespace hitmask::input_test {

// Four tiles of 3x3. Each of the first one's eight flips is different.
inline constexpr std::string_view tile_rows = "######rr....\n"
                                              "#..###......\n"
                                              "...###..g...\n";

class MapFolder : public Folder {
public:
    MapFolder() { write("tiles.png", rgba_png(tile_rows)); }

    Outcome build(const std::string &name, std::string_view content, const Strings &settings = {}) const {
        return load({write(name, content)}, settings);
    }
};

inline std::string tileset(std::string_view notes = {},
                           std::string_view attributes = R"(firstgid="1" name="t")") {
    return fmt::format(R"(<tileset {} tilewidth="3" tileheight="3"><image source="tiles.png"/>{}</tileset>)",
                       attributes, notes);
}

// Of one row.
inline std::string layer(std::string_view csv, std::string_view attributes = R"(name="L")",
                         std::string_view more = {}) {
    return fmt::format(R"(<layer {} width="{}" height="1">{}<data encoding="csv">{}</data></layer>)",
                       attributes, std::ranges::count(csv, ',') + 1, more, csv);
}

inline std::string objects(std::string_view content, std::string_view attributes = R"(name="O")") {
    return fmt::format("<objectgroup {}>{}</objectgroup>", attributes, content);
}

inline std::string property(std::string_view name, std::string_view value) {
    return fmt::format(R"(<properties><property name="{}" value="{}"/></properties>)", name, value);
}

// With cells of 3x3. Its content starts in line 2.
inline std::string tmx(Size cells, std::string_view content) {
    return fmt::format(R"(<map orientation="orthogonal" width="{}" height="{}" tilewidth="3" tileheight="3">)"
                       "\n{}</map>\n",
                       cells.w, cells.h, content);
}

inline Outcome load_tmx(Size cells, std::string_view content, const Strings &settings = {}) {
    return MapFolder().build("a.tmx", tmx(cells, content), settings);
}

// A character for each cell of 3x3 in the first row: '#' if it is all solid, '.' if it is clear, or else '+'.
inline std::string cells_of(const Outcome &outcome, std::size_t layer = 0) {
    if (outcome.fault) return outcome.error;
    const Mask &mask = outcome.sprites.frames[0].masks[layer];
    std::string cells;
    for (int x = 0; x < mask.width(); x += 3) {
        const std::int64_t solid = mask.cropped({x, 0, 3, 3}).count();
        cells += solid == 9 ? '#' : solid == 0 ? '.' : '+';
    }
    return cells;
}

// "name=x,y" for each point that the frame has, between spaces.
inline std::string points_of(const Outcome &outcome, std::size_t frame = 0) {
    if (outcome.fault) return outcome.error;
    std::string text;
    for (std::size_t i = 0; i < outcome.sprites.point_names.size(); ++i)
        if (const std::optional<Point> point = outcome.sprites.frames[frame].points[i])
            text += fmt::format("{}{}={},{}", text.empty() ? "" : " ", outcome.sprites.point_names[i],
                                point->x, point->y);
    return text;
}

inline bool warns(const Outcome &outcome, std::string_view part) {
    return std::ranges::any_of(outcome.warnings, [part](const Diagnostic &warning) {
        return to_string(warning).find(part) != std::string::npos;
    });
}

inline std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
        const auto byte = [&](std::size_t i) {
            return i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0U;
        };
        text += digits[(byte(bit / 8) << 8 | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63];
    }
    return text + std::string((4 - text.size() % 4) % 4, '=');
}

} // namespace hitmask::input_test
