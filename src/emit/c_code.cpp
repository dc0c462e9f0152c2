#include "hitmask/emit/c_code.hpp"

#include "hitmask/emit/escape.hpp"

#include <fmt/format.h>

namespace hitmask {
namespace {

// No path, time or version: the same masks give the same file anywhere.
constexpr const char *banner = "/* Made by hitmask. Edits are lost when it runs again. */\n";

constexpr const char *unused_macro = R"(
#ifndef HITMASK_MAYBE_UNUSED
#ifdef __GNUC__
#define HITMASK_MAYBE_UNUSED __attribute__((__unused__))
#else
#define HITMASK_MAYBE_UNUSED
#endif
#endif
)";

void append_word(std::string &text, std::uint32_t word) {
    text += " 0x";
    for (int shift = 28; shift >= 0; shift -= 4)
        text += "0123456789ABCDEF"[word >> shift & 15U];
    text += ',';
}

std::string commented_words(const std::vector<std::uint32_t> &words, const std::vector<Landmark> &landmarks) {
    constexpr std::size_t words_in_a_line = 8;
    std::string text = "{";
    auto landmark = landmarks.begin();
    std::size_t column = 0;
    for (std::size_t i = 0; i < words.size(); ++i) {
        for (; landmark != landmarks.end() && landmark->first_word <= i; ++landmark) {
            text += fmt::format("\n    /* {} */", c_comment(landmark->label));
            column = 0;
        }
        if (column++ % words_in_a_line == 0) text += "\n   ";
        append_word(text, words[i]);
    }
    return text + "\n}";
}

std::string declarations(const CUnit &unit) {
    std::string text = "\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n";
    for (const CUnit::Object &object : unit.objects)
        if (!object.is_private) text += fmt::format("extern {};\n", object.declaration);
    return text + "#ifdef __cplusplus\n}\n#endif\n";
}

void append_definitions(std::string &text, const CUnit &unit, Linkage linkage) {
    for (const CUnit::Object &object : unit.objects) {
        text += object.is_private              ? "\nstatic "
                : linkage == Linkage::internal ? "\nHITMASK_MAYBE_UNUSED static "
                                               : "\n";
        text += object.declaration + " = ";
        text += object.value;
        text += ";\n";
    }
}

} // namespace

CUnit runtime_unit(const std::string &name, const BlobView &blob, const std::vector<Landmark> &landmarks) {
    const std::string words = "hitmask_words_" + name;
    CUnit unit{"#include \"hitmask.h\"\n", "", {}};
    // A header is not checked by hmk_open, so it has to refuse a runtime that can't read it.
    if (const std::uint32_t features = blob.words()[HMKI_AT_FEATURES]; features != 0)
        unit.includes +=
            fmt::format("\n#if !defined(HMK_FORMAT_FEATURES) || (HMK_FORMAT_FEATURES & {0}u) != {0}u\n"
                        "#error \"--optimize balanced needs a newer hitmask runtime: copy in that of release "
                        "1.1 or later\"\n"
                        "#endif\n",
                        features);
    unit.objects.push_back({fmt::format("const uint32_t {}[{}]", words, blob.words().size()),
                            commented_words(blob.words(), landmarks), true});
    unit.objects.push_back({"const hmk_set " + name, fmt::format("HMK_SET_INIT({})", words)});
    return unit;
}

std::string c_header(const std::string &name, const CUnit &unit, const std::string &constants,
                     Linkage linkage) {
    // The guard keeps the name's case, so that two sets never silently share it.
    std::string text = fmt::format("{0}#ifndef HITMASK_SET_{1}\n#define HITMASK_SET_{1}\n\n{2}{3}{4}", banner,
                                   name, unit.includes, unit.types, constants);
    if (linkage == Linkage::external) {
        text += declarations(unit);
    } else {
        text += unused_macro;
        append_definitions(text, unit, linkage);
    }
    text += "\n#endif\n";
    return text;
}

// It repeats its header's declarations, since not every file name can stand in an #include.
std::string c_source(const CUnit &unit) {
    std::string text = banner + unit.includes + unit.types + declarations(unit);
    append_definitions(text, unit, Linkage::external);
    return text;
}

} // namespace hitmask
