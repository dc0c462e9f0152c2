#include "hitmask/core/xml.hpp"

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/text.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

namespace hitmask {
namespace {

// Where the first byte stands that is no part of a UTF-8 character; npos if all are.
std::size_t first_stray_byte(std::string_view text) {
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t at = text.size() - rest.size();
        if (take_character(rest) == not_utf8) return at;
    }
    return std::string_view::npos;
}

bool declares_latin_1(std::string_view text) {
    if (!text.starts_with("<?xml")) return false;
    const std::string declaration = lower_case(text.substr(0, text.find("?>")));
    const auto says = [&](std::string_view name) { return declaration.find(name) != std::string::npos; };
    return says("8859-1\"") || says("8859-1'") || says("latin1") || says("1252");
}

// Browsers and editors read Latin-1 as Windows-1252, which has letters where Latin-1 has controls.
std::string from_windows_1252(std::string_view text) {
    constexpr std::u16string_view from_0x80 =
        u"\x20AC?\x201A\x192\x201E\x2026\x2020\x2021\x2C6\x2030\x160\x2039\x152?\x17D?"
        u"?\x2018\x2019\x201C\x201D\x2022\x2013\x2014\x2DC\x2122\x161\x203A\x153?\x17E\x178";
    std::string utf8;
    for (const char c : text) {
        unsigned code = static_cast<unsigned char>(c);
        if (code >= 0x80 && code < 0xA0) code = from_0x80[code - 0x80];
        if (code >= 0x800) utf8 += static_cast<char>(0xE0 | code >> 12);
        if (code >= 0x80)
            utf8 += static_cast<char>(code >= 0x800 ? 0x80 | (code >> 6 & 0x3F) : 0xC0 | code >> 6);
        utf8 += static_cast<char>(code >= 0x80 ? 0x80 | (code & 0x3F) : code);
    }
    return utf8;
}

std::string explained(const pugi::xml_parse_result &result, std::string_view text) {
    if (text.find("\n<<<<<<< ") != std::string_view::npos)
        return "the file holds the marks of a merge conflict; resolve it";
    if (result.status == pugi::status_no_document_element)
        return "the file has no element; it should hold XML";
    if (trimmed(text.substr(std::min(static_cast<std::size_t>(result.offset) + 1, text.size()))).empty() ||
        !trimmed(text).ends_with('>'))
        return "the file ends too soon; close each tag, or save it again";
    return fmt::format("this is not valid XML ({}); check the tags and quotes",
                       lower_case(result.description()));
}

} // namespace

class Xml::File {
public:
    File(std::string text, std::string name) : text_(std::move(text)), name_(std::move(name)) {
        if (first_stray_byte(text_) != std::string::npos && declares_latin_1(text_))
            text_ = from_windows_1252(text_);
        int line = 1;
        for (std::size_t at = 0; at <= text_.size(); at += block_bytes) {
            block_lines_.push_back(line);
            line += line_ends(at, block_bytes);
        }
        if (const std::size_t at = first_stray_byte(text_); at != std::string::npos)
            fail(at, "the text is not UTF-8; save the file as UTF-8", "bad-text");
        // The tree takes many times the text's room, so its size is checked beforehand.
        limit_count('<', max_xml_tags, "tags");
        limit_count('=', max_xml_attributes, "attributes");
        const pugi::xml_parse_result result =
            tree_.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
        if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
        if (!result) fail(static_cast<std::size_t>(result.offset), explained(result, text_), "bad-xml");
    }

    const pugi::xml_document &tree() const { return tree_; }

    int line_at(std::size_t offset) const {
        offset = std::min(offset, text_.size());
        return block_lines_[offset / block_bytes] +
               line_ends(offset - offset % block_bytes, offset % block_bytes);
    }

    [[noreturn]] void fail(std::size_t offset, std::string message, std::string rule) const {
        fail_asset(name_, std::move(message), std::move(rule), {.line = line_at(offset)});
    }

private:
    static constexpr std::size_t block_bytes = 256;

    int line_ends(std::size_t from, std::size_t length) const {
        const std::string_view part = std::string_view(text_).substr(from, length);
        return static_cast<int>(std::count(part.begin(), part.end(), '\n'));
    }

    void limit_count(char sign, std::size_t most, std::string_view what) const {
        if (static_cast<std::size_t>(std::count(text_.begin(), text_.end(), sign)) > most)
            fail_asset(name_, fmt::format("the file has over {} {}; split it", most, what), "limit");
    }

    std::string text_;
    std::string name_;
    std::vector<int> block_lines_; // the line in which each block starts
    pugi::xml_document tree_;
};

Xml::Xml(std::shared_ptr<const File> file, pugi::xml_node_struct *node)
    : file_(std::move(file)), node_(node) {}

std::string_view Xml::name() const {
    return pugi::xml_node(node_).name();
}

int Xml::line() const {
    return file_->line_at(static_cast<std::size_t>(pugi::xml_node(node_).offset_debug()));
}

std::string Xml::text() const {
    std::string text;
    for (const pugi::xml_node child : pugi::xml_node(node_))
        text += child.value(); // which is empty for an element
    return text;
}

std::vector<Xml> Xml::children(std::string_view name) const {
    std::vector<Xml> found;
    for (const pugi::xml_node child : pugi::xml_node(node_))
        if (child.type() == pugi::node_element && (name.empty() || name == child.name()))
            found.push_back(Xml(file_, child.internal_object()));
    return found;
}

std::optional<Xml> Xml::find(std::string_view name) const {
    for (const pugi::xml_node child : pugi::xml_node(node_))
        if (name == child.name()) return Xml(file_, child.internal_object());
    return std::nullopt;
}

std::optional<std::string_view> Xml::attribute(std::string_view name) const {
    std::optional<std::string_view> found;
    for (const pugi::xml_attribute attribute : pugi::xml_node(node_).attributes()) {
        if (name != attribute.name()) continue;
        if (found) fail(fmt::format("{} is given twice; keep one", in_quotes(name)));
        found = attribute.value();
    }
    return found;
}

double Xml::number(std::string_view name) const {
    const std::optional<std::string_view> text = attribute(name);
    if (!text)
        fail(fmt::format("the element {} has no {}; add it", in_quotes(this->name()), in_quotes(name)));
    const std::string_view digits = trimmed(*text);
    const char *end = digits.data() + digits.size();
    double value = 0;
    const std::from_chars_result result = std::from_chars(digits.data(), end, value);
    if (result.ec != std::errc{} || result.ptr != end || !std::isfinite(value))
        fail(fmt::format("{} is {}; it must be a number, such as 2 or 1.5", in_quotes(name),
                         in_quotes(*text)));
    return value;
}

int Xml::integer(std::string_view name, int least, int most) const {
    const double value = number(name);
    if (value != std::floor(value) || value < least || value > most)
        fail(fmt::format("{} is {}; it must be a whole number from {} to {}", in_quotes(name), value, least,
                         most));
    return static_cast<int>(value);
}

void Xml::fail(std::string message, std::string rule) const {
    file_->fail(static_cast<std::size_t>(pugi::xml_node(node_).offset_debug()), std::move(message),
                std::move(rule));
}

Xml parse_xml(std::span<const std::uint8_t> bytes, const std::string &file) {
    if (bytes.size() > max_xml_bytes)
        fail_asset(file, fmt::format("the file has over {} bytes; split it", max_xml_bytes), "limit");
    const auto parsed = std::make_shared<const Xml::File>(decode_text(bytes, file), file);
    const std::vector<Xml> roots = Xml(parsed, parsed->tree().internal_object()).children();
    if (roots.size() > 1) roots[1].fail("a second document follows the first; keep one in each file");
    return roots.front();
}

} // namespace hitmask
