#include "world/operations.h"

#include "pack/tables.h"

namespace scree {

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
  const bool one_cell = std::holds_alternative<op::SetTemperature>(*this) ||
                        std::holds_alternative<op::SetTint>(*this);
  return one_cell ? 1 : std::int64_t{world.width} * world.height;
}

std::size_t Operation::bytes() const {
  std::size_t held = 0;
  if (const auto* brush = std::get_if<op::Brush>(this)) {
    held = brush->spans.capacity() * sizeof(Rect);
  } else if (const auto* paste = std::get_if<op::Paste>(this)) {
    held = paste->stamp->grains.size() * sizeof(Stamp::Grain);
  } else if (const auto* change = std::get_if<op::SetPack>(this)) {
    held = change->pack.tables().source.size() + change->pack.size() * sizeof(detail::Element);
  } else if (const auto* restore = std::get_if<op::Restore>(this)) {
    held = restore->snapshot.bytes_beyond(nullptr);
  } else if (const auto* records = std::get_if<op::SetRecords>(this)) {
    held = records->bytes.capacity();
  }
  return sizeof(Operation) + held;
}

}  // namespace scree
