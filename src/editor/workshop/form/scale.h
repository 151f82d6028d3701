// The stops of a slider: round numbers, spaced so that familiar things lie evenly along it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "editor/ui/form.h"
#include "pack/property.h"
#include "words/local_words.h"

namespace scree::editor {

class Scale {
 public:
  /// For the key at `path`, such as "when_hot.at", of `element`.
  Scale(const Pack& pack, ElementId element, std::string_view path, const detail::Domain& domain,
        Degrees degrees);

  /// With its stops, its marks, and the position that is nearest to `value`.
  [[nodiscard]] Control slider(double value) const;
  /// The value at a position that a shell has sent.
  [[nodiscard]] double at(std::string_view position) const;

 private:
  struct Landmark {
    double value;
    ElementId number;
    std::string name;
    Color color;
  };

  void find_landmarks(const Pack& pack, ElementId element);
  void add_stops(double from, double to, int count);
  [[nodiscard]] int nearest(double value) const;
  [[nodiscard]] std::string words(double value) const;

  std::string path_;
  const detail::Domain& domain_;
  Degrees degrees_;
  std::vector<Landmark> landmarks_;  ///< The lowest first.
  std::vector<double> stops_;
};

/// A number as it is written. Of a range, its middle.
double number_of(const detail::Node& value);

}  // namespace scree::editor
