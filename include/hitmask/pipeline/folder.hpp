// Finds the assets in a folder, among other programs' files and hitmask's own outputs.
#pragma once

#include "hitmask/pipeline/assets.hpp"

#include <string>
#include <vector>

namespace hitmask {

enum class Role {
    project,
    container, // names other files, as a sheet or a map does
    single,
};

struct FoundFile {
    std::string path;
    Role role = Role::single;
};

struct FolderContents {
    std::vector<FoundFile> files;    // in the order of their paths
    std::vector<Rejection> problems; // what could not be looked at
};

// Follows links, and visits each folder once. `excluded` has the patterns of --exclude.
FolderContents search_folder(const std::string &folder, const std::vector<std::string> &excluded);

} // namespace hitmask
