// What a row of the table of properties sees of an element's page, which src/words writes.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/catalogue.h"
#include "pack/tables.h"

namespace scree::detail {

class Page {
 public:
  /// A sentence on how the element behaves.
  virtual void does(std::string sentence) = 0;
  /// The same, but above those so far: for what it does in place of ordinary movement.
  virtual void does_first(std::string sentence) = 0;
  /// A sentence on what it turns into.
  virtual void turns(std::string sentence) = 0;
  /// The same, if there is a product. Its name is the sentence's first placeholder.
  template <typename... Arguments>
  void turns_into(std::optional<ElementId> product, Message sentence, const Arguments&... rest) {
    if (product) turns(tr(sentence, name(*product), rest...));
  }

  /// As it is in mid-sentence.
  [[nodiscard]] virtual std::string name(ElementId element) const = 0;
  /// "a, b and c", or nothing if no element passes the test.
  using Test = std::function<bool(ElementId id, const Element& element)>;
  [[nodiscard]] virtual std::string names_where(const Test& test) const = 0;

  [[nodiscard]] std::string names_in(const Selection& selection) const {
    return names_where([&](ElementId id, const Element&) { return is_selected(selection, id); });
  }

  /// Rounded to so many parts of 1.
  [[nodiscard]] virtual std::string figure(double number, double parts) const = 0;
  [[nodiscard]] virtual std::string degrees(Temperature temperature) const = 0;
  [[nodiscard]] virtual std::string percent(Chance chance) const = 0;

 protected:
  ~Page() = default;
};

}  // namespace scree::detail
