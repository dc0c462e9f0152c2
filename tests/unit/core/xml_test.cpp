#include "hitmask/core/base64.hpp"
#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/xml.hpp"

#include <doctest/doctest.h>

using namespace hitmask;

namespace {

Xml parsed(std::string_view text) {
    return parse_xml(std::vector<std::uint8_t>(text.begin(), text.end()), "a.xml");
}

template <typename Job>
std::string error_of(Job job) {
    try {
        job();
    } catch (const Failure &failure) {
        return failure.what();
    }
    return "no error";
}

bool is_refused(std::string_view text, std::string_view cause) {
    return error_of([text] { parsed(text); }).find(cause) != std::string::npos;
}

std::string decoded(std::string_view text) {
    const auto bytes = decode_base64(text);
    return bytes ? std::string(bytes->begin(), bytes->end()) : "refused";
}

} // namespace

TEST_CASE("XML gives elements, attributes, text and lines") {
    const Xml root =
        parsed("<?xml version='1.0'?>\r\n<!DOCTYPE a SYSTEM 'a.dtd'>\r\n<a n=' 2.0' t='&lt;&#233;'>" +
               std::string(300, '\n') + "<b>1<!-- 2 --><![CDATA[3]]></b><c/><b/></a>");
    CHECK(root.name() == "a");
    CHECK(root.line() == 3);
    CHECK(root.integer("n", 0, 2) == 2);
    CHECK(root.attribute("t") == "<\xC3\xA9");
    CHECK_FALSE(root.attribute("u"));
    CHECK(root.children().size() == 3);
    CHECK(root.children("b").size() == 2);
    CHECK(root.children("b")[0].text() == "13");
    CHECK(root.children("c")[0].line() == 303);
    CHECK_FALSE(root.find("d"));
}

TEST_CASE("XML is read in the encodings that editors write") {
    using namespace std::string_view_literals;
    CHECK(parsed("\xEF\xBB\xBF<a/>").name() == "a");
    CHECK(parsed("\xFF\xFE<\0a\0/\0>\0"sv).name() == "a");
    CHECK(parsed("<?xml version='1.0' encoding='ISO-8859-1'?><a>\xE9\x80</a>").text() ==
          "\xC3\xA9\xE2\x82\xAC");
    CHECK(is_refused("<a>\n\xE9</a>", "line 2: the text is not UTF-8"));
}

TEST_CASE("broken XML is refused with its cause") {
    CHECK(is_refused("", "has no element"));
    CHECK(is_refused("<a>\n<b x='1", "line 2: the file ends too soon"));
    CHECK(is_refused("<a>\n<b></c>\n</a>", "line 2: this is not valid XML"));
    CHECK(is_refused("<a>\n<<<<<<< HEAD\n</a>", "merge conflict"));
    CHECK(is_refused("<a/>\n<a/>", "line 2: a second document"));
    CHECK(is_refused(std::string(max_xml_tags + 1, '<'), "[limit]"));
    CHECK(is_refused(std::string(max_xml_attributes + 1, '='), "[limit]"));

    const Xml root = parsed("<a x='1' x='2' y='1.5' z='inf'/>");
    for (const char *name : {"w", "x", "y", "z"})
        CHECK(error_of([&] { root.integer(name, 0, 9); }).ends_with("[bad-xml]"));
}

TEST_CASE("base64 takes blanks and missing padding, and nothing else") {
    CHECK(decoded("") == "");
    CHECK(decoded("\n  aGl0\r\nbQ==\n") == "hitm");
    CHECK(decoded("aGl0bWE") == "hitma");
    CHECK(decoded("+/+/") == "\xFB\xFF\xBF");
    for (const char *text : {"aGl0b", "aG-0", "aQ==aQ=="})
        CHECK(decoded(text) == "refused");
}
