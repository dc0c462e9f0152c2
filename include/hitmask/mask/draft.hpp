// The frames of one input, while layers.cpp and points.cpp fill them in.
#pragma once

#include "hitmask/core/document.hpp"
#include "hitmask/core/input_options.hpp"
#include "hitmask/core/parallel.hpp"
#include "hitmask/core/report.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hitmask {

struct Draft {
    Document document; // its cuts are grown by --pad
    const InputOptions &options;
    Threads threads;
    const FileReport &report;
    std::vector<LayerOptions> layers = {};
    std::vector<PointOptions> points = {};
    std::map<std::size_t, std::vector<std::size_t>> frames_of_page = {};
    Sprites sprites = {};

    const std::vector<Cut> &cuts() const { return document.layout.cuts; }
    Point padded(Point point) const { return {point.x + options.pad, point.y + options.pad}; }

    // The part of the editor's canvas that a frame shows, if that is not all of it.
    std::optional<Rect> window_of(const Cut &cut) const;
    std::vector<const Slice *> slices_of(const PixelSource &source) const;

    template <typename Job>
    void for_each_frame(std::size_t page, const Job &job) {
        const std::vector<std::size_t> &frames = frames_of_page.at(page);
        parallel_for(frames.size(), threads,
                     [&](std::size_t i) { job(sprites.frames[frames[i]], cuts()[frames[i]]); });
    }
};

PixelSource slice_source(const std::string &name);

template <typename Named>
bool has_name(const std::vector<Named> &list, const std::string &name) {
    return std::ranges::find(list, name, &Named::name) != list.end();
}

} // namespace hitmask
