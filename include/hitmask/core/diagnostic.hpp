// What the compiler has to say about a file.
#pragma once

#include "hitmask/core/geometry.hpp"

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace hitmask {

enum class Severity { note, warning, error };

// Where in a file. Any part may be absent.
struct Place {
    std::optional<int> line = {};
    std::optional<int> frame = {};
    std::string layer = {};
    std::optional<Point> pixel = {};
    bool operator==(const Place &) const = default;
};

struct Diagnostic {
    Severity severity = Severity::error;
    std::string file;    // UTF-8, as the user named it
    std::string message; // "what is wrong; how to fix it"
    std::string rule;    // a stable name such as "stray-pixel"
    Place place = {};
    bool operator==(const Diagnostic &) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

// hero.png: warning: frame 3, pixel (12, 7): what is wrong; how to fix it [stray-pixel]
std::string to_string(const Diagnostic &diagnostic);
std::string to_string(const Place &place);
const char *to_string(Severity severity);

// Whose fault a failure is. The command line turns it into the exit status.
enum class Fault { asset, usage, io };

// Thrown by a stage that cannot go on.
class Failure : public std::runtime_error {
public:
    Failure(Fault fault, Diagnostic diagnostic);
    Fault fault() const { return fault_; }
    const Diagnostic &diagnostic() const { return diagnostic_; }

private:
    Fault fault_;
    Diagnostic diagnostic_;
};

[[noreturn]] void fail_asset(std::string file, std::string message, std::string rule, Place place = {});
[[noreturn]] void fail_usage(std::string message);
[[noreturn]] void fail_io(std::string file, std::string message);

} // namespace hitmask
