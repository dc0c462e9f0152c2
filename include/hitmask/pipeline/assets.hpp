// From a command's operands to the assets that it works on.
#pragma once

#include "hitmask/check/policy.hpp"
#include "hitmask/core/diagnostic.hpp"
#include "hitmask/settings/settings.hpp"

#include <functional>
#include <string>
#include <vector>

namespace hitmask {

// In the order of the exit statuses 0 to 3. Where several apply, the highest counts.
enum class Status { done, failed, usage, io };

struct Invocation {
    std::vector<std::string> operands;
    Assignments assignments;
    Options options; // the assignments, applied
};

struct Asset {
    Options options;
    bool is_blob = false;     // already compiled: the only input is a blob
    std::string project = {}; // the file that lists it, if one does
    int line = 0;
    bool found = false; // in a folder, so nobody has said that it is meant to collide

    // What reports call it.
    std::string label() const;
};

struct Outcome {
    Diagnostics diagnostics;
    Status status = Status::done;

    // Runs a step, and keeps its failure instead of passing it on. False if it failed.
    bool attempt(const std::function<void()> &step, const Asset &asset = {});
    // Gives the findings their levels, and fails if one is then an error.
    void judge(const Policy &policy);
};

// An operand that gave no assets, or not all of them.
struct Rejection {
    std::string operand;
    Outcome outcome;
};

struct Selection {
    std::vector<Asset> assets;
    std::vector<Rejection> rejections;
};

// For `build`: the assets of project files, or else all operands as one asset.
Selection select_together(const Invocation &invocation);
// For `check`: each file on its own, with projects and folders opened up.
Selection select_apart(const Invocation &invocation);

// Whether select_apart is the only way to take this operand.
bool is_folder_or_blob(const std::string &operand);

} // namespace hitmask
