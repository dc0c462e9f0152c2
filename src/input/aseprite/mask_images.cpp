#include "hitmask/input/aseprite/mask_images.hpp"

#include "hitmask/input/aseprite/aseprite.hpp"
#include "hitmask/input/image/image_file.hpp"

#include <fmt/format.h>

#include <utility>

namespace hitmask::aseprite {
namespace {

// The area lies inside the image.
Image part_of(const Image &image, Rect area) {
    const auto crop = [&]<typename Pixel>(const std::vector<Pixel> &pixels) {
        std::vector<Pixel> part;
        for (int y = area.y; y < area.bottom() && !pixels.empty(); ++y) {
            const Pixel *row = &pixels[image.offset(area.x, y)];
            part.insert(part.end(), row, row + area.w);
        }
        return part;
    };
    Image part{area.size(), crop(image.colors), crop(image.indices), image.palette};
    part.gray_ramp = image.gray_ramp;
    part.backdrop_of_file = image.backdrop_of_file;
    return part;
}

} // namespace

Image MaskImages::frame_of(const std::string &file, std::size_t frame) {
    auto found = loaded_.find(file);
    if (found == loaded_.end()) found = loaded_.emplace(file, load(file)).first;
    const Loaded &mask = found->second;
    if (mask.animation) return mask.animation->draw(frame);

    const Size cell = art_.canvas;
    const int columns = mask.grid.size.w / cell.w;
    const int number = mask.grid.size == cell ? 0 : static_cast<int>(frame);
    return part_of(mask.grid, {number % columns * cell.w, number / columns * cell.h, cell.w, cell.h});
}

MaskImages::Loaded MaskImages::load(const std::string &file) {
    const FileReport report = input_.report.about(file);
    const Size cell = art_.canvas;
    const auto frames = static_cast<std::int64_t>(art_.frames.size());
    std::vector<std::uint8_t> bytes = input_.read(file, max_image_bytes);

    Loaded mask;
    if (is_aseprite(bytes)) {
        mask.animation = std::make_unique<Animation>(std::move(bytes), file, std::vector<std::string>{});
        const File &other = mask.animation->file();
        if (other.frames.size() > 1) {
            if (other.canvas != cell || other.frames.size() != art_.frames.size())
                report.fail(fmt::format("this mask has {} frames of {}x{}, and {} has {} of {}x{}; give both "
                                        "the same frames",
                                        other.frames.size(), other.canvas.w, other.canvas.h, art_.name,
                                        frames, cell.w, cell.h),
                            "mask-size");
            mask.animation->find_backdrop();
            return mask;
        }
        mask = {nullptr, mask.animation->draw(0)};
    } else {
        mask.grid = decode_image(std::move(bytes), file);
    }

    const Size size = mask.grid.size;
    // Only the last row of a grid may have cells to spare.
    const std::int64_t spare = size.area() / cell.area() - frames;
    const bool is_grid =
        size.w % cell.w == 0 && size.h % cell.h == 0 && spare >= 0 && spare < size.w / cell.w;
    if (size != cell && !is_grid)
        report.fail(
            fmt::format("this mask is {}x{}, and {} has {} frames of {}x{}; make it one frame, or a grid "
                        "of all",
                        size.w, size.h, art_.name, frames, cell.w, cell.h),
            "mask-size");
    pixels_ += size.area();
    if (pixels_ > max_pixels)
        report.fail(fmt::format("the mask images have over {} pixels together; use fewer", max_pixels),
                    "limit");
    mask.grid.backdrop_of_file = backdrop_of(mask.grid);
    return mask;
}

} // namespace hitmask::aseprite
