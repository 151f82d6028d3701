// The workshop's panel: its pages, and what using them does.
#pragma once

#include <string>
#include <string_view>

#include "editor/documents/recent.h"
#include "editor/ui/form_builder.h"
#include "editor/ui/showcase.h"
#include "editor/workshop/shelf.h"
#include "editor/workshop/workshop.h"

namespace scree::editor {

struct Sheet;

class Workbench {
 public:
  Workbench(const Workspace& workspace, Workshop& workshop, Shelf& shelf, Hand& hand,
            RecentWorlds& recent, const Settings& settings, Outbox& outbox)
      : workspace_(workspace),
        workshop_(workshop),
        shelf_(shelf),
        hand_(hand),
        recent_(recent),
        settings_(settings),
        outbox_(outbox) {}

  /// Turns to the element in hand.
  void open();
  [[nodiscard]] Form form() { return pass({}); }
  /// See `Control`. With nothing, it puts away the choices that are out.
  void use(std::string_view control_and_value);
  [[nodiscard]] Trial trial() const { return trial_; }

 private:
  enum class Page : std::uint8_t { kForm, kRules, kText, kShelf };

  Form pass(std::string_view use);
  void tabs(FormBuilder& out);
  void trials(FormBuilder& out);
  void element_page(FormBuilder& out, std::string_view use);
  void apply(const Sheet& sheet, const std::string& text, std::string_view use);
  void own_elements(Sheet& sheet);
  void element_actions(Sheet& sheet);
  void shelf_page(FormBuilder& out);
  void shelved(FormBuilder& out, const Card& card);

  const Workspace& workspace_;
  Workshop& workshop_;
  Shelf& shelf_;
  Hand& hand_;
  RecentWorlds& recent_;
  const Settings& settings_;
  Outbox& outbox_;
  Page page_ = Page::kForm;
  Trial trial_ = Trial::kOwn;
  FormState state_;
  std::string last_control_;
};

}  // namespace scree::editor
