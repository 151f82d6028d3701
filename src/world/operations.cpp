#include "world/operations.h"

#include "pack/tables.h"
#include "world/devices.h"
#include "world/edit.h"
#include "world/liquids.h"
#include "world/placed.h"

namespace scree {
namespace {

template <typename Test>
bool any_cell(const World& world, Rect area, const Test& test) {
  area = intersect(area, bounds_of(world));
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (test(Point{x, y})) return true;
    }
  }
  return false;
}

}  // namespace

op::SetSetting op::SetSetting::to(Liquids liquids) {
  return {std::string(detail::kLiquidsSetting.name), detail::setting_for(liquids)};
}

op::SetSetting op::SetSetting::to(TimeOfDay time) {
  return {std::string(detail::kTimeOfDaySetting.name), static_cast<int>(time)};
}

op::SetSetting op::SetSetting::to(Solids solids) {
  return {std::string(detail::kSolidsSetting.name), static_cast<int>(solids)};
}

bool Operation::would_change(const World& world) const {
  if (const auto* pin = std::get_if<op::SetPin>(this)) {
    return world.pin_at(pin->at) != pin->pin && bounds_of(world).contains(pin->at) &&
           world.grid().solids_fall() && world.grid().is_rigid(pin->at);
  }
  if (const auto* brush = std::get_if<op::Brush>(this))
    return detail::would_change(world.grid(), *brush);
  if (const auto* flood = std::get_if<op::Flood>(this)) {
    return bounds_of(world).contains(flood->start) &&
           world.element_at(flood->start) != flood->element;
  }
  if (const auto* paste = std::get_if<op::Paste>(this)) {
    return any_cell(world, paste->stamp->bounds_at(paste->corner), [&](Point at) {
      return paste->stamp->at({at.x - paste->corner.x, at.y - paste->corner.y}).element != kEmpty;
    });
  }
  const auto* fill = std::get_if<op::Fill>(this);
  if (fill == nullptr || fill->paint.element != kEmpty || fill->paint.temperature) return true;
  return detail::has_erasable_record(world.grid(), fill->area) ||
         any_cell(world, fill->area, [&](Point at) { return world.element_at(at) != kEmpty; });
}

std::int64_t Operation::reach(Size world) const {
  const auto cells = [&](Rect area) {
    area = intersect(area, {0, 0, world.width, world.height});
    return std::int64_t{area.width} * area.height;
  };
  if (const auto* brush = std::get_if<op::Brush>(this)) {
    std::int64_t sum = 0;
    for (const Rect& span : brush->spans) sum += cells(span);
    return sum;
  }
  if (const auto* fill = std::get_if<op::Fill>(this)) return cells(fill->area);
  if (const auto* blow = std::get_if<op::Blow>(this)) return cells(blow->area);
  if (const auto* paste = std::get_if<op::Paste>(this)) {
    return cells(paste->stamp->bounds_at(paste->corner));
  }
  if (std::holds_alternative<op::Steer>(*this)) return 0;
  const auto* adjust = std::get_if<op::Adjust>(this);
  const bool one_cell =
      std::holds_alternative<op::SetTemperature>(*this) ||
      std::holds_alternative<op::SetTint>(*this) || std::holds_alternative<op::SetPin>(*this) ||
      std::holds_alternative<op::Grab>(*this) || std::holds_alternative<op::Settle>(*this) ||
      std::holds_alternative<op::SetDissolved>(*this) || (adjust != nullptr && !adjust->whole);
  return one_cell ? 1 : std::int64_t{world.width} * world.height;
}

std::size_t Operation::bytes() const {
  std::size_t held = 0;
  if (const auto* brush = std::get_if<op::Brush>(this)) {
    held = brush->spans.capacity() * sizeof(Rect);
  } else if (const auto* paste = std::get_if<op::Paste>(this)) {
    held = paste->stamp->grains.size() * sizeof(Stamp::Grain) +
           paste->stamp->solutes.size() * sizeof(Stamp::Solute);
  } else if (const auto* change = std::get_if<op::SetPack>(this)) {
    held = change->pack.tables().source.size() + change->pack.size() * sizeof(detail::Element);
  } else if (const auto* restore = std::get_if<op::Restore>(this)) {
    held = restore->snapshot.bytes_beyond(nullptr);
  } else if (const auto* records = std::get_if<op::SetRecords>(this)) {
    held = records->bytes.capacity();
  } else if (const auto* copy = std::get_if<op::PasteCopy>(this)) {
    held = copy->bytes.capacity();
  }
  return sizeof(Operation) + held;
}

}  // namespace scree
