// How grit converts the art.
#pragma once

#include <optional>
#include <string>

namespace hitmask {

enum class GritDialect { devkitpro, blocksds };

struct GritOptions {
    bool read_file = true;
    std::string file; // empty: NAME.grit beside the image
    std::optional<std::string> flags;
    std::string flags_base; // the folder that their -ff counts from
    std::optional<GritDialect> dialect;
};

} // namespace hitmask
