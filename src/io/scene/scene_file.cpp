#include "io/scene/scene_file.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/catalogue.h"
#include "base/text.h"
#include "io/scene/scene_classroom.h"
#include "io/scene/scene_fill.h"
#include "io/scene/scene_label.h"
#include "io/scene/scene_map.h"
#include "io/scene/scene_pin.h"
#include "io/scene/scene_world.h"
#include "pack/warnings.h"

namespace scree::io {
namespace {

using detail::Node;
using detail::Value;

constexpr int kMaxMapScale = 64;

/// All that a scene says, checked before any memory is spent on its world.
struct SceneSpec {
  Caption caption{};
  std::optional<Size> size{};
  std::uint64_t seed = WorldOptions{}.seed;
  int map_scale = 1;
  SceneMap map{};
  std::vector<op::SetSetting> settings{};
};

void read_size(Value value, SceneSpec& spec) {
  const std::vector<Value> sides =
      value.tuple(2, msg("{key} must be [width, height], not {value}"));
  spec.size = {sides[0].integer(1, kMaxWorldSide), sides[1].integer(1, kMaxWorldSide)};
  if (const Status fits = check_world_size(*spec.size); !fits) value.fail(fits.error().message);
}

/// TOML's integers stop at 63 bits, so a larger seed is written as text.
void read_seed(Value value, SceneSpec& spec) {
  const Node& node = value.node();
  std::string digits = node.kind == Node::Kind::kInteger ? std::to_string(node.integer) : node.text;
  if (node.kind == Node::Kind::kNumber && node.number >= 0 && std::fmod(node.number, 1) == 0) {
    if (node.number >= 0x1p53) {
      return value.fail(
          tr("a seed this large loses digits with a point: write only its digits, in quotes"));
    }
    digits = std::to_string(static_cast<std::uint64_t>(node.number));
  }
  const char* end = digits.data() + digits.size();
  const std::from_chars_result read = std::from_chars(digits.data(), end, spec.seed);
  if (read.ec != std::errc{} || read.ptr != end) {
    value.expected(msg("{key} must be a whole number, 0 or more, not {value}"));
  }
}

void read_elsewhere(Value /*value*/, SceneSpec& /*spec*/) {}

constexpr detail::Key<SceneSpec> kSceneKeys[] = {
    {"title", [](Value v, SceneSpec& s) { s.caption.title = v.label(kMaxCaptionLength); }},
    {"description",
     [](Value v, SceneSpec& s) { s.caption.description = v.label(kMaxCaptionLength); }},
    {"hint", [](Value v, SceneSpec& s) { s.caption.hint = v.label(kMaxCaptionLength); }},
    {"paused", [](Value v, SceneSpec& s) { s.caption.paused = v.flag(); }},
    {"pack", read_elsewhere},
    {"size", read_size},
    {"seed", read_seed},
    {"legend", [](Value v, SceneSpec& s) { s.map.read_legend(v); }},
    {"map_scale", [](Value v, SceneSpec& s) { s.map_scale = v.integer(1, kMaxMapScale); }},
    {"map", [](Value v, SceneSpec& s) { s.map.read(v, s.map_scale); }},
    {"map_at", read_elsewhere},
    {"world", [](Value v, SceneSpec& s) { s.settings = read_world_table(v); }},
    {"fill", read_elsewhere},
    {"pin", read_elsewhere},
    {"label", read_elsewhere},
    {"arrow", read_elsewhere},
    {"instrument", read_elsewhere},
    {"lesson", read_elsewhere},
};

bool is_scene_key(std::string_view name) {
  return std::any_of(std::begin(kSceneKeys), std::end(kSceneKeys),
                     [&](const auto& key) { return key.name == name; });
}

/// A key on the wrong side of [world] is not unknown, and must not be called so.
void check_sides_of_world(Value scene) {
  for (const Value& member : scene.members()) {
    const std::string& key = member.node().key;
    if (is_world_key(key)) member.fail(tr("{key} belongs under a line [world]", in_quotes(key)));
    if (key != "world") continue;
    for (const Node& inner : member.node().items) {
      if (!is_scene_key(inner.key)) continue;
      member.with(inner).fail(tr("{key} belongs above the line [world]", in_quotes(inner.key)));
    }
  }
}

Result<Pack> read_pack(const Node& document, const Overrides& overrides,
                       detail::PackLookup lookup) {
  if (overrides.pack) return *overrides.pack;
  if (const Node* pack = document.find("pack")) return detail::resolve_pack(*pack, lookup);
  return Pack::load(std::string(detail::kDefaultPack));
}

Size choose_size(Value scene, const SceneSpec& spec, const Overrides& overrides) {
  if (overrides.size) return *overrides.size;
  if (spec.size) return *spec.size;
  const std::optional<Size> size = spec.map.size();
  if (!size) return WorldOptions{}.size;
  if (const Status fits = check_world_size(*size); !fits) {
    scene.find("map")->fail(size->width == 0
                                ? tr(R"(the map is empty, so the scene needs a "size")")
                                : fits.error().message);
  }
  return *size;
}

void warn_of_missing_map(Value scene) {
  if (scene.find("map")) return;
  for (const std::string_view key : {"legend", "map_at", "map_scale"}) {
    if (const auto value = scene.find(key))
      value->warn(tr(R"({key} has no effect without a "map")", in_quotes(key)));
  }
}

}  // namespace

Result<Node> parse_scene_document(std::string_view toml, const std::string& file) {
  if (toml.size() > kMaxSceneBytes) {
    return Error{tr("the scene is larger than the limit of {limit}", mebibytes(kMaxSceneBytes)),
                 file};
  }
  Result<Node> document = detail::parse_toml(toml, file);
  if (!document) return document;
  if (const Status folded = fold_keys(*document, "legend"); !folded) return folded.error();
  return document;
}

bool looks_like_pack(const Node& document) {
  bool pack_key = false;
  for (const Node& item : document.items) {
    if (is_scene_key(item.key)) return false;
    pack_key |=
        item.key.starts_with("el") || item.key.starts_with("ex") || item.key.starts_with("react");
  }
  return pack_key;
}

Caption read_caption(const Node& document) {
  const auto text = [&](std::string_view key) {
    const Node* found = document.find(key);
    return found == nullptr ? "" : found->text;
  };
  const Node* paused = document.find("paused");
  return tidy({text("title"), text("description"), text("hint"),
               paused != nullptr && paused->integer != 0});
}

Result<Scene> read_scene(const Node& document, const Overrides& overrides,
                         detail::PackLookup lookup) {
  if (document.items.empty()) return document.error(tr("the file is empty"));
  if (looks_like_pack(document))
    return document.error(tr("this is a pack of elements, not a world"));
  const Result<Pack> pack = read_pack(document, overrides, lookup);
  if (!pack) return pack.error();

  detail::ReadContext context{.pack = &pack->tables(),
                              .loosest_name = detail::Naming::Kind::kAlias};
  const Value scene(document, context);
  SceneSpec spec;
  check_sides_of_world(scene);
  scene.read(kSceneKeys, spec);
  if (context.error) return *context.error;
  const Size size = choose_size(scene, spec, overrides);
  if (context.error) return *context.error;
  if (const Status fits = check_world_size(size); !fits) return fits.error();

  const auto at = scene.find("map_at");
  const Point map_at = at ? read_point(*at, size) : Point{};
  // A size from outside may well cut the map, but the scene's own is then a mistake.
  if (!overrides.size) spec.map.check_fits(map_at, size);
  const auto list = scene.find("fill");
  const std::vector<Fill> fills = list ? read_fills(*list, size) : std::vector<Fill>{};
  const auto pin_list = scene.find("pin");
  const std::vector<op::SetPin> pins =
      pin_list ? read_pins(*pin_list, size) : std::vector<op::SetPin>{};
  const auto label_list = scene.find("label");
  const std::vector<detail::Sign> labels =
      label_list ? read_labels(*label_list, size, !overrides.size) : std::vector<detail::Sign>{};
  std::vector<op::SetRecords> records;
  if (scene.find("arrow") || scene.find("instrument") || scene.find("lesson"))
    records = read_classroom(scene, size, overrides.size.has_value());
  if (context.error) return *context.error;
  warn_of_missing_map(scene);
  if (list && !overrides.size) warn_of_misplaced_fills(*list, fills, scene.find("map").has_value());

  Result<World> world = World::create(*pack, {size, overrides.seed.value_or(spec.seed)});
  if (!world) return document.error(world.error().message);
  // The settings come first, since they decide how a fill's velocity is kept.
  if (overrides.liquids) spec.settings.push_back(op::SetSetting::to(*overrides.liquids));
  if (overrides.solids) spec.settings.push_back(op::SetSetting::to(*overrides.solids));
  for (const op::SetSetting& setting : spec.settings) {
    if (const Status set = world->apply(setting); !set) return document.error(set.error().message);
  }
  spec.map.draw(map_at, *world);
  draw_fills(fills, *world);
  for (const op::SetPin& pin : pins) world->set_pin(pin.at, pin.pin);
  if (pin_list && !overrides.size) warn_of_idle_pins(*pin_list, pins, *world);
  if (!labels.empty()) records.push_back(op::SetRecords::to(labels));
  for (const op::SetRecords& each : records) static_cast<void>(world->apply(each));
  static_cast<void>(world->apply(op::Settle{}));
  // The standard pack draws none, and the start need not wait to find that out.
  const bool is_standard = !overrides.pack && document.find("pack") == nullptr;
  std::vector<Error> warnings = is_standard ? std::vector<Error>{} : detail::find_warnings(*pack);
  warnings.insert(warnings.begin(), context.warnings.begin(), context.warnings.end());
  return Scene{*std::move(world), spec.caption, std::move(warnings)};
}

Caption tidy(const Caption& caption) {
  const auto tidied = [](std::string_view text) {
    return printable(first_characters(text, kMaxCaptionLength));
  };
  return {tidied(caption.title), tidied(caption.description), tidied(caption.hint), caption.paused};
}

}  // namespace scree::io
