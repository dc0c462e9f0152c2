// What the benchmark prints: tables as it goes, and the targets at the end.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace hitmask::bench {

using Row = std::vector<std::string>;

// A Markdown table; the first row is its heading.
void print_table(const std::string &title, const std::vector<Row> &rows);

double geometric_mean(const std::vector<double> &values);

class Report {
public:
    void at_least(const std::string &what, double measured, double target, const std::string &unit);
    void at_most(const std::string &what, double measured, double target, const std::string &unit);
    void not_measured(const std::string &what, const std::string &reason);
    void print_targets() const;

    // A figure that repeats exactly and must not grow, for the check against a baseline.
    void guard(const std::string &name, double value) { guarded_[name] = value; }
    const std::map<std::string, double> &guarded() const { return guarded_; }

    struct Bar {
        std::string label;
        double peer = 0;
        double own = 0;
    };
    std::vector<Bar> bars;
    void write_chart(const std::string &path, const std::string &peer) const;

private:
    void add(const std::string &what, double measured, const std::string &target, const std::string &unit,
             bool met);

    std::vector<Row> targets_{{"What", "Measured", "Target", "Met"}};
    std::map<std::string, double> guarded_;
};

} // namespace hitmask::bench
