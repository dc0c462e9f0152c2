// All that the command line and a project file can say.
#pragma once

#include "hitmask/core/check_options.hpp"
#include "hitmask/core/encode_options.hpp"
#include "hitmask/core/input_options.hpp"
#include "hitmask/core/output_options.hpp"
#include "hitmask/core/parallel.hpp"

#include <optional>
#include <string>
#include <vector>

namespace hitmask {

// What concerns a whole run, and so has no place in a project file.
struct RunOptions {
    Threads threads;

    std::string output_dir;
    std::string depfile;
    std::optional<DepfileReader> depfile_reader;
    bool force = false;
    bool write_if_changed = false;
    bool check_outputs = false;

    std::vector<std::string> exclusions;
    std::optional<ReportFormat> report;
    bool totals = false;

    bool json = false;
    bool summary = false;

    std::string preview_path;
    std::optional<PreviewFormat> preview_format;
    int scale = 0; // 0 suits the size of the art
};

// One set of frames, from its inputs to its output.
struct Options {
    std::vector<std::string> inputs;
    InputOptions input;
    EncodeOptions encode;
    PolygonOptions polygons;
    OutputOptions output;
    CheckOptions check;
    RunOptions run;
};

} // namespace hitmask
