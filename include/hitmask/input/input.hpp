// What a reader gets: one input, and the way to the files that it names.
#pragma once

#include "hitmask/core/image.hpp"
#include "hitmask/core/input_options.hpp"
#include "hitmask/core/report.hpp"

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace hitmask {

// It outlives the Document that is read from it, so a page may refer to it.
struct Input {
    const InputOptions &options;
    FileReport report; // names the input

    // Throws if the file can't be read, or has more than max_bytes. The file becomes a dependency of the
    // output.
    std::function<std::vector<std::uint8_t>(const std::string &file, std::size_t max_bytes)> read;
    std::function<bool(const std::string &file)> exists;
    // Applies a rule of --transparent. Readers need it for the pictures that they put together.
    std::function<Mask(const Image &, const Transparency &, const FileReport &)> drawn_pixels;
    // All that go into the same output, this one included.
    std::span<const std::string> all_inputs = {};
};

} // namespace hitmask
