#include "hitmask/core/all_rules.hpp"
#include "hitmask/settings/project.hpp"

#include <nlohmann/json.hpp>

namespace hitmask {
namespace {

using Schema = nlohmann::ordered_json;

Schema string_or_list() {
    return {{"type", Schema::array({"string", "array"})}, {"items", {{"type", "string"}}}};
}

Schema value_schema(const Setting &setting) {
    if (!setting.choices.empty()) return {{"enum", setting.choices}};
    if (setting.type == Setting::Type::boolean) return {{"type", "boolean"}};
    if (setting.type == Setting::Type::integer) return {{"type", "integer"}, {"minimum", 0}};
    if (setting.type == Setting::Type::number) return {{"type", "number"}, {"minimum", 0}};
    if (!setting.takes_many()) {
        const bool may_be_number = setting.value_name.starts_with("N|");
        Schema schema = {{"type", may_be_number ? Schema::array({"string", "integer"}) : Schema("string")}};
        if (!setting.hints.empty()) schema["examples"] = setting.hints;
        return schema;
    }
    Schema schema = string_or_list();
    if (!setting.takes_names()) return schema;
    schema["type"].push_back("object");
    if (setting.name == "rule") {
        std::vector<std::string> names = rule_names();
        names.insert(names.end(), retired_rule_names().begin(), retired_rule_names().end());
        schema["propertyNames"] = {{"enum", names}};
        schema["additionalProperties"] = {{"enum", level_names()}};
    } else {
        schema["additionalProperties"] = {{"type", Schema::array({"string", "integer"})}};
    }
    return schema;
}

Schema or_null(Schema schema) {
    if (schema.contains("enum")) {
        schema["enum"].push_back(nullptr);
        return schema;
    }
    if (!schema["type"].is_array()) schema["type"] = Schema::array({schema["type"]});
    schema["type"].push_back("null");
    return schema;
}

} // namespace

std::string project_schema() {
    Schema keys = {
        {"input", {{"description", "The images or sheets of this asset, in the order of their frames"}}}};
    keys["input"].update(string_or_list());
    for (const Setting *setting : project_settings()) {
        const std::string form = setting->value_name.empty() ? "" : std::string(setting->value_name) + ": ";
        Schema &key = keys[std::string(setting->name)];
        key["description"] = form + std::string(setting->help);
        key.update(or_null(value_schema(*setting)));
    }

    const Schema schema = Schema::parse(R"({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "hitmask project",
        "type": "object",
        "required": ["assets"],
        "additionalProperties": false,
        "properties": {
            "$schema": {"type": "string"},
            "defaults": {
                "description": "Options for every asset that does not give its own",
                "allOf": [{"$ref": "#/definitions/options"}],
                "propertyNames": {"not": {"enum": ["input", "output", "name"]}}
            },
            "assets": {
                "description": "One entry for each output. Paths count from this file's folder",
                "type": "array",
                "minItems": 1,
                "items": {"allOf": [{"$ref": "#/definitions/options"}], "required": ["input"]}
            }
        },
        "definitions": {"options": {"type": "object", "additionalProperties": false, "properties": {}}}
    })");
    // A line for each option is easier to read than one for each value.
    std::string lines;
    for (const auto &[name, key] : keys.items())
        lines.append(lines.empty() ? "\n" : ",\n").append("        \"" + name + "\": " + key.dump());
    std::string text = schema.dump(2) + '\n';
    return text.insert(text.rfind("{}") + 1, lines + "\n      ");
}

} // namespace hitmask
