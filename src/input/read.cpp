#include "hitmask/input/read.hpp"

#include "hitmask/core/paths.hpp"
#include "hitmask/input/identify.hpp"
#include "hitmask/input/image/image_file.hpp"
#include "hitmask/input/picture.hpp"
#include "hitmask/input/sheet/pages.hpp"

#include <fmt/format.h>

namespace hitmask {

Document read_document(const Input &input) {
    InputFile file(input.report.file, input.read(input.report.file, max_image_bytes));
    switch (identify(file)) {
    case FileKind::sheet:
    case FileKind::project:
    case FileKind::other_json: return read_pages(read_sheet(file.json(), input.report), input);
    case FileKind::picture:
    case FileKind::blob: break;
    }
    return read_picture(file.take_bytes(), input); // which also says what else a file is
}

std::pair<std::string, Image> read_mask_image(std::string file, const Art &art, const Input &input) {
    const std::string_view placeholder = input_placeholder;
    if (const std::size_t at = file.find(placeholder); at != std::string::npos)
        file.replace(at, placeholder.size(), without_ending(input.report.file));
    Image image = read_image(file, input);
    if (image.size != art.image.size)
        input.report.about(file).fail(
            fmt::format("this mask is {}x{}, and {} is {}x{}; give both one size and layout", image.size.w,
                        image.size.h, art.file, art.image.size.w, art.image.size.h),
            "mask-size");
    return {std::move(file), std::move(image)};
}

} // namespace hitmask
