#include "pack/properties/table.h"

namespace scree::detail {
namespace {

constexpr std::string_view kMachineNames[] = {"none",     "pipe",      "pump",       "door",
                                              "sieve",    "converter", "conveyor",   "motor",
                                              "entrance", "exit",      "transmitter"};
constexpr std::string_view kStimulusNames[] = {"light", "pressure", "element", "signal"};

constexpr Property kSensingRows[] = {
    {.key = "what",
     .domain = domain::choice(kStimulusNames),
     .field = kField<&Sensing::what>,
     .required = true,
     .meaning = msg("Players set the threshold, the element or the channel")},
    {.key = "into",
     .domain = domain::kElement,
     .field = kField<&Sensing::into>,
     .by_default = kNoValue,
     .meaning = msg("What it becomes when it senses that")},
    {.key = "otherwise",
     .domain = domain::kElement,
     .field = kField<&Sensing::otherwise>,
     .by_default = kNoValue,
     .meaning = msg("What it becomes when it does not")},
};

constexpr Property kAttractionRows[] = {
    {.key = "what",
     .domain = {Domain::Kind::kSelectors, 0, 16},
     .field = kField<&Attraction::what>,
     .required = true,
     .meaning = msg("What it pulls, loose or as a piece")},
    {.key = "reach",
     .domain = domain::integer(1, 128, msg("cells")),
     .field = kField<&Attraction::reach>,
     .by_default = 40,
     .meaning = msg("How far. At half of that it is as strong as gravity")},
};

void describe_machine(const Element& e, Page& page) {
  constexpr std::array kSentences{
      msg("Carries loose matter from end to end: downhill, or as a pump drives it."),
      msg("Draws in loose matter at its back, and sends it out at its front or along a pipe."),
      msg("Is open while current reaches it."),
      msg("Lets through the one element that it is set to."),
      msg("Turns loose matter into the element that it is set to."),
      msg("Carries along what lies on it."),
      msg("Turns the wheel that it is part of, or else an axle nearby."),
      msg("Sends loose matter to an exit on its channel."),
      msg("Gives out what goes into an entrance on its channel."),
      msg("Signals on its channel while current reaches it.")};
  if (e.machine != Machine::kNone) page.does(tr(kSentences[static_cast<int>(e.machine) - 1]));
}

void describe_sensing(const Element& e, Page& page) {
  constexpr std::array kSentences{msg("{element} in a ray of light."),
                                  msg("{element} at the pressure that it is set to."),
                                  msg("{element} at the touch of what it is set to."),
                                  msg("{element} at a signal on its channel.")};
  if (!e.senses) return;
  page.turns_into(e.senses->into, kSentences[static_cast<int>(e.senses->what)]);
  page.turns_into(e.senses->otherwise, msg("{element} when it senses nothing."));
}

constexpr Property kMachineRows[] = {
    {.key = "machine",
     .domain = domain::choice(kMachineNames),
     .field = kField<&Element::machine>,
     .by_default = "none",
     .meaning = msg("What [kind of machine](machines.md#machines) a patch of it is"),
     .scope = kOnlySolids,
     .describe = describe_machine},
    {.key = "needs_current",
     .domain = domain::kFlag,
     .field = kField<&Element::needs_current>,
     .meaning = msg("It works as a machine, magnet, cloner, fan or source of rays only while "
                    "current reaches its patch. Such a pipe is a valve"),
     .scope = kOnlySolids,
     .describe =
         [](auto& e, Page& page) {
           if (e.needs_current) page.does(tr("Works only while current reaches it."));
         }},
    {.key = "senses",
     .domain = domain::table([] { return Properties(kSensingRows); }),
     .field = kField<&Element::senses>,
     .by_default = kNoValue,
     .meaning = msg("A sensor"),
     .describe = describe_sensing,
     .origin = {[](auto& e, ElementId id) { return e.senses && e.senses->into == id; },
                msg("Setting off {elements}.")}},
    {.key = "thrusts_out",
     .domain = domain::kElement,
     .field = kField<&Element::thrusts_out>,
     .by_default = kNoValue,
     .meaning =
         msg("A piston: while current reaches it, it puts out an arm of this solid to its right"),
     .scope = kOnlySolids,
     .describe =
         [](auto& e, Page& page) {
           if (e.thrusts_out)
             page.does(
                 tr("Puts out {element} while current reaches it.", page.name(*e.thrusts_out)));
         }},
    {.key = "attracts",
     .domain = domain::table([] { return Properties(kAttractionRows); }),
     .field = kField<&Element::attracts>,
     .by_default = kNoValue,
     .meaning = msg("A magnet"),
     .scope = kOnlySolids,
     .describe =
         [](auto& e, Page& page) {
           if (e.attracts)
             page.does(tr("Pulls things from up to {cells} cells away.", e.attracts->reach));
         }},
};

}  // namespace

Properties machine_properties() { return kMachineRows; }

}  // namespace scree::detail
