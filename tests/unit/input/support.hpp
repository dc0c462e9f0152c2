// What the tests of the input stages share: a scratch folder, a PNG writer and a short way to load.
#pragma once

#include "hitmask/io/files.hpp"
#include "hitmask/pipeline/load.hpp"

#include <doctest/doctest.h>

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hitmask::input_test {

using Strings = std::vector<std::string>;

std::string read_text(const std::string &path);
// The rows of a tab-separated file, without its header.
std::vector<Strings> read_table(const std::string &path);
std::string sha256(std::string_view text);
Bytes to_bytes(std::string_view text);
std::string replaced(std::string text, std::string_view from, std::string_view to);

class Folder {
public:
    Folder();
    ~Folder();
    Folder(const Folder &) = delete;
    Folder &operator=(const Folder &) = delete;

    std::string path(const std::string &name) const { return path_ + "/" + name; }
    // Returns the file's path.
    std::string write(const std::string &name, std::string_view content) const;

private:
    std::string path_;
};

std::string zlib_stream(const std::string &data);
std::string png_chunk(std::string_view type, std::string_view data);
// `rows` holds the packed samples; they are written with each of the five filters in turn.
std::string png_file(Size size, int depth, int color_type, std::string_view rows,
                     const std::string &chunks = {});
// A picture from text: '.' is transparent, '#' white, 'm' magenta, 'r', 'g' and 'b' red, green and blue,
// 'k' black and '+' half-transparent white.
std::string rgba_png(std::string_view text);
// The four bytes of one of those letters.
std::string color_of(char letter);
// Each digit is an index into `palette`, which is in the letters above.
std::string paletted_png(std::string_view text, std::string_view palette);

struct Outcome {
    Sprites sprites;
    Diagnostics warnings;
    Strings files;
    std::optional<Fault> fault;
    std::string error; // as it is printed

    // A layer of a frame as text; the error if there is one.
    std::string mask(std::size_t frame = 0, std::size_t layer = 0) const;
    // The warnings' rules, between spaces.
    std::string rules() const;
    // "name:first+count", between spaces.
    std::string tags() const;
    bool says(std::string_view part) const { return error.find(part) != std::string::npos; }
};

// Each setting is "name" or "name value". "keep-art" sets InputOptions::keep_art.
Outcome load(const Strings &inputs, const Strings &settings = {}, Threads threads = {1});
// One input, from its bytes or from rgba_png's text.
Outcome load_file(const std::string &content, const Strings &settings = {});
Outcome load_art(std::string_view text, const Strings &settings = {});

} // namespace hitmask::input_test

#define CHECK_ERROR(outcome, part)                                                                           \
    do {                                                                                                     \
        const hitmask::input_test::Outcome &checked = (outcome);                                             \
        CHECK_MESSAGE(checked.says(part), "the error is: ", checked.error);                                  \
    } while (false)
