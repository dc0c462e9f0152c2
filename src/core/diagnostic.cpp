#include "hitmask/core/diagnostic.hpp"

#include <fmt/format.h>

#include <utility>

namespace hitmask {

const char *to_string(Severity severity) {
    switch (severity) {
    case Severity::note: return "note";
    case Severity::warning: return "warning";
    case Severity::error: break;
    }
    return "error";
}

std::string to_string(const Place &place) {
    std::string text;
    const auto add = [&text](const std::string &part) { text += (text.empty() ? "" : ", ") + part; };
    if (place.line) add(fmt::format("line {}", *place.line));
    if (place.frame) add(fmt::format("frame {}", *place.frame));
    if (!place.layer.empty()) add("layer " + place.layer);
    if (place.pixel) add(fmt::format("pixel ({}, {})", place.pixel->x, place.pixel->y));
    return text;
}

std::string to_string(const Diagnostic &diagnostic) {
    const std::string place = to_string(diagnostic.place);
    return fmt::format("{}: {}: {}{}{}", diagnostic.file.empty() ? "hitmask" : diagnostic.file,
                       to_string(diagnostic.severity), place.empty() ? "" : place + ": ", diagnostic.message,
                       diagnostic.rule.empty() ? "" : " [" + diagnostic.rule + "]");
}

Failure::Failure(Fault fault, Diagnostic diagnostic)
    : std::runtime_error(to_string(diagnostic)), fault_(fault), diagnostic_(std::move(diagnostic)) {}

void fail_asset(std::string file, std::string message, std::string rule, Place place) {
    throw Failure(Fault::asset,
                  {Severity::error, std::move(file), std::move(message), std::move(rule), std::move(place)});
}

void fail_usage(std::string message) {
    throw Failure(Fault::usage, {Severity::error, {}, std::move(message), {}});
}

void fail_io(std::string file, std::string message) {
    throw Failure(Fault::io, {Severity::error, std::move(file), std::move(message), {}});
}

} // namespace hitmask
