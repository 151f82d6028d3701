// A player who uses a form, such as the workshop's, by the words on it.
#pragma once

#include "editor/player.h"
#include "pack/tables.h"

namespace scree::editor {

inline constexpr const char* kStandardPack = "edition = 2\nextends = 'standard'";

class Maker : public Player {
 public:
  explicit Maker(const Table& table = {}, FormId first = FormId::kWorkshop)
      : Player(table), form_id(first) {
    if (first == FormId::kWorkshop) run("show_workshop");
  }

  FormId form_id;

  [[nodiscard]] std::vector<Control> controls() const {
    const Form form = editor.form(form_id);
    std::vector<Control> all = form.tabs;
    all.insert(all.end(), form.trials.begin(), form.trials.end());
    for (const FormRow& row : form.rows) {
      if (row.kind == FormRow::Kind::kChoices) {
        all.insert(all.begin(), row.controls.begin(), row.controls.end());
      } else {
        all.insert(all.end(), row.controls.begin(), row.controls.end());
      }
    }
    return all;
  }
  [[nodiscard]] bool shows(std::string_view label) const { return !control(label).id.empty(); }
  /// The first with this label or id. Choices that are out come before the rest.
  [[nodiscard]] Control control(std::string_view label) const {
    for (const Control& one : controls()) {
      if (one.label == label || one.id == label) return one;
    }
    return {};
  }

  void use(std::string_view label, std::string_view value = {}) {
    const std::string id = control(label).id;
    ASSERT_NE(id, "") << "nothing is labelled " << label;
    run(editor.form(form_id).command, id + "\n" + std::string(value));
  }
  void follow(std::initializer_list<std::string_view> labels) {
    for (const std::string_view label : labels) use(label);
  }
  /// To the last stop with these words.
  void slide(std::string_view label, std::string_view words) {
    const std::vector<std::string> stops = control(label).stops;
    for (std::size_t place = stops.size(); place-- > 0;) {
      if (stops[place].find(words) != std::string::npos) return use(label, std::to_string(place));
    }
    FAIL() << label << " has only " << testing::PrintToString(stops);
  }

  [[nodiscard]] const std::string& text() const { return editor.workshop_text(); }
  [[nodiscard]] const detail::Element& element(std::string_view id) const {
    return world().pack().tables().elements[world().pack().find(id).value()];
  }
};

}  // namespace scree::editor
