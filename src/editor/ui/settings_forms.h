// The parts of the settings that are more than a choice of two or three.
#pragma once

#include <string_view>

#include "editor/documents/workspace.h"
#include "editor/settings.h"
#include "editor/ui/form_builder.h"

namespace scree::editor {

class SettingsForms {
 public:
  SettingsForms(Workspace& workspace, Settings& settings, const Options& options, Outbox& outbox)
      : workspace_(workspace), settings_(settings), options_(options), outbox_(outbox) {}

  // Each lays its form out, and answers a use of it if there is one. See `Control`.

  /// Its edges, its air and its size.
  Form world(std::string_view use = {});
  /// The player's language and degrees.
  Form preferences(std::string_view use = {});

 private:
  void air_row(FormBuilder& out);
  void size_row(FormBuilder& out);
  void set(const detail::SettingInfo& setting, int value);

  Workspace& workspace_;
  Settings& settings_;
  const Options& options_;
  Outbox& outbox_;
  FormState state_;
  Size size_seen_;
  Size size_typed_;
};

}  // namespace scree::editor
