// Reads a map and draws it in every way. Form feeds part the data into files: the map itself, and then those
// that it names. A name's first digit says which of them it means.
#pragma once

#include "hitmask/core/text.hpp"
#include "hitmask/input/map/map.hpp"
#include "hitmask/mask/transparency.hpp"

#include <cstdlib>
#include <string_view>
#include <vector>

namespace hitmask {

// 16x8 pixels of 32 bits, with all kinds of alpha.
inline std::vector<std::uint8_t> tileset_bmp() {
    std::vector<std::uint8_t> bmp{'B', 'M', 0, 0,  0, 0, 0, 0, 0, 0, 54, 0, 0, 0, 40,
                                  0,   0,   0, 16, 0, 0, 0, 8, 0, 0, 0,  1, 0, 32};
    bmp.resize(54);
    for (int i = 0; i < 16 * 8 * 4; ++i)
        bmp.push_back(static_cast<std::uint8_t>(i % 64 < 32 ? i % 3 / 2 * 255 : i * 7));
    return bmp;
}

inline void add_sources(InputOptions &options) {
    const auto add = [&options](PixelSource::Kind kind, std::string_view word, std::string_view text,
                                std::string_view as) {
        PixelSource &source = options.layers.emplace_back().source;
        source.kind = kind;
        if (kind == PixelSource::Kind::layers) source.names = {"*"};
        set_map_source(source.map, "--layer", word, text);
        set_map_modifier(source.map, "--layer", "as", as);
    };
    for (const char *as : {"pixels", "cells", "shapes"})
        add(PixelSource::Kind::layers, {}, {}, as);
    add(PixelSource::Kind::colors, {}, {}, "pixels");
    add(PixelSource::Kind::map, "class", "*", "shapes");
    add(PixelSource::Kind::map, "property", "p", "pixels");
    add(PixelSource::Kind::map, "intgrid", "1,w*", "pixels");
    add(PixelSource::Kind::map, "object", "o", "cells");
}

template <typename Parse>
void fuzz_map(std::span<const std::uint8_t> data, Parse parse) {
    const std::vector<std::string_view> files = split(as_text(data), '\f');
    const auto read = [&files](const std::string &name, std::size_t) {
        const std::size_t digit = name.find_first_of("0123456789");
        if (digit == std::string::npos) return tileset_bmp();
        const std::string_view file = files[static_cast<std::size_t>(name[digit] - '0') % files.size()];
        return std::vector<std::uint8_t>(file.begin(), file.end());
    };
    InputOptions options;
    options.keep_art = true;
    options.grit.read_file = false;
    if (data.size() % 4 != 0) add_sources(options);
    if (data.size() % 4 == 1) options.points.push_back({"picked", options.layers.back().source});
    if (data.size() % 8 != 0) options.transparent.rule = Transparency::Rule::alpha;
    Diagnostics diagnostics;
    const Input input{
        options, {"0", diagnostics}, read, [](const std::string &) { return true; }, drawn_pixels};
    try {
        const Document document = read_map(parse(read("0", 0), "0"), input);
        for (const Cut &cut : document.layout.cuts) {
            if (cut.size.area() > 1 << 14) continue; // large levels only slow the search
            document.page(cut.page);
            for (const LayerOptions &layer : options.layers)
                if (document.select(layer.source, cut.page).value_or(Mask()).size() != cut.size) std::abort();
        }
    } catch (const Failure &) {
        // A refusal is a right answer.
    }
}

} // namespace hitmask
