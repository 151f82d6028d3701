// The laboratory's panel.
#pragma once

#include "editor/lab/lab.h"
#include "editor/lessons/tutor.h"
#include "editor/tools/hand.h"
#include "editor/ui/form_builder.h"
#include "editor/view/views.h"

namespace scree::editor {

class LabForm {
 public:
  LabForm(Workspace& workspace, Lab& lab, Tutor& tutor, Hand& hand, Appearance& appearance,
          const Settings& settings, Outbox& outbox)
      : workspace_(workspace),
        lab_(lab),
        tutor_(tutor),
        hand_(hand),
        appearance_(appearance),
        settings_(settings),
        outbox_(outbox) {}

  /// Lays it out, and answers a use of it if there is one. See `Control`.
  Form pass(std::string_view use = {});

 private:
  enum class Page : std::uint8_t { kInstruments, kLabels, kLesson };

  void instruments_page(FormBuilder& out);
  /// Returns whether it stays.
  bool instrument_rows(FormBuilder& out, detail::Instrument& instrument, const std::string& id);
  void stopwatch_buttons(FormBuilder& out, detail::Instrument& watch, const std::string& id);
  void thermal_rows(FormBuilder& out);
  void labels_page(FormBuilder& out);

  Workspace& workspace_;
  Lab& lab_;
  Tutor& tutor_;
  Hand& hand_;
  Appearance& appearance_;
  const Settings& settings_;
  Outbox& outbox_;
  Page page_ = Page::kInstruments;
  FormState state_;
  std::string control_;
  Tool tool_seen_ = Tool::kRound;
};

}  // namespace scree::editor
