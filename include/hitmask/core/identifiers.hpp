// Users' names as C identifiers. The results are part of the compatibility promise.
#pragma once

#include <string>
#include <string_view>

namespace hitmask {

// Letters, digits and single underscores: "Héros (2)" gives "Heros_2". May be empty or start with a digit.
std::string identifier_part(std::string_view name);

// Safe to declare at file scope in C and C++: "1up" gives "_1up", and "float" gives "float_".
std::string identifier(std::string_view name);

// Whether the name can be declared just as it is.
bool is_identifier(std::string_view name);

std::string upper_case(std::string text);

} // namespace hitmask
