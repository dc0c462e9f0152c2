#include "hitmask/core/json.hpp"

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace hitmask {
namespace {

const char *described(Json::Kind kind) {
    constexpr const char *names[] = {"null",           "true or false", "a number",
                                     "text in quotes", "a list in [ ]", "an object in { }"};
    return names[static_cast<int>(kind)];
}

// Shows how far the library has read, which its events do not say.
struct Cursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char *;
    using reference = const char &;

    const char *at;
    const char **reached;

    reference operator*() const { return *at; }
    Cursor &operator++() {
        *reached = at++;
        return *this;
    }
    bool operator==(const Cursor &other) const { return at == other.at; }
};

// `before` ends with the character that the parser stopped at.
std::string explained(std::string_view complaint, std::string_view before) {
    const auto says = [complaint](std::string_view part) {
        return complaint.find(part) != std::string::npos;
    };
    if (says("U+000A"))
        return "a line break stands inside quotes; close the quotes, or write the break as \\n (Aseprite "
               "does "
               "not, so remove it from the user data)";
    if (says("after backslash") || says("must be followed by 4 hex"))
        return R"(a backslash in quotes starts an escape; write paths with / or \\)";
    if (says("ill-formed UTF-8")) return "the text is not UTF-8; save the file as UTF-8";
    if (says("unexpected end of input") || says("missing closing"))
        return "the file ends too soon; close each quote and bracket, or export it again";
    if (says("unexpected ']'") || says("unexpected '}'")) {
        before.remove_suffix(1);
        if (trimmed(before).ends_with(',')) return "a comma stands before a closing bracket; remove it";
    }
    // What is left of the library's message without its preamble and its echo of the input.
    if (const std::size_t dash = complaint.find(" - "); dash != std::string::npos)
        complaint.remove_prefix(dash + 3);
    if (complaint.starts_with("[json.")) complaint = "a number is too large";
    return fmt::format("this is not valid JSON ({}); check the commas, quotes and brackets",
                       complaint.substr(0, complaint.find("; last read")));
}

} // namespace

// Receives the library's events. Its own tree sorts keys, hides repeats and knows no lines.
class JsonBuilder {
public:
    JsonBuilder(std::string_view text, const std::string &file)
        : text_(text), reached_(text.data()), counted_(text.data()),
          unnamed_(
              std::make_shared<const Json::Name>(Json::Name{{}, std::make_shared<const std::string>(file)})) {
    }

    Json build() {
        const Cursor begin{text_.data(), &reached_};
        const Cursor end{text_.data() + text_.size(), &reached_};
        nlohmann::json::sax_parse(begin, end, this, nlohmann::json::input_format_t::json, true, true);
        return std::move(root_);
    }

    bool null() { return add(Json::Kind::null); }
    bool boolean(bool value) { return add(Json::Kind::boolean, value ? 1.0 : 0.0); }
    bool number_integer(std::int64_t value) { return add(Json::Kind::number, static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return add(Json::Kind::number, static_cast<double>(value)); }
    bool number_float(double value, const std::string &) { return add(Json::Kind::number, value); }
    bool string(std::string &value) {
        return add(Json::Kind::string, std::make_shared<const std::string>(value));
    }
    bool binary(nlohmann::json::binary_t &) { return null(); }
    bool start_object(std::size_t) { return add(Json::Kind::object, Json::Children()); }
    bool start_array(std::size_t) { return add(Json::Kind::array, Json::Children()); }
    bool end_object() { return end_array(); }
    bool end_array() {
        // Growing leaves up to half of the room unused, but a long list is not worth a copy.
        if (auto &children = std::get<Json::Children>(open_.back()->content_); children.size() < 1024)
            children.shrink_to_fit();
        open_.pop_back();
        return true;
    }
    bool key(std::string &key) {
        constexpr std::size_t most_shared = 4096;
        const auto known = names_.find(key);
        name_ = known != names_.end() ? known->second
                                      : std::make_shared<const Json::Name>(Json::Name{key, unnamed_->file});
        if (names_.size() < most_shared)
            names_.try_emplace(key, name_);
        else if (known == names_.end())
            ++values_; // it takes as much room as one
        return true;
    }
    bool parse_error(std::size_t, const std::string &, const std::exception &error) {
        fail(explained(error.what(), {text_.data(), reached_ + 1}), "bad-json");
    }

private:
    // The line of the last character read. A line end belongs to the line that it ends.
    int line() {
        line_ += static_cast<int>(std::count(counted_, reached_, '\n'));
        counted_ = reached_;
        return line_;
    }

    [[noreturn]] void fail(std::string message, std::string rule) {
        fail_asset(*unnamed_->file, std::move(message), std::move(rule), {.line = line()});
    }

    bool add(Json::Kind kind, Json::Content content = {}) {
        if (++values_ > max_json_values)
            fail(fmt::format("the file has over {} values; split it", max_json_values), "limit");
        Json &value = open_.empty() ? root_ : std::get<Json::Children>(open_.back()->content_).emplace_back();
        value.kind_ = kind;
        value.line_ = line();
        value.name_ = name_ ? std::exchange(name_, {}) : unnamed_;
        value.content_ = std::move(content);
        if (kind == Json::Kind::array || kind == Json::Kind::object) open_.push_back(&value);
        if (open_.size() > max_json_depth)
            fail(fmt::format("brackets are nested over {} deep; flatten them", max_json_depth), "limit");
        return true;
    }

    std::string_view text_;
    const char *reached_;
    const char *counted_;
    std::shared_ptr<const Json::Name> unnamed_;
    std::unordered_map<std::string, std::shared_ptr<const Json::Name>> names_;
    int line_ = 1;
    std::size_t values_ = 0;
    std::shared_ptr<const Json::Name> name_; // of the next value
    Json root_;
    std::vector<Json *> open_;
};

Json parse_json(std::span<const std::uint8_t> bytes, const std::string &file) {
    if (bytes.size() > max_json_bytes)
        fail_asset(file, fmt::format("the file has over {} bytes; split it", max_json_bytes), "limit");
    const std::string text = decode_text(bytes, file);
    if (trimmed(text).empty()) fail_asset(file, "the file is empty; it should hold JSON", "bad-json");
    return JsonBuilder(text, file).build();
}

void Json::fail(std::string message, std::string rule) const {
    fail_asset(name_ ? *name_->file : "", std::move(message), std::move(rule), {.line = line_});
}

const std::string &Json::key() const {
    static const std::string none;
    return name_ ? name_->key : none;
}

std::string Json::label() const {
    return key().empty() ? "this value" : in_quotes(key());
}

void Json::require(Kind kind) const {
    if (kind_ != kind)
        fail(fmt::format("{} is {}; it must be {}", label(), described(kind_), described(kind)));
}

bool Json::boolean() const {
    require(Kind::boolean);
    return std::get<double>(content_) != 0;
}

double Json::number() const {
    require(Kind::number);
    return std::get<double>(content_);
}

int Json::integer(int least, int most) const {
    const double value = number();
    if (value != std::floor(value) || value < least || value > most)
        fail(fmt::format("{} is {}; it must be a whole number from {} to {}", label(), value, least, most));
    return static_cast<int>(value);
}

const std::string &Json::string() const {
    require(Kind::string);
    return *std::get<Text>(content_);
}

const std::vector<Json> &Json::array() const {
    require(Kind::array);
    return std::get<Children>(content_);
}

const std::vector<Json> &Json::members() const {
    require(Kind::object);
    std::unordered_set<std::string_view> seen;
    for (const Json &member : children())
        if (!seen.insert(member.key()).second) find(member.key()); // which reports the repeat
    return children();
}

const std::vector<Json> &Json::children() const {
    return kind_ == Kind::object ? std::get<Children>(content_) : array();
}

const Json *Json::find(std::string_view key) const {
    require(Kind::object);
    const Json *found = nullptr;
    for (const Json &member : children()) {
        if (member.key() != key) continue;
        if (found != nullptr)
            member.fail(
                fmt::format("{} is already given in line {}; keep one", in_quotes(key), found->line_));
        found = &member;
    }
    return found;
}

const Json *Json::given(std::string_view key) const {
    const Json *found = find(key);
    return found != nullptr && found->kind_ != Kind::null ? found : nullptr;
}

const Json *Json::first(std::string_view key) const {
    if (kind_ != Kind::object) return nullptr;
    const auto found = std::ranges::find(children(), key, &Json::key);
    return found != children().end() ? &*found : nullptr;
}

const Json &Json::at(std::string_view key) const {
    const Json *found = find(key);
    if (found == nullptr) fail(fmt::format("{} has no {}; add it", label(), in_quotes(key)));
    return *found;
}

} // namespace hitmask
