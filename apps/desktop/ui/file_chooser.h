// Asks the player for a file: through the desktop's dialog if it has one, and else through ours.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "platform/desktop/folders.h"
#include "platform/desktop/system_dialog.h"

namespace scree::desktop {

struct FileQuestion {
  std::string title{};
  std::string suggested_name{};               ///< Empty to open a file, rather than to write one.
  std::function<void(const Path&)> answer{};  ///< Not called if the player cancels.
};

class FileChooser {
 public:
  void ask(FileQuestion question);
  void cancel();
  [[nodiscard]] bool asking() const { return question_.has_value(); }
  [[nodiscard]] const std::string& title() const { return question_->title; }

  /// Looks for an answer from the desktop's dialog. Returns whether that has just closed.
  bool poll();
  void draw();

  /// Where the next question starts.
  Path folder = home_folder();

 private:
  struct Entry {
    bool is_file = false;
    std::string sort_key;
    std::string name;
    auto operator<=>(const Entry&) const = default;
  };

  [[nodiscard]] bool saving() const { return !question_->suggested_name.empty(); }
  void enter(const Path& next);
  void accept(Path path, bool may_replace);
  void draw_places();
  void draw_entries();

  std::optional<FileQuestion> question_;
  std::unique_ptr<SystemDialog> system_dialog_;
  std::vector<Entry> entries_;
  std::string name_;
  std::string problem_;
  Path would_replace_;  ///< The file that the player has been warned about.
  bool wants_focus_ = false;
};

}  // namespace scree::desktop
