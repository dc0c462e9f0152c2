#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/identifiers.hpp"
#include "hitmask/emit/depfile.hpp"
#include "hitmask/emit/escape.hpp"

#include <doctest/doctest.h>

using namespace hitmask;

TEST_CASE("printable text is one line of valid UTF-8") {
    CHECK(printable("héros 敵 🙂") == "héros 敵 🙂");
    CHECK(printable("a\n\x1B[0m") == R"(a\x0A\x1B[0m)");
    CHECK(printable("\xC0\xAF") == R"(\xC0\xAF)");         // too long a form
    CHECK(printable("\xED\xA0\x80") == R"(\xED\xA0\x80)"); // a surrogate
    CHECK(printable("\xE6\x95") == R"(\xE6\x95)");         // cut short
}

TEST_CASE("text stays text in comments, markup and JSON") {
    CHECK(c_comment("/*/ ?\?/") == "/ * / ? ?/");
    CHECK(markup(R"(<a b="c" d='&'>)") == "&lt;a b=&quot;c&quot; d=&#39;&amp;&#39;&gt;");
    CHECK(json_string("\"\\\n\xFF") == "\"\\\"\\\\\\n\xEF\xBF\xBD\"");
}

TEST_CASE("identifiers") {
    const std::pair<const char *, const char *> cases[] = {
        {"hero_hit", "hero_hit"}, {"1up.hit", "_1up_hit"}, {"__a--b__", "a_b"}, {"Élan", "Elan"},
        {"E\xCC\x81lan", "Elan"}, {"敵", "u6575"},         {"new", "new_"},     {"log", "log_"},
        {"size_t", "size_t_"},    {"HMK_OK", "HMK_OK_"},   {"...", "hit"},      {"caf\xE9", "caf"},
    };
    for (const auto &[name, expected] : cases) {
        CHECK(identifier(name) == expected);
        CHECK(is_identifier(expected));
    }
    for (const char *name : {"", "1up", "a-b", "_a", "int", "é"})
        CHECK_FALSE(is_identifier(name));
}

TEST_CASE("a depfile escapes names and has an empty rule for each source") {
    CHECK(depfile_text({{{"a.c", "a.h"}, {"C:/my art/#1$.png", "50%:.grit", "50%:.grit"}}}) == R"(a.c a.h: \
  C:/my\ art/\#1$$.png \
  50%\:.grit

C:/my\ art/\#1$$.png:
)");
    CHECK_THROWS_AS(depfile_text({{{"a.h"}, {"a\nb: c"}}}), Failure);
}
