#include "aseprite_writer.hpp"

namespace hitmask::input_test::ase {
namespace {

std::string word(std::int64_t value) {
    return little_endian(value, 2);
}

std::string dword(std::int64_t value) {
    return little_endian(value, 4);
}

std::string zeros(std::size_t count) {
    std::string bytes(count, '\0');
    return bytes;
}

std::string text(const std::string &name) {
    return word(std::ssize(name)) + name;
}

std::string cel_start(const CelSpec &spec, int type) {
    return word(spec.layer) + word(spec.at.x) + word(spec.at.y) + little_endian(spec.opacity, 1) +
           word(type) + word(spec.z_index) + zeros(5);
}

} // namespace

Pixels colors(std::string_view text) {
    Pixels pixels{Mask::from_text(text).size(), {}};
    for (const char letter : text)
        if (letter != '\n') pixels.bytes += color_of(letter);
    return pixels;
}

Pixels indices(std::string_view text) {
    Pixels pixels{Mask::from_text(text).size(), {}};
    for (const char digit : text)
        if (digit != '\n') pixels.bytes += static_cast<char>(digit - '0');
    return pixels;
}

std::string little_endian(std::int64_t value, int bytes) {
    std::string out;
    for (int i = 0; i < bytes; ++i)
        out += static_cast<char>(value >> (8 * i));
    return out;
}

std::string chunk(int type, const std::string &data) {
    return dword(std::ssize(data) + 6) + word(type) + data;
}

std::string layer(const LayerSpec &spec) {
    const bool tilemap = spec.tileset >= 0;
    const int type = tilemap ? 2 : static_cast<int>(spec.group);
    return chunk(0x2004, word(spec.flags) + word(type) + word(spec.level) + zeros(4) + word(spec.blend_mode) +
                             dword(spec.opacity) + text(spec.name) + (tilemap ? dword(spec.tileset) : ""));
}

std::string cel(const CelSpec &spec, const Pixels &pixels, bool compressed) {
    return chunk(0x2005, cel_start(spec, compressed ? 2 : 0) + word(pixels.size.w) + word(pixels.size.h) +
                             (compressed ? zlib_stream(pixels.bytes) : pixels.bytes));
}

std::string linked_cel(const CelSpec &spec, int frame) {
    return chunk(0x2005, cel_start(spec, 1) + word(frame));
}

std::string tilemap_cel(const CelSpec &spec, Size grid, const std::vector<std::uint32_t> &entries) {
    std::string bytes;
    for (const std::uint32_t entry : entries)
        bytes += dword(entry);
    return chunk(0x2005, cel_start(spec, 3) + word(grid.w) + word(grid.h) + word(32) + dword(swap_axes - 1) +
                             dword(flip_x) + dword(flip_y) + dword(swap_axes) + zeros(10) +
                             zlib_stream(bytes));
}

std::string tileset(const Pixels &column, int tile_height, int flags) {
    const std::string stream = zlib_stream(column.bytes);
    return chunk(0x2023, dword(0) + dword(flags) + dword(column.size.h / tile_height) + word(column.size.w) +
                             word(tile_height) + zeros(16) + text("tiles") +
                             ((flags & 1) != 0 ? zeros(8) : "") +
                             ((flags & 2) != 0 ? dword(std::ssize(stream)) + stream : ""));
}

std::string palette(std::string_view letters) {
    std::string data = dword(std::ssize(letters)) + dword(0) + dword(std::ssize(letters) - 1) + zeros(8);
    for (const char letter : letters)
        data += word(1) + color_of(letter) + text("a name");
    return chunk(0x2019, data);
}

std::string old_palette(std::string_view letters) {
    std::string data = word(1) + zeros(1) + little_endian(std::ssize(letters), 1);
    for (const char letter : letters)
        data += color_of(letter).substr(0, 3);
    return chunk(0x0004, data);
}

std::string tags(const std::vector<Tag> &list) {
    std::string data = word(std::ssize(list)) + zeros(8);
    for (const Tag &tag : list)
        data += word(tag.first) + word(tag.first + tag.count - 1) + static_cast<char>(tag.playback) +
                zeros(12) + text(tag.name);
    return chunk(0x2018, data);
}

std::string slice(const std::string &name, const std::vector<Key> &keys, bool with_pivot) {
    // A slice with a pivot gets a nine-patch center too, which lies before it in the file.
    std::string data = dword(std::ssize(keys)) + dword(with_pivot ? 3 : 0) + zeros(4) + text(name);
    for (const Key &key : keys) {
        data += dword(key.frame) + dword(key.bounds.x) + dword(key.bounds.y) + dword(key.bounds.w) +
                dword(key.bounds.h);
        if (with_pivot) data += zeros(16) + dword(key.pivot.x) + dword(key.pivot.y);
    }
    return chunk(0x2022, data);
}

std::string file(const Header &header, const std::vector<Strings> &frames) {
    std::string body;
    int duration = 100;
    for (const Strings &chunks : frames) {
        std::string data;
        for (const std::string &part : chunks)
            data += part;
        body += dword(std::ssize(data) + 16) + word(0xF1FA) + word(std::ssize(chunks)) + word(duration++) +
                zeros(2) + dword(std::ssize(chunks)) + data;
    }
    std::string start = dword(std::ssize(body) + 128) + word(0xA5E0) + word(std::ssize(frames)) +
                        word(header.canvas.w) + word(header.canvas.h) + word(header.depth) +
                        dword(header.flags) + word(100) + zeros(8) + dword(header.clear_index);
    start.resize(128);
    return start + body;
}

} // namespace hitmask::input_test::ase
