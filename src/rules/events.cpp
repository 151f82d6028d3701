#include "rules/events.h"

#include <algorithm>
#include <tuple>

#include "base/sort.h"
#include "grid/dice.h"
#include "scree/limits.h"

namespace scree::detail {
namespace {

/// Goes by every member, so that no tie is left to the order in which they came.
bool comes_before(const Event& a, const Event& b) {
  const auto order = [](const Event& e) {
    return std::tie(e.step, e.kind, e.at.y, e.at.x, e.element, e.other, e.strength);
  };
  return order(a) < order(b);
}

}  // namespace

bool EventCollector::Ranked::operator<(const Ranked& other) const {
  return rank != other.rank ? rank < other.rank : comes_before(event, other.event);
}

void EventCollector::Sample::offer(const Ranked& ranked) {
  if (heap.size() == kMaxEventsOfKind) {
    if (!(ranked < heap.front())) return;
    std::pop_heap(heap.begin(), heap.end());
    heap.pop_back();
  }
  heap.push_back(ranked);
  std::push_heap(heap.begin(), heap.end());
}

void EventCollector::add(const Event& event) {
  Sample& sample = samples_[static_cast<std::size_t>(event.kind)];
  ++sample.total.count;
  sample.total.strength += event.strength;
  const int place = event.at.y * kMaxWorldSide + event.at.x;
  sample.offer({Dice(0, event.step).roll(Purpose::kEventSample, place), event});
}

void EventCollector::merge(EventCollector& other) {
  for (std::size_t kind = 0; kind < kEventKinds; ++kind) {
    Sample& theirs = other.samples_[kind];
    samples_[kind].total.count += theirs.total.count;
    samples_[kind].total.strength += theirs.total.strength;
    for (const Ranked& ranked : theirs.heap) samples_[kind].offer(ranked);
    theirs.clear();
  }
}

Events EventCollector::take() {
  Events events;
  for (std::size_t kind = 0; kind < kEventKinds; ++kind) {
    events.totals[kind] = samples_[kind].total;
    for (const Ranked& ranked : samples_[kind].heap) events.kept.push_back(ranked.event);
    samples_[kind].clear();
  }
  sort_all(events.kept, comes_before);
  return events;
}

}  // namespace scree::detail
