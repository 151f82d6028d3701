#include "world/resize.h"

#include <algorithm>

#include "grid/grid.h"
#include "world/operations.h"

namespace scree {
namespace {

using detail::operator+;  // NOLINT(misc-unused-using-decls): the linter misses its uses.

/// A field of a record, for which every place moves. It stays inside the world.
struct FieldMover {
  Point by;
  Rect bounds;
  bool is_inside = true;

  void number(const auto& /*value*/, std::int64_t /*least*/, std::int64_t /*most*/) {}
  void element(ElementId /*id*/) {}
  void place(Point& at) {
    is_inside = is_inside && bounds.contains(at + by);
    at = detail::clamped(at + by, bounds);
  }
  void text(const std::string& /*line*/, std::size_t /*most_bytes*/) {}
  void list(auto& items, std::size_t /*most*/, const auto& describe) {
    for (auto& item : items) describe(item);
  }
};

template <typename Record>
Status carry_records(const World& from, World& to, Point by, bool keeps_all = false) {
  std::vector<Record> kept;
  for (Record record : from.grid().records().get<Record>()) {
    FieldMover mover{by, bounds_of(to)};
    Record::fields(record, mover);
    if (mover.is_inside || keeps_all) kept.push_back(std::move(record));
  }
  return to.apply(op::SetRecords::to(kept));
}

}  // namespace

Result<World> resized(const World& world, Size size) {
  // A band at a time, since a stamp takes many times the memory of its cells.
  constexpr int kBandRows = 64;
  Result<World> other = World::create(world.pack(), {.size = size, .seed = world.seed()});
  if (!other) return other;
  other->grid().clock.steps = world.steps();
  Status status = Done{};
  const auto keep_first_failure = [&](const Status& next) { status = status ? next : status; };
  world.grid().settings().for_each_changed([&](std::string_view name, int value) {
    keep_first_failure(other->apply(op::SetSetting{std::string(name), value}));
  });
  const Point by{(size.width - world.size().width) / 2, size.height - world.size().height};
  const Rect kept = intersect(bounds_of(world), {-by.x, -by.y, size.width, size.height});
  for (int y = kept.y; y < kept.bottom(); y += kBandRows) {
    const Rect band{kept.x, y, kept.width, std::min(kBandRows, kept.bottom() - y)};
    keep_first_failure(other->apply(op::Paste{
        std::make_shared<const Stamp>(Stamp::copy(world, band)), Point{band.x, band.y} + by}));
  }
  keep_first_failure(carry_records<detail::Sign>(world, *other, by));
  keep_first_failure(carry_records<detail::Arrow>(world, *other, by));
  keep_first_failure(carry_records<detail::Instrument>(world, *other, by));
  keep_first_failure(carry_records<detail::Lesson>(world, *other, by, true));
  keep_first_failure(other->apply(op::Settle{}));
  if (!status) return status.error();
  return other;
}

}  // namespace scree
