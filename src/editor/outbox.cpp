#include "editor/outbox.h"

#include <algorithm>

#include "base/text.h"

namespace scree::editor {
namespace {

constexpr double kNoticeSeconds = 3;
constexpr double kErrorSeconds = 10;

}  // namespace

void Outbox::tell(std::string_view text) { notice_ = {printable(text), false, kNoticeSeconds}; }

void Outbox::complain(std::string_view text) { notice_ = {printable(text), true, kErrorSeconds}; }

void Outbox::withdraw_complaint() {
  if (notice_.is_error) notice_ = {};
}

void Outbox::advance(double seconds) {
  // After a long wait, such as for a dialog, the notice that came of it must still be seen.
  notice_.seconds_left -= std::min(seconds, 0.25);
  if (notice_.seconds_left <= 0) notice_ = {};
}

void Outbox::show_panel(std::string_view id) {
  request({.kind = Request::Kind::kShowPanel, .name = std::string(id)});
}

Item choice(std::string_view command, std::string_view argument, std::string_view label) {
  return {.id = std::string(argument),
          .label = std::string(label),
          .command = std::string(command),
          .argument = std::string(argument)};
}

}  // namespace scree::editor
