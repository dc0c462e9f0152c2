// What a reader gets: one input, and the way to the files that it names.
#pragma once

#include "hitmask/core/image.hpp"
#include "hitmask/core/input_options.hpp"
#include "hitmask/core/report.hpp"

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace hitmask {

// A name in the options that an input does not have.
struct Absence {
    std::string what;    // layer "hrut"
    std::string message; // there is no layer "hrut"; did you mean "hurt"?
};

// It outlives the Document that is read from it, so a page may refer to it.
struct Input {
    const InputOptions &options;
    FileReport report; // names the input

    // Throws if the file can't be read, or has more than max_bytes. The output then depends on the file.
    std::function<std::vector<std::uint8_t>(const std::string &file, std::size_t max_bytes)> read;
    std::function<bool(const std::string &file)> exists;
    // Applies a rule of --transparent. Readers need it for the pictures that they put together.
    std::function<Mask(const Image &, const Transparency &, const FileReport &)> drawn_pixels;
    // Whether a file goes into the same output as an input of its own.
    std::function<bool(const std::string &file)> is_input = [](const std::string &) { return false; };
    // Of several inputs, not each needs every name. So only a name that all of them lack gets a warning.
    std::function<void(Absence)> lacks = [](const Absence &) {};
};

} // namespace hitmask
