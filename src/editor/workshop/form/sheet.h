// One pass over the pages that edit an element. They change copies of its tables, and the text is
// then brought in line with those.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "editor/ui/showcase.h"
#include "editor/workshop/form/fields.h"

namespace scree::editor {

struct Sheet {
  /// `document` is what `text` parses as.
  Sheet(FormBuilder& builder, const Pack& rules, ElementId subject, const detail::Node& document);

  /// `text`, with all that the pass has changed.
  [[nodiscard]] std::string edited(const std::string& text) const;

  [[nodiscard]] const detail::Element& element() const { return pack.tables().elements[number]; }
  /// An element's table as the text has it, or else as the pack does.
  [[nodiscard]] const detail::Node& table_of(ElementId other) const;
  /// `stem`, with a number after it if that is taken.
  [[nodiscard]] std::string free_id(std::string_view stem) const;

  FormBuilder& out;
  const Pack& pack;
  const ElementId number;
  const detail::Node& written;
  Fields fields{out, pack, number};

  detail::Node table;                   ///< Its key is the element's id.
  std::vector<detail::Node> reactions;  ///< All of the text's.
  std::vector<detail::Node> others{};   ///< Elements to add, or to change.
  std::vector<std::string> dropped{};
  std::optional<Trial> trial{};  ///< The one that shows what has just been changed.
};

// The parts of the pages.

/// "New element". Returns whether one has just been made.
bool new_element_button(Sheet& sheet);
void element_rows(Sheet& sheet);
void ignition_rows(Sheet& sheet);
void reaction_rows(Sheet& sheet);
void rule_rows(Sheet& sheet);

/// Makes a table explode when it is lit.
void make_explosive(Sheet& sheet, detail::Node& table);
/// Whether the element burns into a blast that the form has made for it.
bool has_own_blast(const Sheet& sheet);
/// Whether a reaction has this element on either side, or makes it.
bool involves(const detail::Node& reaction, std::string_view id);

}  // namespace scree::editor
