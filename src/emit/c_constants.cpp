#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/identifiers.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/emit/c_code.hpp"

#include <fmt/format.h>

#include <map>

namespace hitmask {
namespace {

class Constants {
public:
    Constants(const std::string &name, const std::string &file) : prefix_(upper_case(name)), file_(file) {
        if (!prefix_.ends_with('_')) prefix_ += '_';
    }

    void define(const std::string &suffix, int value, const std::string &owner) {
        const auto [earlier, is_new] = owners_.emplace(suffix, owner);
        if (!is_new)
            fail_asset(file_,
                       fmt::format("{} and {} both give the constant {}{}; rename one", earlier->second,
                                   owner, prefix_, suffix),
                       "name-clash");
        text += fmt::format("#define {}{} {}\n", prefix_, suffix, value);
    }

    std::string text;

private:
    std::string prefix_;
    const std::string &file_;
    std::map<std::string, std::string> owners_;
};

void count_families(const Sprites &sprites, Constants &constants) {
    std::map<std::string, int> counts;
    for (const auto &[point, family] : sprites.point_families)
        ++counts[family];
    for (const auto &[family, count] : counts)
        constants.define(fmt::format("POINT_{}_COUNT", upper_case(identifier_part(family))), count,
                         "the count of the points " + in_quotes(family));
}

} // namespace

std::string c_constants(const std::string &name, const BlobView &blob, const Sprites &sprites,
                        const std::string &file) {
    constexpr std::pair<hmk_list, const char *> lists[] = {{HMK_FRAMES, "frame"},
                                                           {HMK_TAGS, "tag"},
                                                           {HMK_LAYERS, "layer"},
                                                           {HMK_POINTS, "point"},
                                                           {HMK_PAIRS, "pair"}};
    Constants constants(name, file);
    for (const auto &[list, noun] : lists) {
        if (blob.count(list) == 0) continue;
        const std::string kind = upper_case(noun);
        constants.text += '\n';
        constants.define(fmt::format("NUM_{}S", kind), blob.count(list), "the count");
        for (int i = 0; i < blob.count(list); ++i) {
            const std::string part = upper_case(identifier_part(blob.name(list, i)));
            if (part.empty()) continue;
            const std::string suffix = fmt::format("{}_{}", kind, part);
            const std::string owner = fmt::format("{} {} ({})", noun, i, in_quotes(blob.name(list, i)));
            constants.define(suffix, i, owner);
            if (list != HMK_TAGS) continue;
            constants.define(suffix + "_FIRST", blob.tag(i).first, owner);
            constants.define(suffix + "_COUNT", blob.tag(i).count, owner);
        }
        if (list == HMK_POINTS) count_families(sprites, constants);
    }
    return constants.text;
}

} // namespace hitmask
