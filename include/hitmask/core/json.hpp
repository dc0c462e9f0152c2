// JSON as people save it, with a line number for every value.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace hitmask {

inline constexpr std::size_t max_json_bytes = std::size_t{64} << 20;
inline constexpr std::size_t max_json_values = std::size_t{1} << 22;
inline constexpr std::size_t max_json_depth = 64;

// Asking for what a value is not throws an asset failure with the file, the line and the key.
class Json {
public:
    enum class Kind { null, boolean, number, string, array, object };

    Kind kind() const { return kind_; }
    int line() const { return line_; }
    // The name that this value has in its object, or nothing.
    const std::string &key() const;

    bool boolean() const;
    double number() const;
    // 2.0 is a whole number; 1.9, true and "2" are not.
    int integer(int least, int most) const;
    const std::string &string() const;
    const std::vector<Json> &array() const;
    // An object's values in file order. A repeated key is an error.
    const std::vector<Json> &members() const;
    // The same for an array or an object, where keys may repeat.
    const std::vector<Json> &children() const;

    // A member of an object; null if it is absent. It is an error if this key is repeated.
    const Json *find(std::string_view key) const;
    const Json &at(std::string_view key) const;
    // As find(), but a member that is null counts as absent.
    const Json *given(std::string_view key) const;
    // The first member with this key, however many follow. Null if there is none, or this is no object.
    const Json *first(std::string_view key) const;

    [[noreturn]] void fail(std::string message, std::string rule = "bad-json") const;

private:
    friend class JsonBuilder;
    void require(Kind kind) const;
    std::string label() const;

    // Values of one key share it. A map has millions of values, and few keys.
    struct Name {
        std::string key;
        std::shared_ptr<const std::string> file;
    };
    using Text = std::shared_ptr<const std::string>;
    using Children = std::vector<Json>;
    using Content = std::variant<double, Text, Children>;

    Kind kind_ = Kind::null;
    int line_ = 1;
    std::shared_ptr<const Name> name_;
    Content content_;
};

// Takes any encoding and line ends that decode_text takes, and comments.
Json parse_json(std::span<const std::uint8_t> bytes, const std::string &file);

} // namespace hitmask
