// A kind of finding whose level the user may set. The rules themselves are in core/rules/.
#pragma once

#include <string_view>

namespace hitmask {

enum class Level { off, note, warning, error };

// `build` speaks only of what makes a mask wrong. `check` and `preview` also judge the art.
enum class Scrutiny { build, check };

struct Rule {
    std::string_view name;
    std::string_view reason;
    Scrutiny from = Scrutiny::build; // a rule whose level the user sets always runs
    Level level = Level::warning;    // by default
    bool needs_art = false;          // it is looked for only with InputOptions::keep_art
};

} // namespace hitmask
