// The project file: a game's assets and their options, as JSON.
#pragma once

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/json.hpp"
#include "hitmask/settings/settings.hpp"

#include <string>
#include <vector>

namespace hitmask {

struct ProjectAsset {
    Options options; // the output's path is as the file gives it
    int line = 0;
};

// `overrides` win over the file. Every mistake becomes an error in
// `diagnostics`, and the assets that it touches are left out.
std::vector<ProjectAsset> read_project(const Json &root, const std::string &path,
                                       const Assignments &overrides, Diagnostics &diagnostics);

// The JSON Schema of project files.
std::string project_schema();

} // namespace hitmask
