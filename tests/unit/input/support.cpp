#include "support.hpp"

#include "hitmask/core/all_rules.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/settings/settings.hpp"

#include <fmt/format.h>
#include <libdeflate.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <filesystem>
#include <random>

namespace hitmask::input_test {
namespace {

std::string big_endian(std::size_t value) {
    return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
            static_cast<char>(value)};
}

int predict(int filter, int left, int up, int corner) {
    const int guess = left + up - corner;
    const int paeth = std::min({left, up, corner},
                               [guess](int a, int b) { return std::abs(guess - a) < std::abs(guess - b); });
    return std::array{0, left, up, (left + up) / 2, paeth}[static_cast<std::size_t>(filter)];
}

} // namespace

std::string color_of(char letter) {
    const std::map<char, std::uint32_t> colors = {{'.', 0},          {'#', 0xFFFFFFFF}, {'m', 0xFF00FFFF},
                                                  {'r', 0xFF0000FF}, {'g', 0x00FF00FF}, {'b', 0x0000FFFF},
                                                  {'k', 0x000000FF}, {'+', 0xFFFFFF80}};
    return big_endian(colors.at(letter));
}

std::string read_text(const std::string &path) {
    const Bytes bytes = read_file(path, std::size_t{1} << 24);
    return {bytes.begin(), bytes.end()};
}

std::vector<Strings> read_table(const std::string &path) {
    const std::string text = read_text(path);
    std::vector<Strings> rows;
    for (const std::string_view line : split(trimmed(text), '\n')) {
        const std::vector<std::string_view> cells = split(line, '\t');
        rows.emplace_back(cells.begin(), cells.end());
    }
    rows.erase(rows.begin());
    return rows;
}

std::string sha256(std::string_view text) {
    std::array<std::uint32_t, 8> state{};
    std::array<std::uint32_t, 64> constants{};
    const auto fraction = [](double root) {
        return static_cast<std::uint32_t>(std::ldexp(root - std::floor(root), 32));
    };
    for (std::size_t n = 2, found = 0; found < constants.size(); ++n) {
        std::size_t divisor = 2;
        while (n % divisor != 0)
            ++divisor;
        if (divisor != n) continue;
        if (found < state.size()) state[found] = fraction(std::sqrt(static_cast<double>(n)));
        constants[found++] = fraction(std::cbrt(static_cast<double>(n)));
    }
    const std::string padded = std::string(text) + '\x80' +
                               std::string((119 - text.size() % 64) % 64 + 4, '\0') +
                               big_endian(8 * text.size());
    const auto mix = [](std::uint32_t x, int a, int b) { return std::rotr(x, a) ^ std::rotr(x, b); };
    for (std::size_t block = 0; block < padded.size(); block += 64) {
        std::array<std::uint32_t, 64> w{};
        for (std::size_t i = 0; i < 64; ++i)
            w[i / 4] = w[i / 4] << 8 | static_cast<std::uint8_t>(padded[block + i]);
        for (std::size_t i = 16; i < 64; ++i)
            w[i] = w[i - 16] + w[i - 7] + (mix(w[i - 15], 7, 18) ^ w[i - 15] >> 3) +
                   (mix(w[i - 2], 17, 19) ^ w[i - 2] >> 10);
        std::array<std::uint32_t, 8> v = state;
        for (std::size_t i = 0; i < 64; ++i) {
            const std::uint32_t t = v[7] + (mix(v[4], 6, 11) ^ std::rotr(v[4], 25)) +
                                    ((v[4] & v[5]) ^ (~v[4] & v[6])) + constants[i] + w[i];
            const std::uint32_t u =
                (mix(v[0], 2, 13) ^ std::rotr(v[0], 22)) + ((v[0] & v[1]) ^ (v[0] & v[2]) ^ (v[1] & v[2]));
            v = {t + u, v[0], v[1], v[2], v[3] + t, v[4], v[5], v[6]};
        }
        std::transform(state.begin(), state.end(), v.begin(), state.begin(), std::plus<>());
    }
    std::string hex;
    for (const std::uint32_t word : state)
        hex += fmt::format("{:08x}", word);
    return hex;
}

Bytes to_bytes(std::string_view text) {
    return {text.begin(), text.end()};
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    REQUIRE(text.find(from) != std::string::npos);
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

Folder::Folder()
    : path_((std::filesystem::temp_directory_path() / fmt::format("hitmask-input-{}", std::random_device{}()))
                .generic_string()) {
    make_folders(path_);
}

Folder::~Folder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string Folder::write(const std::string &name, std::string_view content) const {
    make_folders(std::filesystem::path(path(name)).parent_path().generic_string());
    write_files({{path(name), std::string(content)}});
    return path(name);
}

std::string zlib_stream(const std::string &data) {
    libdeflate_compressor *compressor = libdeflate_alloc_compressor(1);
    std::string stream(libdeflate_zlib_compress_bound(compressor, data.size()), '\0');
    stream.resize(
        libdeflate_zlib_compress(compressor, data.data(), data.size(), stream.data(), stream.size()));
    libdeflate_free_compressor(compressor);
    return stream;
}

std::string png_chunk(std::string_view type, std::string_view data) {
    const std::string body = std::string(type).append(data);
    return big_endian(data.size()) + body + big_endian(libdeflate_crc32(0, body.data(), body.size()));
}

std::string png_file(Size size, int depth, int color_type, std::string_view rows, const std::string &chunks) {
    const int row_bytes = static_cast<int>(rows.size()) / size.h;
    const int step = std::max(row_bytes / size.w, 1);
    const auto byte = [&](int x, int y) {
        return x < 0 || y < 0 ? 0 : static_cast<std::uint8_t>(rows[y * row_bytes + x]);
    };
    std::string filtered;
    for (int y = 0; y < size.h; ++y) {
        filtered += static_cast<char>(y % 5);
        for (int x = 0; x < row_bytes; ++x)
            filtered += static_cast<char>(
                byte(x, y) - predict(y % 5, byte(x - step, y), byte(x, y - 1), byte(x - step, y - 1)));
    }
    const std::string header = big_endian(size.w) + big_endian(size.h) +
                               std::string{static_cast<char>(depth), static_cast<char>(color_type), 0, 0, 0};
    return "\x89PNG\r\n\x1A\n" + png_chunk("IHDR", header) + chunks +
           png_chunk("IDAT", zlib_stream(filtered)) + png_chunk("IEND", "");
}

std::string rgba_png(std::string_view text) {
    std::string rows;
    for (const char letter : text)
        if (letter != '\n') rows += color_of(letter);
    return png_file(Mask::from_text(text).size(), 8, 6, rows);
}

std::string paletted_png(std::string_view text, std::string_view palette) {
    std::string rows;
    for (const char digit : text)
        if (digit != '\n') rows += static_cast<char>(digit - '0');
    std::string colors;
    std::string alphas;
    for (const char letter : palette) {
        colors += color_of(letter).substr(0, 3);
        alphas += color_of(letter)[3];
    }
    return png_file(Mask::from_text(text).size(), 8, 3, rows,
                    png_chunk("PLTE", colors) + png_chunk("tRNS", alphas));
}

std::string Outcome::mask(std::size_t frame, std::size_t layer) const {
    return fault ? error : sprites.frames.at(frame).masks.at(layer).to_text();
}

std::string Outcome::rules() const {
    std::string list = error;
    for (const Diagnostic &warning : warnings)
        list += (list.empty() ? "" : " ") + warning.rule;
    return list;
}

std::string Outcome::tags() const {
    std::string list = error;
    for (const Tag &tag : sprites.tags)
        list += fmt::format("{}{}:{}+{}", list.empty() ? "" : " ", tag.name, tag.first, tag.count);
    return list;
}

Outcome load(const Strings &inputs, const Strings &settings, Threads threads) {
    Outcome outcome;
    try {
        Options options;
        for (const std::string &setting : settings) {
            const std::string name = setting.substr(0, setting.find(' '));
            const auto &table = project_settings();
            const auto found = std::ranges::find(table, name, &Setting::name);
            REQUIRE((found != table.end() || name == "keep-art"));
            if (found != table.end()) (*found)->apply(options, trimmed(setting.substr(name.size())), "");
            options.input.keep_art |= name == "keep-art";
        }
        outcome.sprites = load_sprites(inputs, options.input, threads, outcome.warnings, &outcome.files);
    } catch (const Failure &failure) {
        outcome.fault = failure.fault();
        outcome.error = failure.what();
    }
    for (const Diagnostic &warning : outcome.warnings)
        REQUIRE_MESSAGE(find_rule(warning.rule) != nullptr, warning.rule, " is not in the list of rules");
    return outcome;
}

Outcome load_file(const std::string &content, const Strings &settings) {
    const Folder folder;
    return load({folder.write("a.png", content)}, settings);
}

Outcome load_art(std::string_view text, const Strings &settings) {
    return load_file(rgba_png(text), settings);
}

} // namespace hitmask::input_test
