// Takes a fuzzer's bytes through the stages from a file to its masks, with no file system.
#pragma once

#include "hitmask/core/paths.hpp"
#include "hitmask/input/read.hpp"
#include "hitmask/mask/frames.hpp"
#include "hitmask/mask/styles.hpp"
#include "hitmask/mask/transparency.hpp"

#include <span>

namespace hitmask::fuzzing {

using Bytes = std::vector<std::uint8_t>;

// A paletted BMP of 72x24.
inline Bytes picture() {
    Bytes bmp(62 + 72 * 24, 1);
    std::fill_n(bmp.begin(), 64, 0);
    for (const auto &[at, value] :
         {std::pair{0, 66}, {1, 77}, {10, 62}, {14, 40}, {18, 72}, {22, 24}, {28, 8}})
        bmp[static_cast<std::size_t>(at)] = static_cast<std::uint8_t>(value);
    return bmp;
}

inline InputOptions options_for(std::size_t choice) {
    InputOptions options;
    options.keep_art = true;
    options.grit.read_file = false;
    options.style.union_of = UnionOf::tag;
    if (choice % 2 == 0) options.origin.point = "pivot";
    if (choice % 3 == 0) {
        PixelSource layers;
        layers.kind = PixelSource::Kind::layers;
        layers.names = {"h*", "*/*"};
        options.layers = {{"body", {}, {}}, {"hurt", layers, {}}};
        options.hidden = {"hurt"};
    }
    if (choice % 5 == 0) options.picks = {{"walk", "*1*"}, {"", "*"}};
    if (choice % 7 == 0) options.frame = Size{2, 2};
    return options;
}

} // namespace hitmask::fuzzing

// The length of `bytes` chooses the options.
inline void fuzz_document(const std::string &name, std::span<const std::uint8_t> bytes) {
    using namespace hitmask;
    const auto read = [&](const std::string &file, std::size_t) {
        return file == name || has_ending(file, {".json"}) ? fuzzing::Bytes(bytes.begin(), bytes.end())
                                                           : fuzzing::picture();
    };
    const auto exists = [](const std::string &file) { return file.size() % 8 != 7; };
    Diagnostics diagnostics;
    const InputOptions options = fuzzing::options_for(bytes.size());
    const Input input{options, {name, diagnostics}, read, exists, drawn_pixels};
    try {
        Document document = read_document(input);
        std::int64_t pixels = 0;
        for (const Cut &cut : document.layout.cuts)
            pixels += cut.size.area();
        if (pixels > 1 << 16) return; // large frames only slow the search

        Sprites sprites = make_frames(std::move(document), options, {1}, input.report);
        set_origins(sprites, options);
        apply_styles(sprites, options, {1}, diagnostics);
    } catch (const Failure &) {
        // A refusal is a right answer.
    }
}
