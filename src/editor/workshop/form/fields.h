// The controls for a key, from its row in the table of properties.
#pragma once

#include <string>
#include <string_view>

#include "editor/ui/form_builder.h"
#include "pack/property.h"

namespace scree::editor {

/// A table that the form edits in place.
struct FormTable {
  detail::Node& node;
  std::string path{};  ///< Of its keys in the guide, such as "when_hot.".
  std::string id{};    ///< What the ids of its controls start with.
};

class Fields {
 public:
  Fields(FormBuilder& out, const Pack& pack, ElementId element)
      : out_(out), pack_(pack), element_(element) {}

  /// The meaning from the reference is shown with it, unless a `note` is given.
  void field(const detail::Property& row, const FormTable& table,
             std::optional<std::string> note = {});
  /// Only the switch of a key that holds a table. Returns that table, if it is there.
  detail::Node* table_switch(const detail::Property& row, const FormTable& table, std::string note);

 private:
  /// Each returns the value that the player has just given it.
  using Edit = std::optional<detail::Node>;
  struct Key {
    const detail::Property& row;
    const detail::Node& value;  ///< An empty table, if it is not written.
    bool is_written;
    std::string path;
    std::string id;
    std::string label;
  };

  Edit controls(const Key& key);
  Edit slider(const Key& key, const std::string& id, double value);
  Edit pair(const Key& key);
  Edit color(const Key& key);
  Edit choice(const Key& key);
  Edit selectors(const Key& key);
  Edit counts(const Key& key);
  Edit series(const Key& key);

  FormBuilder& out_;
  const Pack& pack_;
  ElementId element_;
};

/// What a key's table holds when it is first made.
detail::Node starting_table(const detail::Property& row);

}  // namespace scree::editor
