// What the parts of the editor have to say to the player and to the shell.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "editor/ui/output.h"

namespace scree::editor {

struct Notice {
  std::string text{};
  bool is_error = false;
  double seconds_left = 0;
};

class Outbox {
 public:
  void tell(std::string_view text);
  void complain(std::string_view text);
  void complain(const Error& error) { complain(error.describe()); }
  void withdraw_complaint();
  [[nodiscard]] const Notice& notice() const { return notice_; }
  void advance(double seconds);

  void request(Request request) { requests_.push_back(std::move(request)); }
  /// An empty id closes whichever is open.
  void show_panel(std::string_view id);
  [[nodiscard]] std::vector<Request> take_requests() { return std::exchange(requests_, {}); }

  /// Makes the shell ask for its lists again.
  void invalidate_lists() { ++lists_revision_; }
  [[nodiscard]] std::uint32_t lists_revision() const { return lists_revision_; }

 private:
  Notice notice_;
  std::vector<Request> requests_;
  std::uint32_t lists_revision_ = 1;
};

/// An item that runs `command` with `argument`.
Item choice(std::string_view command, std::string_view argument, std::string_view label);

}  // namespace scree::editor
