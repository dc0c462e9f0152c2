#include "hitmask/core/paths.hpp"

#include "hitmask/core/text.hpp"

#include <algorithm>

namespace hitmask {

std::string_view folder_of(std::string_view path) {
    return path.substr(0, path.find_last_of("/\\") + 1);
}

std::string_view file_name_of(std::string_view path) {
    return path.substr(folder_of(path).size());
}

std::string_view stem_of(std::string_view path) {
    const std::string_view name = file_name_of(path);
    const std::size_t dot = name.rfind('.');
    return dot == 0 ? name : name.substr(0, dot);
}

std::string_view without_ending(std::string_view path) {
    return path.substr(0, folder_of(path).size() + stem_of(path).size());
}

bool is_absolute(std::string_view path) {
    return path.starts_with('/') || path.starts_with('\\') ||
           (path.size() > 2 && path[1] == ':' && (path[2] == '/' || path[2] == '\\'));
}

std::string base_of(std::string_view path) {
    return folder_of(path).empty() ? "." : std::string(folder_of(path));
}

std::string path_from(std::string_view base, std::string_view path) {
    std::string joined(path);
    if (base.empty()) return joined;
    std::replace(joined.begin(), joined.end(), '\\', '/');
    if (is_absolute(joined) || base == ".") return joined;
    return std::string(base) + (file_name_of(base).empty() ? "" : "/") + joined;
}

bool has_ending(std::string_view name, std::initializer_list<std::string_view> endings) {
    const std::string ending = lower_case(name.substr(without_ending(name).size()));
    return std::find(endings.begin(), endings.end(), ending) != endings.end();
}

} // namespace hitmask
