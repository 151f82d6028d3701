#include "base/plural_rule.h"

#include "base/text.h"

namespace scree {
namespace {

class Evaluator {
 public:
  Evaluator(std::string_view rule, std::int64_t count) : rest_(rule), count_(count) {}

  std::int64_t choice() {
    const std::int64_t condition = binary(0);
    if (!take("?")) return condition;
    const std::int64_t first = choice();
    take(":");
    const std::int64_t second = choice();
    return condition != 0 ? first : second;
  }

 private:
  bool take(std::string_view sign) {
    rest_ = trimmed(rest_);
    const bool is_next = rest_.starts_with(sign);
    if (is_next) rest_.remove_prefix(sign.size());
    return is_next;
  }

  /// Of the operators that bind at least as tightly as `rank`.
  std::int64_t binary(int rank) {
    std::int64_t value = operand();
    while (true) {
      if (take("%")) {
        const std::int64_t divisor = operand();
        value = divisor != 0 ? value % divisor : 0;
      } else if (const std::optional<bool> truth = logical(value, rank)) {
        value = *truth ? 1 : 0;
      } else {
        return value;
      }
    }
  }

  std::optional<bool> logical(std::int64_t left, int rank) {
    if (rank < 1 && take("||")) return binary(1) != 0 || left != 0;
    if (rank < 2 && take("&&")) return binary(2) != 0 && left != 0;
    if (rank < 3 && take("==")) return left == binary(3);
    if (rank < 3 && take("!=")) return left != binary(3);
    if (rank < 4 && take("<=")) return left <= binary(4);
    if (rank < 4 && take(">=")) return left >= binary(4);
    if (rank < 4 && take("<")) return left < binary(4);
    if (rank < 4 && take(">")) return left > binary(4);
    return {};
  }

  std::int64_t operand() {
    if (take("n")) return count_;
    if (take("(")) {
      const std::int64_t value = choice();
      take(")");
      return value;
    }
    const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789"));
    rest_.remove_prefix(digits.size());
    return parse_integer(digits).value_or(0);
  }

  std::string_view rest_;
  std::int64_t count_;
};

}  // namespace

std::int64_t plural_form(std::string_view rule, std::int64_t count) {
  constexpr std::size_t kLongestRule = 400;
  return Evaluator(rule.substr(0, kLongestRule), count < 0 ? -(count % 1000) : count).choice();
}

}  // namespace scree
