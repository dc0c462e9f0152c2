#include "hitmask/core/suggest.hpp"

#include "hitmask/core/text.hpp"

#include <algorithm>

namespace hitmask {
namespace {

// Case and separators don't count: max_bytes and maxBytes both mean max-bytes.
std::string folded(std::string_view word) {
    std::string letters;
    for (const char c : word)
        if (c != '-' && c != '_') letters += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return letters;
}

// Edits from a to b, where swapping two neighbours is one edit.
std::size_t distance(const std::string &a, const std::string &b) {
    std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a.size()][b.size()];
}

} // namespace

std::string closest(std::string_view typed, const std::vector<std::string> &known) {
    constexpr std::size_t longest_word = 64;
    const std::string word = folded(typed.substr(0, longest_word));
    std::size_t least = (word.size() + 1) / 3 + 1;
    std::string best;
    for (const std::string &candidate : known) {
        const std::string other = folded(candidate.substr(0, longest_word));
        std::size_t edits = distance(word, other);
        if (word.size() >= 4 && other.starts_with(word)) edits = std::min<std::size_t>(edits, 1);
        if (edits < least) {
            least = edits;
            best = candidate;
        }
    }
    return best;
}

std::string suggest(std::string_view typed, const std::vector<std::string> &known) {
    if (const std::string best = closest(typed, known); !best.empty())
        return "did you mean \"" + best + "\"?";
    std::string list = "use ";
    for (std::size_t i = 0; i < known.size(); ++i)
        list += (i == 0 ? "" : i + 1 == known.size() ? " or " : ", ") + known[i];
    return list;
}

std::string suggest_from_file(std::string_view typed, const std::vector<std::string> &names) {
    constexpr std::size_t most_listed = 12;
    if (names.empty()) return "the file has none";
    if (const std::string best = closest(typed, names); !best.empty())
        return "did you mean " + in_quotes(best) + "?";
    std::string list = "the file has ";
    for (std::size_t i = 0; i < std::min(names.size(), most_listed); ++i)
        list += (i == 0 ? "" : ", ") + in_quotes(names[i]);
    return names.size() > most_listed ? list + " and more" : list;
}

} // namespace hitmask
