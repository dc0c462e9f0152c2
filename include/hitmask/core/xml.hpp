// XML as people save it, with a line number for every element.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pugi {
struct xml_node_struct;
}

namespace hitmask {

inline constexpr std::size_t max_xml_bytes = std::size_t{64} << 20;
inline constexpr std::size_t max_xml_tags = std::size_t{1} << 21;
inline constexpr std::size_t max_xml_attributes = std::size_t{1} << 22;

// An element. It keeps its whole file alive, and with it the views that it gives.
// Asking for what is absent or malformed throws an asset failure with the file and the line.
class Xml {
public:
    std::string_view name() const;
    int line() const;
    // The text directly inside it, comments apart.
    std::string text() const;

    // The elements directly inside it, in file order: all, or those of one name.
    std::vector<Xml> children(std::string_view name = {}) const;
    // The first of that name.
    std::optional<Xml> find(std::string_view name) const;

    // It is an error if the attribute is repeated.
    std::optional<std::string_view> attribute(std::string_view name) const;
    double number(std::string_view name) const;
    // 2.0 is a whole number; 1.9 is not.
    int integer(std::string_view name, int least, int most) const;

    [[noreturn]] void fail(std::string message, std::string rule = "bad-xml") const;

private:
    class File;
    friend Xml parse_xml(std::span<const std::uint8_t> bytes, const std::string &file);
    Xml(std::shared_ptr<const File> file, pugi::xml_node_struct *node);

    std::shared_ptr<const File> file_;
    pugi::xml_node_struct *node_;
};

// The root element. Takes what decode_text takes, and Latin-1 or Windows-1252 where the file declares it.
// A DOCTYPE is skipped, so it neither defines entities nor brings in files.
Xml parse_xml(std::span<const std::uint8_t> bytes, const std::string &file);

} // namespace hitmask
