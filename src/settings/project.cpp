#include "hitmask/settings/project.hpp"

#include "hitmask/core/paths.hpp"
#include "hitmask/core/suggest.hpp"
#include "hitmask/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <limits>

namespace hitmask {
namespace {

constexpr const char *rule = "bad-project";

[[noreturn]] void fail_unknown(const Json &member, const std::vector<std::string> &known,
                               const char *otherwise) {
    const bool close = !closest(member.key(), known).empty();
    member.fail(fmt::format("there is no key {} here; {}", in_quotes(member.key()),
                            close ? suggest(member.key(), known) : otherwise),
                rule);
}

std::string number_text(const Json &value) {
    return std::to_string(value.integer(std::numeric_limits<int>::min(), std::numeric_limits<int>::max()));
}

// What the same value is on the command line.
std::string text_of(const Json &value) {
    if (value.kind() == Json::Kind::number) return number_text(value);
    if (value.string().find('\0') != std::string::npos)
        value.fail("this text holds \\u0000; remove it", rule);
    return value.string();
}

std::vector<std::string> texts_of(const Json &value) {
    if (value.kind() != Json::Kind::array) return {text_of(value)};
    std::vector<std::string> texts;
    for (const Json &item : value.array())
        texts.push_back(text_of(item));
    return texts;
}

std::vector<std::string> values_of(const Setting &setting, const Json &value) {
    if (setting.type == Setting::Type::boolean) return {value.boolean() ? "true" : "false"};
    if (setting.type == Setting::Type::integer && value.kind() != Json::Kind::string)
        return {number_text(value)};
    if (setting.type == Setting::Type::number && value.kind() != Json::Kind::string)
        return {fmt::format("{}", value.number())};
    if (!setting.takes_many()) return {text_of(value)};
    if (!setting.takes_names() || value.kind() != Json::Kind::object) return texts_of(value);
    std::vector<std::string> values;
    for (const Json &member : value.members())
        values.push_back(member.key() + '=' + text_of(member));
    return values;
}

class Reader {
public:
    Reader(const std::string &path, Diagnostics &diagnostics)
        : base_(base_of(path)), diagnostics_(diagnostics) {}

    std::vector<ProjectAsset> read(const Json &root, const Assignments &overrides) {
        const Json *list = nullptr;
        Assignments defaults;
        const bool sound = each_member(root, [&](const Json &member) {
            if (member.key() == "assets")
                list = &member;
            else if (member.key() == "defaults")
                each_member(member, [&](const Json &option) { read_default(option, defaults); });
            else if (member.key() != "$schema")
                fail_unknown(member, {"assets", "defaults", "$schema"},
                             "options belong under \"defaults\" or in an asset");
        });

        std::vector<ProjectAsset> assets;
        attempt([&] {
            if (list == nullptr && !sound) return;
            if (list == nullptr || list->array().empty())
                root.fail(R"(the project has no assets; list them as "assets": [{"input": "hero.png"}])",
                          rule);
            for (const Json &asset : list->array())
                read_asset(asset, defaults, overrides, assets);
        });
        if (!sound) assets.clear(); // their options are not the ones that were meant
        return assets;
    }

private:
    // True if the step, with all that it attempts in turn, finds no mistake.
    bool attempt(const std::function<void()> &step) {
        const std::size_t before = diagnostics_.size();
        try {
            step();
        } catch (const Failure &failure) {
            diagnostics_.push_back(failure.diagnostic());
        }
        return diagnostics_.size() == before;
    }

    bool each_member(const Json &object, const std::function<void(const Json &)> &step) {
        return attempt([&] {
            for (const Json &member : object.members())
                attempt([&] { step(member); });
        });
    }

    void read_option(const Json &member, Assignments &source) const {
        const std::vector<const Setting *> &settings = project_settings();
        const auto found = std::find_if(settings.begin(), settings.end(), [&](const Setting *setting) {
            return setting->name == member.key();
        });
        if (found == settings.end()) {
            std::vector<std::string> known = {"input"};
            for (const Setting *setting : settings)
                known.emplace_back(setting->name);
            fail_unknown(member, known, "'hitmask schema' lists the keys");
        }
        Assignment assignment{*found, {}, base_};
        if (member.kind() != Json::Kind::null) assignment.values = values_of(**found, member);
        try {
            add_assignment(source, std::move(assignment));
        } catch (const Failure &failure) {
            member.fail(failure.diagnostic().message, rule);
        }
    }

    void read_default(const Json &member, Assignments &defaults) const {
        if (member.key() == "input" || member.key() == "output" || member.key() == "name")
            member.fail(fmt::format("assets cannot share one {}; move it into an asset", member.key()), rule);
        read_option(member, defaults);
    }

    void read_asset(const Json &asset, const Assignments &defaults, const Assignments &overrides,
                    std::vector<ProjectAsset> &assets) {
        std::vector<std::string> inputs;
        Assignments own;
        const bool sound = each_member(asset, [&](const Json &member) {
            if (member.key() != "input") return read_option(member, own);
            for (const std::string &input : texts_of(member)) {
                if (input.empty() || input == "-") member.fail("an input must be the name of a file", rule);
                inputs.push_back(path_from(base_, input));
            }
        });
        if (!sound) return;
        attempt([&] {
            if (inputs.empty()) asset.fail(R"(this asset has no input; add "input": "hero.png")", rule);
            assets.push_back({resolve({&defaults, &own, &overrides}), asset.line()});
            assets.back().options.inputs = std::move(inputs);
        });
    }

    std::string base_;
    Diagnostics &diagnostics_;
};

} // namespace

std::vector<ProjectAsset> read_project(const Json &root, const std::string &path,
                                       const Assignments &overrides, Diagnostics &diagnostics) {
    return Reader(path, diagnostics).read(root, overrides);
}

} // namespace hitmask
