// The rules that look at the masks before they are encoded.
#pragma once

#include "hitmask/check/policy.hpp"
#include "hitmask/core/sprites.hpp"

namespace hitmask {

// Adds warnings, for the policy to judge. Rules that it doesn't want cost nothing.
void check_art(const Sprites &sprites, const Policy &policy, Diagnostics &diagnostics);

} // namespace hitmask
