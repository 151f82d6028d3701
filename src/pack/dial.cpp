#include "pack/dial.h"

namespace scree::detail {

Dial dial_of(const Element& element) {
  using Kind = Dial::Kind;
  constexpr Dial kElement{Kind::kElement, 0, kMaxElements - 1};
  constexpr Dial kChannel{Kind::kChannel, 1, kRadioChannels, 1};
  constexpr std::array kOfStimuli{Dial{Kind::kPercent, 1, 400, 5, 10},
                                  Dial{Kind::kKilopascals, 1, 10'000, 150, 10}, kElement, kChannel};
  if (element.copies > 0) return kElement;
  if (element.senses) return kOfStimuli[static_cast<int>(element.senses->what)];
  switch (element.machine) {
    case Machine::kSieve:
    case Machine::kConverter:
      return kElement;
    case Machine::kEntrance:
    case Machine::kExit:
    case Machine::kTransmitter:
      return kChannel;
    case Machine::kPump:
      return {Kind::kCellsASecond, 1, 600, 120, 30};
    case Machine::kConveyor:
      return {Kind::kCellsASecond, 1, 60, 30, 10};
    case Machine::kMotor:
      return {Kind::kTurnsAMinute, -60, 60, 20, 10};
    default:
      break;
  }
  if (element.thrusts_out) return {Kind::kCells, 1, 128, 12, 4};
  if (element.shines && !element.shines->all_round) return {Kind::kAngle, 0, 359, 0, 15};
  if (element.filters > 0) return {Kind::kWavelength, kViolet, kDeepRed, element.filters, 50};
  if (element.gate && element.gate->delay > 0)
    return {Kind::kDelay, 1, kLongestDelay, element.gate->delay, 10};
  if (element.adjustable && element.resistance > 0)
    return {Kind::kOhms, 1, kMostOhms, std::max(element.resistance / kOhm, 1), 10};
  return {};
}

}  // namespace scree::detail
