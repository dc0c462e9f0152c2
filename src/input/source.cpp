#include "hitmask/input/source.hpp"

#include "hitmask/input/grid.hpp"
#include "hitmask/input/image_file.hpp"
#include "hitmask/input/paths.hpp"
#include "hitmask/io/files.hpp"
#include "hitmask/mask/layers.hpp"
#include "hitmask/mask/transparency.hpp"

#include <fmt/core.h>

#include <utility>

namespace hitmask {

Sprites read_source(const InputOptions &options, Threads threads, const FileReport &report,
                    std::vector<std::string> &files_read) {
    files_read.push_back(report.file);
    Art art{report.file, decode_image(read_file(report.file, max_image_bytes), report.file), {}};
    art.drawn = drawn_pixels(art.image, options.transparent, report);
    Layout layout{cut_grid(
        {options.crop.value_or(art.drawn.frame()), options.frame, options.margin, options.spacing}, report)};
    const auto mask_image = [&](const std::string &name, const Art &) {
        files_read.push_back(name);
        return std::pair(name, decode_image(read_file(name, max_image_bytes), name));
    };
    return make_frames(std::move(layout), {[&](std::size_t) { return std::move(art); }, mask_image}, options,
                       threads, report);
}

} // namespace hitmask
