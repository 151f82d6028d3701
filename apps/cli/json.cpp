// The program's only file that includes nlohmann-json.
#include <fmt/core.h>

#include <cmath>
#include <cstdio>
#include <nlohmann/json.hpp>

#include "base/toml/document.h"
#include "pack/tables.h"
#include "report.h"
#include "words/element_page.h"
#include "world/devices.h"
#include "world/holds.h"
#include "world/liquids.h"
#include "world/solids.h"
#include "world/time_of_day.h"

namespace scree::cli {
namespace {

using Json = nlohmann::ordered_json;

/// All in ASCII, so that no character of a file can control a terminal.
void print(const Json& json) {
  std::puts(json.dump(2, ' ', true, Json::error_handler_t::replace).c_str());
}

/// Adding 0 turns -0 into 0.
double rounded(double number, double parts) { return std::round(number * parts) / parts + 0.0; }

Json as_json(const detail::Node& node) {
  using Kind = detail::Node::Kind;
  if (node.kind == Kind::kText) return node.text;
  if (node.kind == Kind::kInteger) return node.integer;
  if (node.kind == Kind::kNumber) return node.number;
  if (node.kind == Kind::kFlag) return node.integer != 0;
  Json json = node.kind == Kind::kArray ? Json::array() : Json::object();
  for (const detail::Node& item : node.items) {
    (json.is_array() ? json.emplace_back() : json[item.key]) = as_json(item);
  }
  return json;
}

Json as_json(const importers::Counts& counts) {
  return Json::object_t(counts.begin(), counts.end());
}

Json as_json(const Pack& pack, const std::vector<Dissolved>& solutes) {
  Json json = Json::object();
  for (const auto& [of, cells] : solutes) json[pack.info(of).id] = rounded(cells, 1e6);
  return json;
}

}  // namespace

void print_json(const RunReport& report) {
  const World& world = report.world;
  Json counts = Json::object();
  const std::vector<std::int64_t> cells = world.counts();
  for (std::size_t element = 1; element < cells.size(); ++element) {
    if (cells[element] == 0) continue;
    counts[world.pack().info(static_cast<ElementId>(element)).id] = cells[element];
  }
  Json probes = Json::array();
  for (const Point at : report.probes) {
    const Velocity velocity = world.velocity_at(at);
    probes.push_back({{"x", at.x},
                      {"y", at.y},
                      {"element", world.pack().info(world.element_at(at)).id},
                      {"temperature", rounded(world.temperature_at(at), 1e3)},
                      {"velocity", {rounded(velocity.x, 1e3), rounded(velocity.y, 1e3)}},
                      {"pressure", rounded(world.pressure_at(at), 1e3)}});
    if (const auto ph = world.ph_at(at)) probes.back()["ph"] = rounded(*ph, 1e2);
    if (const auto held = world.dissolved_at(at); !held.empty())
      probes.back()["dissolved"] = as_json(world.pack(), held);
    if (const auto volts = world.voltage_at(at)) {
      probes.back()["voltage"] = rounded(*volts, 1e4);
      probes.back()["current"] = rounded(world.current_at(at), 1e4);
    }
    if (const auto side = world.facing_at(at))
      probes.back()["facing"] = detail::kSideNames[static_cast<int>(*side)];
    if (const auto setting = world.setting_at(at)) {
      const bool names_element = detail::dial_at(world, at).kind == detail::Dial::Kind::kElement;
      probes.back()["setting"] = names_element
                                     ? Json(world.pack().info(static_cast<ElementId>(*setting)).id)
                                     : Json(*setting);
    }
    if (world.pin_at(at) != Pin::kNone) probes.back()["pin"] = detail::name_of(world.pin_at(at));
  }
  Json json{{"size", {world.size().width, world.size().height}},
            {"steps", report.steps},
            {"hash", hash_text(world)},
            {"at_rest", world.at_rest()},
            {"liquids", detail::name_of(world.liquids())},
            {"solids", detail::name_of(world.solids())},
            {"time_of_day", detail::name_of(world.time_of_day())},
            {"ms_per_step", rounded(report.ms_per_step, 1e6)},
            {"counts", counts},
            {"dissolved", as_json(world.pack(), world.dissolved())},
            {"rays", {{"light", world.rays().light}, {"neutrons", world.rays().neutrons}}},
            {"probes", probes}};
  if (const auto& import = report.import) {
    json["import"] = {{"game", import->game},
                      {"source_counts", as_json(import->source_counts)},
                      {"unmapped", as_json(import->unmapped)},
                      {"stacked", as_json(import->stacked)},
                      {"notes", import->notes}};
  }
  print(json);
}

void print_json(const Pack& pack, const std::vector<ElementId>& elements) {
  const detail::Node& tables = *pack.tables().document->find("elements");
  Json list = Json::array();
  for (const ElementId id : elements) {
    const ElementInfo& info = pack.info(id);
    Json element{{"id", info.id},
                 {"name", info.name},
                 {"description", info.description},
                 {"category", info.category},
                 {"color", hex_color(info.color)},
                 {"movement", detail::movement_name(info.movement)},
                 {"density", pack.tables().elements[id].density}};
    for (const detail::Node& property : tables.items[id - 1].items) {
      element.emplace(property.key, as_json(property));
    }
    list.push_back(std::move(element));
  }
  print(list);
}

void print_json(const std::vector<BuiltInScene>& scenes) {
  Json list = Json::array();
  for (const BuiltInScene& scene : scenes) {
    list.push_back({{"name", scene.name},
                    {"title", scene.caption.title},
                    {"description", scene.caption.description}});
  }
  print(list);
}

void print_json(const std::vector<bench::Figure>& figures) {
  Json list = Json::array();
  for (const bench::Figure& figure : figures) {
    Json entry{{"section", figure.section},
               {"name", figure.name},
               {"value", rounded(figure.value, 1e4)},
               {"unit", figure.unit}};
    if (figure.target) {
      entry[figure.target->ceiling ? "at_most" : "at_least"] = figure.target->bound;
      entry["met"] = figure.met();
    }
    for (const bench::Reading& reading : figure.readings) {
      entry[reading.name + "_ms"] = rounded(reading.ms, 1e9);
    }
    list.push_back(std::move(entry));
  }
  print({{"figures", list}});
}

}  // namespace scree::cli
