// What is written, and where.
#pragma once

#include <optional>
#include <string>

namespace hitmask {

enum class Format { blob, header, source, json };
enum class PreviewFormat { png, html };
enum class DepfileReader { make, ninja };

inline bool is_code(Format format) {
    return format == Format::header || format == Format::source;
}

struct OutputOptions {
    std::string path;
    std::optional<Format> format; // otherwise the path's ending decides
    std::string name;             // of the C object; otherwise made from the path
    bool plain = false;
};

} // namespace hitmask
