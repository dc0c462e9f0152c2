#include "hitmask/input/read.hpp"

#include "hitmask/input/aseprite/aseprite.hpp"
#include "hitmask/input/identify.hpp"
#include "hitmask/input/image/image_file.hpp"
#include "hitmask/input/map/map.hpp"
#include "hitmask/input/picture.hpp"
#include "hitmask/input/sheet/butano.hpp"
#include "hitmask/input/sheet/sheet.hpp"

#include <fmt/format.h>

#include <utility>

namespace hitmask {
namespace {

Document read_by_kind(const Input &input) {
    InputFile file(input.report.file, input.read(input.report.file, max_image_bytes));
    switch (identify(file)) {
    case FileKind::aseprite: return read_aseprite(file.take_bytes(), input);
    case FileKind::sheet:
    case FileKind::project:
    case FileKind::other_json: return read_pages(read_json_sheet(file.json(), input), input);
    case FileKind::xml_atlas: return read_pages(read_xml_atlas(file.xml(), input.report), input);
    case FileKind::gdx_atlas: return read_pages(read_gdx_atlas(file.bytes(), input.report), input);
    case FileKind::butano: return read_butano(file.json(), input);
    case FileKind::json_map: return read_map(file.json(), input);
    case FileKind::xml_map: return read_map(file.xml(), input);
    case FileKind::picture:
    case FileKind::blob: break;
    }
    Document document = read_picture(file.take_bytes(), input); // which also says what else a file is
    check_butano_frames(document.layout, input);
    return document;
}

Image read_mask_image(const std::string &file, const Art &art, const Input &input) {
    Image image = read_image(file, input);
    const Size size = art.drawn.size();
    if (image.size != size)
        input.report.about(file).fail(
            fmt::format("this mask is {}x{}, and {} is {}x{}; give both one size and layout", image.size.w,
                        image.size.h, art.file, size.w, size.h),
            "mask-size");
    return image;
}

} // namespace

Document read_document(const Input &input) {
    Document document = read_by_kind(input);
    if (!document.mask_image)
        document.mask_image = [&input](const std::string &file, const Art &art, std::size_t) {
            return read_mask_image(file, art, input);
        };
    return document;
}

} // namespace hitmask
