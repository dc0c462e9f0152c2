#include "hitmask/settings/table.hpp"

#include "hitmask/core/diagnostic.hpp"
#include "hitmask/core/suggest.hpp"
#include "hitmask/core/text.hpp"
#include "hitmask/settings/values.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hitmask {
namespace {

using Base = const std::string &;

std::string flag(std::string_view name) {
    return "--" + std::string(name);
}

} // namespace

std::size_t index_in(const std::vector<std::string> &names, std::string_view text, const std::string &what) {
    const auto found = std::find(names.begin(), names.end(), lower_case(trimmed(text)));
    if (found == names.end())
        fail_usage(fmt::format("{} is no {}; {}", in_quotes(text), what, suggest(text, names)));
    return static_cast<std::size_t>(found - names.begin());
}

Setting &Table::add(Text name, Text value_name, Text help, Setting::Apply apply) {
    return settings.emplace_back(Setting{
        .group = group, .name = name, .value_name = value_name, .help = help, .apply = std::move(apply)});
}

Setting &Table::boolean(Text name, Text help, void (*set)(Options &, bool)) {
    Setting &setting =
        add(name, "", help, [=](Options &o, Text text, Base) { set(o, parse_switch(flag(name), text)); });
    setting.type = Setting::Type::boolean;
    return setting;
}

Setting &Table::integer(Text name, Text help, int least, int most, void (*set)(Options &, int)) {
    Setting &setting = add(name, "N", help, [=](Options &o, Text text, Base) {
        set(o, parse_number(flag(name), text, least, most));
    });
    setting.type = Setting::Type::integer;
    return setting;
}

Setting &Table::path(Text name, Text value_name, Text help, std::string &(*place)(Options &)) {
    Setting &setting = add(name, value_name, help, [=](Options &o, Text text, Base base) {
        place(o) = parse_path(flag(name), text, base);
    });
    setting.type = Setting::Type::path;
    return setting;
}

Setting &Table::choice(Text name, Text value_name, Text help, const std::vector<std::string> &choices,
                       void (*set)(Options &, int)) {
    Setting &setting = add(name, value_name, help, [=](Options &o, Text text, Base) {
        set(o, static_cast<int>(index_in(choices, text, "value of " + flag(name))));
    });
    setting.choices = choices;
    return setting;
}

} // namespace hitmask
