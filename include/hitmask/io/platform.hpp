// Everything that differs between POSIX and Windows. Paths and arguments are UTF-8.
#pragma once

#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace hitmask::platform {

// Makes the standard streams binary, and returns the arguments after the program's name.
std::vector<std::string> start(int argc, char **argv);

// Whether the stream is a terminal that understands escape codes.
bool is_terminal(std::FILE *stream);

std::FILE *open(const std::string &path, const char *mode);

// The same for all names of one file. Absent if there is no such file.
std::optional<std::string> file_identity(const std::string &path);

enum class PathKind {
    file,            // regular, or not there yet: can be replaced in one step
    stream,          // a device or a pipe, which must be written in place
    standard_output, // /dev/stdout and its like
};
PathKind path_kind(const std::string &path);

// Creates a file that must not exist yet. After an error there is none.
std::error_code create_file(const std::string &path, std::string_view content);
std::error_code replace_file(const std::string &from, const std::string &to);

// Holds off Ctrl-C and other polite requests to stop until the object's end.
class Uninterrupted {
public:
    Uninterrupted();
    ~Uninterrupted();
    Uninterrupted(const Uninterrupted &) = delete;
    Uninterrupted &operator=(const Uninterrupted &) = delete;
};

} // namespace hitmask::platform
