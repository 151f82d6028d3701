#include "pack/warnings.h"

#include <algorithm>
#include <map>

#include "base/annex.h"
#include "base/catalogue.h"
#include "base/suggestion.h"
#include "base/text.h"
#include "base/toml/document.h"
#include "pack/properties/table.h"
#include "pack/references.h"
#include "scree/limits.h"

namespace scree::detail {
namespace {

/// The temperatures at which something can exist.
struct Range {
  Temperature coldest = INT32_MAX;
  Temperature hottest = INT32_MIN;

  [[nodiscard]] bool empty() const { return coldest > hottest; }
  void include(Range other) {
    coldest = std::min(coldest, other.coldest);
    hottest = std::max(hottest, other.hottest);
  }
};

Range range_of(const Element& element) {
  const auto units = [](double celsius) {
    return static_cast<Temperature>((celsius - kAirTemperature) * kDegree);
  };
  return {element.when_cold ? element.when_cold->at : units(kMinTemperature),
          element.when_hot ? element.when_hot->at : units(kMaxTemperature)};
}

/// Why a reaction can never fire, or nothing if it can.
std::string obstacle(const Reaction& reaction, const PackTables& pack,
                     const std::map<std::string_view, Range>& tags) {
  // A reaction goes by the hotter of its two cells.
  Range hotter{INT32_MIN, INT32_MIN};
  bool changes = reaction.heat != 0 || reaction.uses || reaction.yields;
  for (const Reactant& side : reaction.sides) {
    const auto tag = tags.find(side.tag);
    if (!side.tag.empty() && tag == tags.end())
      return tr("no element has the tag {tag}", in_quotes(side.tag));
    const Range range = side.tag.empty() ? range_of(pack.elements[side.element]) : tag->second;
    hotter = {std::max(hotter.coldest, range.coldest), std::max(hotter.hottest, range.hottest)};
    changes |= side.into && (!side.tag.empty() || *side.into != side.element);
  }
  if (reaction.chance == 0) return tr("its chance is 0");
  if (!changes) return tr("it changes nothing");
  const Range wanted{reaction.above.value_or(INT32_MIN), reaction.below.value_or(INT32_MAX)};
  if (wanted.empty()) return tr("its range of temperature is empty");
  if (wanted.coldest > hotter.hottest)
    return tr("both of its elements change before they get that hot");
  if (wanted.hottest < hotter.coldest)
    return tr("one of its elements changes before it gets that cold");
  return "";
}

void check_elements(const PackTables& pack, std::vector<Error>& warnings) {
  const PackFeatures features = features_of(pack);
  ElementId id = kEmpty;
  for (const Node& table : pack.document->find("elements")->items) {
    const Element& element = pack.elements[++id];
    for (const Property* row : element_properties()) {
      const std::optional<Message> reason = why_inert(*row, element, features);
      if (!reason || !row->field.differs(element, pack.elements[kEmpty])) continue;
      const Node* written = table.find(row->key);
      warnings.push_back((written != nullptr ? *written : table)
                             .error(tr("{key} of {element} can never take effect: {reason}",
                                       in_quotes(row->key), element.info.id, tr(*reason))));
    }
  }
}

/// Why a tag that nothing names looks like a slip, or nothing if it may be meant for later.
std::string slip_in_tag(const std::string& tag, std::span<const std::string_view> named) {
  if (tag.starts_with(kTagPrefix)) {
    return tr(
        R"(the tag {tag} has no effect: "tag:" is for naming a family elsewhere, so write {name} here)",
        in_quotes(tag), in_quotes(trimmed(tag.substr(kTagPrefix.size()))));
  }
  std::string_view meant = nearest_word(tag, named, 6);
  const bool several = tag.find_first_of(",; ") != tag.npos;
  if (meant.empty() && several) {
    return tr(R"({tag} is one tag, which has no effect: write several as ["metal", "organic"])",
              in_quotes(tag));
  }
  for (const std::string_view stem : named) {
    if (meant.empty() && stem.size() > 3 && tag.starts_with(stem)) meant = stem;
  }
  if (meant.empty()) return {};
  return tr("the tag {tag} has no effect, since no rule names it; did you mean {word}?",
            in_quotes(tag), in_quotes(meant));
}

void check_tags(const PackTables& pack, std::vector<Error>& warnings) {
  // Each idle tag is compared with each named one, and a pack may have thousands of both.
  constexpr std::size_t kMostCompared = 128;
  const std::set<std::string> named = named_tags(*pack.document);
  std::vector<std::string_view> candidates(named.begin(), named.end());
  candidates.resize(std::min(candidates.size(), kMostCompared));
  std::size_t compared = 0;
  for (const Node& element : pack.document->find("elements")->items) {
    const Node* tags = element.find("tags");
    if (tags == nullptr) continue;
    for (const Node& written : as_list(*tags)) {
      const std::string tag = lower_case(written.text);
      if (named.contains(tag) || ++compared > kMostCompared) continue;
      std::string slip = slip_in_tag(tag, candidates);
      if (!slip.empty()) warnings.push_back(written.error(std::move(slip)));
    }
  }
}

void check_reactions(const PackTables& pack, std::vector<Error>& warnings) {
  std::map<std::string_view, Range> tags;
  for (const Element& element : pack.elements) {
    for (const std::string& tag : element.tags) tags[tag].include(range_of(element));
  }
  const bool has_current = features_of(pack).has_current;
  const Node* written = pack.document->find("reactions");
  for (std::size_t i = 0; i < pack.reactions.size(); ++i) {
    const bool dead = pack.reactions[i].live && !has_current;
    const std::string reason =
        dead ? tr(kPackHasCurrent.otherwise) : obstacle(pack.reactions[i], pack, tags);
    if (reason.empty()) continue;
    const Node& table = written->kind == Node::Kind::kArray ? written->items[i] : *written;
    warnings.push_back(table.error(tr("this reaction can never fire: {reason}", reason)));
  }
}

}  // namespace

PackFeatures features_of(const PackTables& pack) {
  PackFeatures all;
  for (const Element& element : pack.elements) {
    all.has_fire |= element.burning;
    all.has_wind |= element.drag > 0;
    all.has_pieces |= element.rigid;
    all.has_pressure |= element.expands > 0;
    all.has_blasts |= element.blast > 0;
    // An inverter that is given nothing is a source too.
    all.has_current |=
        element.supplies_current || element.potential || (element.gate && element.gate->inverts);
  }
  for (const Reaction& reaction : pack.reactions) all.has_reactivity |= reaction.by_reactivity;
  for (const Solution& solution : pack.solutions) all.solvents.push_back(solution.in);
  return all;
}

std::optional<Message> why_inert(const Property& row, const Element& element,
                                 const PackFeatures& pack) {
  if (!is_among(element, row.scope.movements)) return row.scope.otherwise;
  if (row.needs.holds != nullptr && !row.needs.holds(element, pack)) return row.needs.otherwise;
  return std::nullopt;
}

SCREE_ANNEX(find_warnings) std::vector<Error> find_warnings(const Pack& pack) {
  std::vector<Error> warnings = pack.tables().reading_warnings;
  check_tags(pack.tables(), warnings);
  check_elements(pack.tables(), warnings);
  check_reactions(pack.tables(), warnings);
  return warnings;
}

}  // namespace scree::detail
