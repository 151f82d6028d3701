#include "base/suggestion.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "base/annex.h"
#include "base/catalogue.h"
#include "base/text.h"

namespace scree {
namespace {

constexpr std::size_t kLongestWord = 60;
constexpr std::size_t kLongestList = 24;

/// The insertions, deletions, changes and swaps of neighbours that turn one word into the other.
int edit_distance(std::string_view a, std::string_view b) {
  std::vector<int> older(b.size() + 1);
  std::vector<int> old = older;
  std::vector<int> row = older;
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(old);
    old.swap(row);
    row[0] = static_cast<int>(i);
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

SCREE_ANNEX(nearest_word)
std::string_view nearest_word(std::string_view word, std::span<const std::string_view> known,
                              int letters_a_slip) {
  const std::string typed = lower_case(word.substr(0, kLongestWord));
  std::string_view nearest;
  int best = static_cast<int>(typed.size()) / letters_a_slip + 2;
  for (const std::string_view candidate : known) {
    int distance = edit_distance(typed, candidate);
    const bool shortened = typed.size() >= 3 && candidate.starts_with(typed);
    if (shortened) distance = std::min(distance, 2);
    if (distance < best && distance < static_cast<int>(typed.size())) {
      best = distance;
      nearest = candidate;
    }
  }
  return nearest;
}

std::string with_suggestion(const std::string& problem, std::string_view word,
                            std::span<const std::string_view> known) {
  if (const std::string_view nearest = nearest_word(word, known); !nearest.empty()) {
    return tr("{problem}; did you mean {word}?", problem, in_quotes(nearest));
  }
  if (known.empty() || known.size() > kLongestList) return problem;
  std::string list;
  for (const std::string_view choice : known) list.append(list.empty() ? "" : ", ").append(choice);
  return tr("{problem}; the choices are {list}", problem, list);
}

}  // namespace scree
