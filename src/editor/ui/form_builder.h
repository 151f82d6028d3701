// Lays out a form. The same pass answers a use of it: each call says whether its control is the one
// that was used, so a control and what it does stand together.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/toml/document.h"
#include "editor/ui/form.h"
#include "scree/pack.h"
#include "words/local_words.h"

namespace scree::editor {

/// What is open in a form, from one pass to the next.
struct FormState {
  std::vector<std::string> folds{};
  std::string choosing{};  ///< The id of the button whose choices are out.
  std::string search{};
  bool shows_all = false;
  Degrees degrees = Degrees::kCelsius;
  std::string brush = "@";  ///< What the grids of rules are drawn with: a mark, an id or a tag.

  /// Rules pass through states that no pack allows as they are drawn. Those wait here.
  struct Unfinished {
    std::string context;  ///< The element's id and the text, which they last only as long as.
    detail::Node rules;
    std::string cause;
  };
  std::optional<Unfinished> unfinished{};

  void offer(std::string_view id) {
    choosing = id;
    search.clear();
    shows_all = false;
  }
};

/// What may be chosen besides an element or nothing.
enum class Also : std::uint8_t { kNoMore, kTags, kSame };

class FormBuilder {
 public:
  /// `use` is the argument of the form's command, if there is one.
  FormBuilder(const Pack& pack, FormState& state, std::string_view use = {});

  /// Starts a row, to which controls are then added.
  FormRow& row(std::string label = {}, std::string note = {});
  void heading(std::string label);
  /// Returns whether it is open.
  bool fold(const std::string& id, std::string label);

  /// Returns the value that it was given, if it was the one used.
  std::optional<std::string_view> add(std::string id, Control control);
  bool button(std::string id, Control look) {
    return add(std::move(id), std::move(look)).has_value();
  }
  /// A short field. Returns what has been typed, which is absent unless it is a number.
  std::optional<std::optional<double>> number(std::string id, std::string label,
                                              std::optional<double> value);
  /// Gives the row its button for taking the value away.
  bool reset(std::string id);
  /// Adds a sentence up to its next `kBlank`, and takes that off it.
  void words(std::string_view& sentence);

  /// A button that puts out a row of choices. Returns whether they are out, for the caller to add.
  bool offer(const std::string& id, Control look);
  void begin_choices(std::string label = {});
  void end_choices();
  /// A button whose choices are the pack's elements. Returns the one that has just been chosen.
  std::optional<std::string> pick(const std::string& id, Control look, Also also);
  /// The look of an element, a "tag:NAME", "empty" or "same".
  [[nodiscard]] Control look_of(std::string_view selector) const;

  [[nodiscard]] bool used(std::string_view id) const { return id == used_; }
  [[nodiscard]] FormState& state() { return state_; }
  [[nodiscard]] std::vector<FormRow> finish();

  /// Rows belong to a switch above them while this is above 0.
  int depth = 0;

 private:
  [[nodiscard]] std::vector<std::string> choices(Also also) const;
  FormRow& current() { return in_choices_ ? choices_.back() : rows_.back(); }
  void put_out_choices();

  const Pack& pack_;
  FormState& state_;
  std::string_view used_;
  std::string_view value_;
  std::vector<FormRow> rows_;
  std::vector<FormRow> choices_;  ///< They wait for the end of their row.
  bool in_choices_ = false;
};

/// Fills a placeholder of a sentence, where a control is to go.
inline constexpr std::string_view kBlank = "\n";

}  // namespace scree::editor
