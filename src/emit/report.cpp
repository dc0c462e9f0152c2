#include "hitmask/emit/report.hpp"

#include "hitmask/core/text.hpp"
#include "hitmask/emit/escape.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <map>

namespace hitmask {
namespace {

std::ptrdiff_t count(const Diagnostics &diagnostics, Severity severity) {
    return std::count_if(diagnostics.begin(), diagnostics.end(),
                         [&](const Diagnostic &d) { return d.severity == severity; });
}

std::string json_object(const std::string &asset, const Diagnostic &d) {
    std::string place;
    if (d.place.line) place += fmt::format(R"(, "line": {})", *d.place.line);
    if (d.place.frame) place += fmt::format(R"(, "frame": {})", *d.place.frame);
    if (!d.place.layer.empty()) place += R"(, "layer": )" + json_string(d.place.layer);
    if (d.place.pixel) place += fmt::format(R"(, "pixel": [{}, {}])", d.place.pixel->x, d.place.pixel->y);
    return fmt::format(R"({{"asset": {}, "file": {}, "severity": "{}", "rule": {}{}, "message": {}}})",
                       json_string(asset), json_string(d.file), to_string(d.severity), json_string(d.rule),
                       place, json_string(d.message));
}

std::string json_report(const std::vector<Findings> &findings) {
    std::string list;
    std::ptrdiff_t errors = 0;
    std::ptrdiff_t warnings = 0;
    for (const auto &[asset, diagnostics] : findings) {
        errors += count(diagnostics, Severity::error);
        warnings += count(diagnostics, Severity::warning);
        for (const Diagnostic &diagnostic : diagnostics)
            list += (list.empty() ? "\n    " : ",\n    ") + json_object(asset, diagnostic);
    }
    return fmt::format(
        "{{\n  \"assets\": {},\n  \"errors\": {},\n  \"warnings\": {},\n  \"diagnostics\": [{}]\n}}\n",
        findings.size(), errors, warnings, list.empty() ? "" : list + "\n  ");
}

// One test case for each asset. Errors fail it; the rest is its output.
std::string junit_report(const std::vector<Findings> &findings) {
    std::string cases;
    int failures = 0;
    for (const auto &[asset, diagnostics] : findings) {
        const Diagnostic *first_error = nullptr;
        std::string errors;
        std::string others;
        for (const Diagnostic &diagnostic : diagnostics) {
            const bool is_error = diagnostic.severity == Severity::error;
            if (is_error && first_error == nullptr) first_error = &diagnostic;
            (is_error ? errors : others) += markup(to_string(diagnostic)) + '\n';
        }
        cases += fmt::format("    <testcase classname=\"hitmask\" name=\"{}\">\n", markup(asset));
        if (first_error != nullptr) {
            ++failures;
            cases += fmt::format("      <failure type=\"{}\" message=\"{}\">{}</failure>\n",
                                 markup(first_error->rule), markup(first_error->message), errors);
        }
        if (!others.empty()) cases += "      <system-out>" + others + "</system-out>\n";
        cases += "    </testcase>\n";
    }
    return fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
                       "  <testsuite name=\"hitmask\" tests=\"{}\" failures=\"{}\" errors=\"0\">\n{}"
                       "  </testsuite>\n</testsuites>\n",
                       findings.size(), failures, cases);
}

std::string percent_encoded(const std::string &text, std::string_view special) {
    std::string safe;
    for (const char c : printable(text))
        safe += special.find(c) == std::string_view::npos ? std::string{c} : fmt::format("%{:02X}", int{c});
    return safe;
}

std::string annotation(const Diagnostic &d) {
    constexpr std::string_view property = "%:,";
    std::string properties;
    if (!d.file.empty()) {
        // GitHub matches the path against the repository's, letter for letter.
        properties =
            "file=" + percent_encoded(d.file.substr(d.file.starts_with("./") ? 2 : 0), property) + ',';
        if (d.place.line) properties += fmt::format("line={},", *d.place.line);
    }
    const std::string place = to_string(d.place);
    return fmt::format("::{} {}title={}::{}\n",
                       d.severity == Severity::note ? "notice" : to_string(d.severity), properties,
                       percent_encoded(d.rule.empty() ? "hitmask" : d.rule, property),
                       percent_encoded(place.empty() ? d.message : place + ": " + d.message, "%"));
}

// "3 warnings (2 stray-pixel, 1 cut-off)"
std::string tally(const std::vector<Findings> &findings, Severity severity) {
    std::map<std::string, int> by_rule;
    int total = 0;
    for (const Findings &asset : findings) {
        for (const Diagnostic &diagnostic : asset.diagnostics) {
            if (diagnostic.severity != severity) continue;
            ++total;
            ++by_rule[diagnostic.rule.empty() ? "other" : diagnostic.rule];
        }
    }
    std::multimap<int, std::string, std::greater<>> by_count;
    for (const auto &[rule, times] : by_rule)
        by_count.emplace(times, rule);
    std::vector<std::string> parts;
    for (const auto &[times, rule] : by_count)
        parts.push_back(fmt::format("{} {}", times, rule));
    return counted(total, to_string(severity)) +
           (parts.empty() ? "" : fmt::format(" ({})", fmt::join(parts, ", ")));
}

} // namespace

std::string message_line(const Diagnostic &diagnostic) {
    // GitHub Actions obeys a line of a log that starts with two colons.
    const std::string line = printable(to_string(diagnostic));
    return trimmed(line).starts_with("::") ? "./" + line : line;
}

std::string totals_line(const std::vector<Findings> &findings) {
    return fmt::format("hitmask: checked {}: {}, {}, {}\n", counted(std::ssize(findings), "asset"),
                       tally(findings, Severity::error), tally(findings, Severity::warning),
                       tally(findings, Severity::note));
}

std::string report_text(const std::vector<Findings> &findings, ReportFormat format) {
    if (format == ReportFormat::json) return json_report(findings);
    if (format == ReportFormat::junit) return junit_report(findings);
    std::string lines;
    for (const Findings &asset : findings)
        for (const Diagnostic &d : asset.diagnostics)
            lines += format == ReportFormat::github ? annotation(d) : message_line(d) + '\n';
    return lines;
}

} // namespace hitmask
