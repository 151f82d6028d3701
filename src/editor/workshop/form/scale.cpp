#include "editor/workshop/form/scale.h"

#include <algorithm>
#include <cmath>

#include "base/languages.h"
#include "base/text.h"
#include "base/toml/edit.h"
#include "editor/settings.h"
#include "editor/workshop/form/guide.h"
#include "pack/properties/table.h"
#include "words/local_words.h"

namespace scree::editor {
namespace {

using detail::Node;
using DomainKind = detail::Domain::Kind;

constexpr std::size_t kMostLandmarks = 4;
constexpr int kStopsBetweenLandmarks = 6;
constexpr int kStopsOfPlainScale = 20;
/// Round numbers are counted in these, so that 0.3 comes out as it is typed.
constexpr double kMillionths = 1e6;

/// The multiples of the coarsest round step of which there are `count` between the ends.
std::vector<std::int64_t> even_numbers(std::int64_t from, std::int64_t to, std::int64_t finest,
                                       int count) {
  std::int64_t step = finest;
  for (std::int64_t power = finest; power < to - from; power *= 10) {
    for (const int times : {1, 2, 5}) {
      if ((to - from) / (power * times) >= count) step = power * times;
    }
  }
  std::vector<std::int64_t> numbers;
  for (std::int64_t number = from / step * step; number < to; number += step) {
    if (number > from) numbers.push_back(number);
  }
  return numbers;
}

/// 1, 1.5, 2, 3, 5, 7, 10 and so on, for ends that are far apart.
std::vector<std::int64_t> growing_numbers(std::int64_t from, std::int64_t to, std::int64_t finest) {
  std::vector<std::int64_t> numbers;
  for (std::int64_t power = finest; power < to; power *= 10) {
    for (const int tenths : {10, 15, 20, 30, 50, 70}) {
      const std::int64_t number = power * tenths / 10;
      if (number > std::max(from, to / 2000) && number < to && number % finest == 0)
        numbers.push_back(number);
    }
  }
  return numbers;
}

const Node* written_at(const Pack& pack, ElementId element, const detail::KeyPath& path) {
  const Node* node = &pack.tables().document->find("elements")->items[element - 1];
  for (const std::string& key : path) node = node != nullptr ? node->find(key) : nullptr;
  return node;
}

}  // namespace

double number_of(const Node& value) {
  if (value.items.empty()) return std::isfinite(value.number) ? value.number : 0;
  return (number_of(value.items.front()) + number_of(value.items.back())) / 2;
}

Scale::Scale(const Pack& pack, ElementId element, std::string_view path,
             const detail::Domain& domain, Degrees degrees)
    : path_(path), domain_(domain), degrees_(degrees) {
  find_landmarks(pack, element);
  stops_.push_back(domain.kind == DomainKind::kIntegerOrRange ? 0 : domain.least);
  for (const Landmark& landmark : landmarks_)
    add_stops(stops_.back(), landmark.value, kStopsBetweenLandmarks);
  if (landmarks_.empty() && domain.least < 0) add_stops(domain.least, 0, kStopsOfPlainScale / 2);
  add_stops(stops_.back(), domain.most,
            landmarks_.size() > 1 ? kStopsBetweenLandmarks : kStopsOfPlainScale);
}

void Scale::find_landmarks(const Pack& pack, ElementId element) {
  if (domain_.kind == DomainKind::kVector) return;
  const detail::KeyPath keys = detail::split_key(path_);
  const auto add = [&](ElementId other, bool may_be_unwritten) {
    if (other == kEmpty || landmarks_.size() == kMostLandmarks) return;
    const Node* written = written_at(pack, other, keys);
    if (written == nullptr && !may_be_unwritten) return;
    const double value = written != nullptr ? number_of(*written) : 0;
    const auto next = std::find_if(landmarks_.begin(), landmarks_.end(),
                                   [&](const Landmark& one) { return one.value >= value; });
    if (next == landmarks_.end() || next->value > value)
      landmarks_.insert(next, {value, other, local_name(pack, other), pack.info(other).color});
  };
  const Movement movement = pack.info(element).movement;
  if (path_ == "density" && movement == Movement::kGas)
    landmarks_.push_back({detail::kAirDensity, kEmpty, tr("Air"), Color{0xc8, 0xd4, 0xe4}});
  const Node* familiar =
      guide("marks").find(join({path_, ".", detail::kMovementNames[static_cast<int>(movement)]}));
  if (familiar == nullptr) familiar = &member_or_none(guide("marks"), path_);
  // Water has no viscosity written, and that is just what makes it familiar.
  for (const Node& id : familiar->items) {
    const ElementId other = pack.find(id.text).value_or(kEmpty);
    if (other != element) add(other, path_ == "viscosity");
  }
  if (!landmarks_.empty()) return;
  for (int other = 1; other < pack.size() && landmarks_.size() < 2; ++other) {
    if (other != element && !pack.info(static_cast<ElementId>(other)).hidden)
      add(static_cast<ElementId>(other), false);
  }
}

void Scale::add_stops(double from, double to, int count) {
  if (to <= from) return;
  const bool is_chance = domain_.kind == DomainKind::kChance;
  const bool is_whole =
      !is_chance && domain_.kind != DomainKind::kNumber && domain_.kind != DomainKind::kVector;
  const std::int64_t finest = is_whole ? 1'000'000 : 1000;
  const std::int64_t low = std::llround(from * kMillionths);
  const std::int64_t high = std::llround(to * kMillionths);
  const bool is_wide = from > 0 ? to > 8 * from : from == 0 && (is_chance || to > 300);
  const std::vector<std::int64_t> numbers =
      is_wide ? growing_numbers(low, high, finest) : even_numbers(low, high, finest, count);
  const std::size_t kept = count == kStopsBetweenLandmarks
                               ? std::min<std::size_t>(count - 1, numbers.size())
                               : numbers.size();
  for (std::size_t i = 0; i < kept; ++i) {
    const std::size_t place = (2 * i + 1) * numbers.size() / (2 * kept);
    stops_.push_back(static_cast<double>(numbers[place]) / kMillionths);
  }
  stops_.push_back(to);
}

int Scale::nearest(double value) const {
  const auto found = std::min_element(stops_.begin(), stops_.end(), [&](double a, double b) {
    return std::abs(a - value) < std::abs(b - value);
  });
  return static_cast<int>(found - stops_.begin());
}

std::string Scale::words(double value) const {
  const Wording& wording = wording_of(path_);
  if (value == 0 && *wording.zero.english != '\0') return tr(wording.zero);
  const std::string_view unit = domain_.unit.english;
  std::string amount = local_number(value, 1000);
  if (domain_.kind == DomainKind::kChance) {
    amount = tr("{share}%", local_number(value * 100, 100));
  } else if (domain_.kind == DomainKind::kTemperature) {
    amount = temperature_text(value, degrees_, 10);
  } else if (unit == "steps") {
    amount = tr("{seconds} s", local_number(value / kStepsPerSecond, value < 600 ? 100 : 1));
  } else if (!unit.empty()) {
    amount = tr("{number} {unit}", amount, tr(domain_.unit));
  }
  if (landmarks_.empty()) return amount;
  auto next = std::find_if(landmarks_.begin(), landmarks_.end() - 1,
                           [&](const Landmark& one) { return one.value >= value; });
  // Of the two on either side, the one that the pack has first is the better known.
  if (next != landmarks_.begin() && value < next->value && (next - 1)->number < next->number)
    --next;
  const Message compared = value < next->value   ? wording.below
                           : value > next->value ? wording.above
                                                 : wording.same;
  return tr("{amount}, {comparison}", amount, tr(compared, next->name));
}

Control Scale::slider(double value) const {
  Control slider{.kind = Control::Kind::kSlider, .value = words(value), .position = nearest(value)};
  for (const double stop : stops_) slider.stops.push_back(words(stop));
  for (const Landmark& landmark : landmarks_) {
    const int position = nearest(landmark.value);
    // Their names would run together.
    if (!slider.marks.empty() &&
        (position - slider.marks.back().position) * 6 < static_cast<int>(stops_.size()))
      continue;
    slider.marks.push_back({.position = position, .label = landmark.name, .color = landmark.color});
  }
  return slider;
}

double Scale::at(std::string_view position) const {
  return stops_[number_in(position, 0, static_cast<int>(stops_.size()) - 1, 0)];
}

}  // namespace scree::editor
