#include "hitmask/input/map/named_files.hpp"

#include "hitmask/core/json.hpp"
#include "hitmask/core/paths.hpp"
#include "hitmask/core/text.hpp"

#include <fmt/format.h>

namespace hitmask::maps {

std::string find_named_file(const std::string &name, std::string_view what, const Spot &spot,
                            const Input &input) {
    const std::string folder = base_of(spot.file);
    std::string path = path_from(folder, name);
    // An absolute path is from the artist's machine, or from the checkout that this one was copied from.
    if (const std::string beside = path_from(folder, file_name_of(name));
        is_absolute(name) && input.exists(beside))
        path = beside;
    if (path == "-") path = "./-";
    if (input.exists(path)) return path;
    throw Failure(Fault::io,
                  {Severity::error,
                   spot.file,
                   fmt::format("the {} {} is not there; restore it, or correct its path in the editor", what,
                               in_quotes(name)),
                   {},
                   {.line = spot.line}});
}

std::vector<std::uint8_t> read_named_text(const std::string &path, const Spot &spot, const Input &input,
                                          Budget &budget) {
    constexpr std::size_t cost_of_opening = 4096;
    std::vector<std::uint8_t> bytes = input.read(path, max_json_bytes);
    budget.text.spend(std::max(bytes.size(), cost_of_opening), spot);
    return bytes;
}

} // namespace hitmask::maps
