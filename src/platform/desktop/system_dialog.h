// The desktop's own file dialog, through kdialog or zenity.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "platform/desktop/folders.h"

namespace scree {

/// Runs beside the game, which keeps drawing. Destroying it closes the dialog.
class SystemDialog {
 public:
  enum class State : std::uint8_t { kOpen, kChosen, kCancelled, kFailed };

  /// `start` is the file to suggest when saving, and else a folder. Null if there is no dialog.
  static std::unique_ptr<SystemDialog> open(const std::string& title, const Path& start,
                                            bool saving);
  SystemDialog(const SystemDialog&) = delete;
  SystemDialog& operator=(const SystemDialog&) = delete;
  ~SystemDialog();

  /// Never waits. Stop calling it once the dialog is no longer open.
  State poll();
  [[nodiscard]] Path chosen() const;

 private:
  SystemDialog(int process, int pipe) : process_(process), pipe_(pipe) {}

  int process_;
  int pipe_;
  std::string output_;
};

}  // namespace scree
