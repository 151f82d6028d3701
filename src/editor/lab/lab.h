// The world's instruments, labels and arrows: putting them up, and reading them.
#pragma once

#include <string>
#include <vector>

#include "editor/documents/workspace.h"
#include "editor/settings.h"
#include "io/logbook.h"

namespace scree::editor {

/// For each instrument. That is five minutes of them before they start to thin out.
inline constexpr std::size_t kMaxReadings = 3000;

class Lab {
 public:
  Lab(Workspace& workspace, const Settings& settings, Outbox& outbox)
      : workspace_(workspace), settings_(settings), outbox_(outbox) {}

  [[nodiscard]] std::span<const detail::Instrument> instruments() const {
    return workspace_.records<detail::Instrument>();
  }
  [[nodiscard]] std::span<const io::Reading> readings(const detail::Instrument& instrument) const {
    return logbook_.readings(instrument, workspace_.world().steps());
  }
  [[nodiscard]] io::Reading latest(const detail::Instrument& instrument) const;
  [[nodiscard]] std::string name_of(const detail::Instrument& instrument) const;
  [[nodiscard]] std::string value_text(const detail::Instrument& instrument,
                                       const io::Reading& reading) const;
  /// The name and the value of each, which are worked out only as often as they can change.
  const std::vector<std::string>& placards();

  /// The end of a drag with either tool. A click puts up a probe, or a label.
  void put_instrument(Point from, Point to);
  void put_label(Point from, Point to);
  /// Whatever is nearest within `reach`.
  void take_down(Point at, int reach);
  /// Changes of one `control` that follow each other are one step of Undo.
  template <typename Record>
  void replace(const std::vector<Record>& records, std::string_view control = {}) {
    apply(op::SetRecords::to(records), control);
  }

  void note_step();
  void forget_readings() { logbook_.clear(); }
  void export_csv();

  detail::Instrument::Kind kind = detail::Instrument::Kind::kProbe;  ///< What the tool puts up.
  int labels_put = 0;
  bool is_watched = false;  ///< A shell has drawn the graphs since they last changed.

 private:
  void apply(op::SetRecords records, std::string_view control);

  Workspace& workspace_;
  const Settings& settings_;
  Outbox& outbox_;
  io::Logbook logbook_{io::Logbook::kUsualSteps, kMaxReadings};
  std::vector<std::string> placards_;
  std::array<std::uint64_t, 3> placards_moment_{};
  std::string last_control_;
  int last_epoch_ = 0;
};

}  // namespace scree::editor
