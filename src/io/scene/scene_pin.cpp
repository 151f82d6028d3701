#include "io/scene/scene_pin.h"

#include "base/catalogue.h"
#include "base/text.h"
#include "io/scene/scene_fill.h"
#include "world/holds.h"

namespace scree::io {
namespace {

using detail::Value;

struct PinSpec {
  Size world;
  op::SetPin change{.pin = Pin::kPin};
};

constexpr detail::Key<PinSpec> kPinKeys[] = {
    {"at", [](Value v, PinSpec& p) { p.change.at = read_point(v, p.world); }},
    {"axle", [](Value v, PinSpec& p) { p.change.pin = v.flag() ? Pin::kAxle : Pin::kPin; }},
};

}  // namespace

std::vector<op::SetPin> read_pins(Value list, Size world) {
  std::vector<op::SetPin> pins;
  for (const Value& table : list.list()) {
    PinSpec spec{world};
    table.read(kPinKeys, spec);
    table.require("at");
    if (table.failed()) break;
    pins.push_back(spec.change);
  }
  return pins;
}

void warn_of_idle_pins(Value list, const std::vector<op::SetPin>& pins, const World& world) {
  if (world.solids() == Solids::kStay) return;
  const std::vector<Value> tables = list.list();
  for (std::size_t i = 0; i < pins.size(); ++i) {
    if (world.pin_at(pins[i].at) != Pin::kNone) continue;
    tables[i].find("at")->warn(tr("this pin holds nothing, since no rigid solid lies at {x}, {y}",
                                  pins[i].at.x, pins[i].at.y));
  }
}

std::string write_pins(const World& world) {
  std::vector<Point> pins;
  detail::find_pins(world.grid(), bounds_of(world), pins);
  std::string text;
  for (const Point at : pins) {
    text += join({"\n[[pin]]\nat = [", std::to_string(at.x), ", ", std::to_string(at.y), "]\n",
                  world.pin_at(at) == Pin::kAxle ? "axle = true\n" : ""});
  }
  return text;
}

}  // namespace scree::io
