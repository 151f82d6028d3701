#include "pack/compile.h"

#include <algorithm>

#include "base/text.h"
#include "pack/properties.h"
#include "pack/source.h"

namespace scree::detail {
namespace {

constexpr std::size_t kMaxIdLength = 64;
constexpr Color kBackground{16, 19, 28};

void check_id(Value element) {
  const std::string& id = element.node().key;
  if (id.empty() || id.size() > kMaxIdLength ||
      id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != id.npos) {
    element.fail(in_quotes(id) + " cannot be an element's id: use 1 to " +
                 std::to_string(kMaxIdLength) + " letters a-z, digits and underscores");
  }
  if (id == "empty") element.fail("\"empty\" is the empty cell, and cannot be defined");
}

/// "liquid_nitrogen" is called "Liquid nitrogen" unless the pack says otherwise.
Element named(const std::string& id) {
  Element element;
  element.info.id = element.info.name = id;
  std::string& name = element.info.name;
  std::replace(name.begin(), name.end(), '_', ' ');
  if (name[0] >= 'a' && name[0] <= 'z') name[0] = static_cast<char>(name[0] - 'a' + 'A');
  return element;
}

/// Ids come first, since a property may name an element that is written further down.
void declare_elements(Value pack, PackTables& tables) {
  tables.elements.push_back(named("empty"));
  tables.elements[kEmpty].info.color = kBackground;
  if (const auto elements = pack.find("elements")) {
    for (const Value& element : elements->members()) {
      check_id(element);
      if (tables.elements.size() == kMaxElements) {
        element.fail("too many elements: the limit is " + std::to_string(kMaxElements - 1));
      }
      if (pack.failed()) return;
      tables.elements.push_back(named(element.node().key));
    }
  }
  for (std::size_t i = 0; i < tables.elements.size(); ++i) {
    const auto before = [&](ElementId other) {
      return tables.elements[other].info.id < tables.elements[i].info.id;
    };
    tables.by_id.insert(std::partition_point(tables.by_id.begin(), tables.by_id.end(), before),
                        static_cast<ElementId>(i));
  }
}

}  // namespace

Result<Pack> compile_pack(Node document) {
  auto tables = std::make_shared<PackTables>();
  Reading reading{.pack = tables.get()};
  const Value pack(document, reading);
  declare_elements(pack, *tables);
  if (!pack.failed()) read_properties(pack, *tables);
  if (tables->elements.size() == 1) {
    pack.fail("the pack has no elements: add a table such as [elements.oil], or \"extends\"");
  }
  if (reading.error) return *reading.error;

  tables->source = write_toml(document);
  // A save carries the source, which must be within the limits when it is read back.
  if (tables->source.size() > kMaxPackBytes) {
    return document.error("with all that it extends, the pack is larger than the limit of " +
                          mebibytes(kMaxPackBytes));
  }
  tables->document = std::make_shared<const Node>(std::move(document));
  return Pack(std::move(tables));
}

}  // namespace scree::detail
