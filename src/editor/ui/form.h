// The workshop, the laboratory and some settings, as a shell draws them.
// Any string may come from a stranger's file: show it as text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "scree/color.h"

namespace scree::editor {

/// A familiar thing on a slider, or a cell of a grid.
struct Mark {
  int position = 0;
  std::string label{};
  std::string name{};  ///< Of a cell, in full.
  std::optional<Color> color{};
};

/// A line of a graph.
struct Trace {
  std::string label{};
  Color color{};
  std::vector<float> points{};  ///< x and y in turn, each from 0 to 1, from the top left.
};

/// To use one, run its form's `command` with its `id`, a line end, and the value that its kind
/// gives here.
struct Control {
  enum class Kind : std::uint8_t {
    kWords,    ///< Only its label, as part of a sentence.
    kButton,   ///< Gives nothing.
    kSwitch,   ///< Gives nothing.
    kSlider,   ///< Gives the place of one of its `stops`, once it is let go.
    kText,     ///< Gives each change. Leave what is typed alone while it has the focus.
    kSearch,   ///< The same.
    kColor,    ///< Gives "#rrggbb".
    kGrid,     ///< Three by three `marks`. Gives the position of one.
    kPicture,  ///< The thumbnail `value` of `List::kShelf`.
    kGraph,    ///< Its `stops` label the top and the bottom, then the left and the right.
  };
  Kind kind = Kind::kButton;
  std::string id{};
  std::string label{};
  std::string value{};
  std::string icon{};
  std::optional<Color> color{};
  std::optional<bool> checked{};
  bool primary = false;
  bool compact = false;  ///< A button that shows only its icon or its colour, or a short field.
  int position = 0;      ///< A field takes the focus whenever it has a new one, other than 0.
  std::vector<std::string> stops{};  ///< What to show in place of `value` as a slider is dragged.
  std::vector<Mark> marks{};
  std::vector<Trace> traces{};
};

/// A label, then controls that wrap like words, then a note. Any of them may be missing.
struct FormRow {
  enum class Kind : std::uint8_t {
    kPlain,
    kHeading,
    kFold,     ///< One button across the form, which is checked while its rows are shown.
    kChoices,  ///< It has opened for the row above. Set it apart, and bring it into view.
  };
  Kind kind = Kind::kPlain;
  std::string label{};
  std::string note{};
  std::vector<Control> controls{};
  std::string reset{};  ///< The id of a button beside the label that takes the value away, if any.
  bool nested = false;
};

enum class FormId : std::uint8_t { kWorkshop, kLab, kWorld, kPreferences };

struct Form {
  std::string command{};
  std::string page{};  ///< Start from the top when this changes.
  std::vector<Control> tabs{};
  /// If there are any, show the moving thumbnail of `List::kChamber`, and these beside it.
  std::vector<Control> trials{};
  bool shows_text = false;  ///< `Editor::workshop_text` goes above the rows.
  std::vector<FormRow> rows{};
};

/// A piece of a line of the workshop's text.
struct Token {
  enum class Kind : std::uint8_t { kPlain, kComment, kHeading, kKey, kText, kNumber };
  Kind kind = Kind::kPlain;
  std::string text{};
};

struct Suggestion {
  std::string text{};
  std::string detail{};
};

/// For the place of the caret in that text.
struct Advice {
  std::string help{};  ///< On the key that it is at.
  std::vector<Suggestion> suggestions{};
  /// How many characters on each side of it a suggestion replaces. They are all ASCII.
  int before = 0;
  int after = 0;
  bool eager = false;  ///< Whether to offer the suggestions unasked.
};

}  // namespace scree::editor
