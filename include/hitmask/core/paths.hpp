// Paths as text. Both / and \ separate folders, since files written on Windows name others with either.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace hitmask {

// Of "art/hero.png": "art/", "hero.png", "hero" and "art/hero".
std::string_view folder_of(std::string_view path);
std::string_view file_name_of(std::string_view path);
std::string_view stem_of(std::string_view path);
std::string_view without_ending(std::string_view path);
// The endings are in lower case, as in {".png", ".bmp"}, and the path may be in any.
bool has_ending(std::string_view name, std::initializer_list<std::string_view> endings);

bool is_absolute(std::string_view path);

// The base of the paths that this file names.
std::string base_of(std::string_view path);

// A path that a file in the folder `base` names. With no base, the path as it is.
std::string path_from(std::string_view base, std::string_view path);

} // namespace hitmask
