// The pixels that the sources of layers and points pick from one page.
#pragma once

#include "hitmask/core/document.hpp"
#include "hitmask/core/report.hpp"

#include <string>

namespace hitmask {

// False for the sources that are given in numbers.
bool comes_from_pixels(const PixelSource &source);

// Warns of options that name what the document cannot have, such as the layers of a PNG.
void check_sources(const Document &document, const InputOptions &options, const FileReport &report);

class PageSources {
public:
    // Draws the page. All that is given must outlive this.
    PageSources(const Document &document, std::size_t page, const InputOptions &options,
                const FileReport &report);

    const Art &art() const { return art_; }
    // A mask of the whole page.
    Mask select(const PixelSource &source);
    // Warns if what select() last took from a mask image lies where the art draws nothing.
    void check_against_art(const Mask &selected, const std::string &layer) const;

private:
    Mask select_in(const Image &image, const PixelSource &source, const std::string &file) const;
    Mask painted_pixels(const Image &layers) const;
    void load_mask_image(std::string file);

    const Document &document_;
    std::size_t page_;
    const InputOptions &options_;
    const FileReport &report_;
    Art art_;
    // Layers and points mostly share one mask image, so the last one is kept.
    std::string mask_file_;
    Image mask_;
};

} // namespace hitmask
