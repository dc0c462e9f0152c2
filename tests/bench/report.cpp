#include "report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <fstream>

namespace hitmask::bench {

void print_table(const std::string &title, const std::vector<Row> &rows) {
    std::vector<std::size_t> widths(rows[0].size(), 3);
    for (const Row &row : rows)
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], row[i].size());
    fmt::print("\n## {}\n", title);
    for (const Row &row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i)
            fmt::print("| {:{}} ", row[i], widths[i]);
        fmt::print("|\n");
        if (&row != rows.data()) continue;
        for (const std::size_t width : widths)
            fmt::print("|{:-<{}}", "", width + 2);
        fmt::print("|\n");
    }
    std::fflush(stdout);
}

double geometric_mean(const std::vector<double> &values) {
    double sum = 0;
    for (const double value : values)
        sum += std::log(value);
    return std::exp(sum / static_cast<double>(values.size()));
}

void Report::add(const std::string &what, double measured, const std::string &target, const std::string &unit,
                 bool met) {
    const int decimals = measured >= 100 ? 0 : measured >= 10 ? 1 : measured >= 1 ? 2 : 3;
    targets_.push_back(
        {what, fmt::format("{:.{}f}{}", measured, decimals, unit), target + unit, met ? "yes" : "NO"});
}

void Report::at_least(const std::string &what, double measured, double target, const std::string &unit) {
    add(what, measured, fmt::format("at least {}", target), unit, measured >= target);
}

void Report::at_most(const std::string &what, double measured, double target, const std::string &unit) {
    add(what, measured, fmt::format("at most {}", target), unit, measured <= target);
}

void Report::not_measured(const std::string &what, const std::string &reason) {
    targets_.push_back({what, "not measured", reason, ""});
}

void Report::print_targets() const {
    print_table("Targets", targets_);
}

void Report::write_chart(const std::string &path, const std::string &peer) const {
    constexpr int left = 120;
    constexpr int top = 56;
    constexpr int pitch = 30;
    const double scale = 520 / std::ranges::max(bars, {}, &Bar::peer).peer;
    std::ofstream svg(path);
    svg << fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="700" height="{}" font-family="sans-serif" font-size="12">
<rect width="100%" height="100%" fill="#fff"/>
<text x="10" y="20" font-size="14" font-weight="bold">ARM9 instructions for one overlap test, counted in an emulator</text>
<text x="{}" y="42" fill="#667">&#9632; {} <tspan fill="#c2410c">&#9632; hitmask</tspan></text>
)",
        top + pitch * bars.size() + 6, left, peer);
    int y = top;
    for (const Bar &bar : bars) {
        svg << fmt::format("<text x=\"{}\" y=\"{}\" text-anchor=\"end\">{}</text>\n", left - 8, y + 16,
                           bar.label);
        for (const auto &[value, colour, offset] :
             {std::tuple{bar.peer, "#99a", 0}, {bar.own, "#c2410c", 12}})
            svg << fmt::format(R"(<rect x="{}" y="{}" width="{:.0f}" height="11" fill="{}"/>)"
                               R"(<text x="{:.0f}" y="{}" font-size="11">{:.0f}</text>)"
                               "\n",
                               left, y + offset, value * scale, colour, left + value * scale + 4,
                               y + offset + 10, value);
        y += pitch;
    }
    svg << "</svg>\n";
}

} // namespace hitmask::bench
