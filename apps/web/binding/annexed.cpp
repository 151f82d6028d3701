// Tells tools/carve-annex.js of the data that only the annex reads.

#include "base/embedded.h"
#include "exchange.h"
#include "io/built_in_scenes.h"
#include "pack/properties/table.h"

// The linker's names for the ends of all that is marked SCREE_ANNEX_TABLE.
extern "C" const char __start_annex[];
extern "C" const char __stop_annex[];

namespace scree::web {
namespace {

const char* meaning_at(detail::Properties rows, int& number) {
  for (const detail::Property& row : rows) {
    if (number-- == 0) return row.meaning.english;
    const char* const inner =
        row.domain.members != nullptr ? meaning_at(row.domain.members(), number) : nullptr;
    if (inner != nullptr) return inner;
  }
  return nullptr;
}

}  // namespace

SCREE_EXPORT(carveTables) const char* scree_carve_tables(bool end) {
  return end ? __stop_annex : __start_annex;
}

/// The workshop's guide, each built-in scene but the first, and then null.
SCREE_EXPORT(carveFile) const char* scree_carve_file(int number) {
  if (number-- == 0) return detail::embedded_workshop()[0].text.data();
  for (const detail::EmbeddedFile& scene : detail::embedded_scenes()) {
    if (scene.name != io::kWelcomeScene && number-- == 0) return scene.text.data();
  }
  return nullptr;
}

/// What each key of a pack means, and then null.
SCREE_EXPORT(carveMeaning) const char* scree_carve_meaning(int number) {
  for (const detail::Subject& subject : detail::kSubjects) {
    if (const char* found = meaning_at(subject.rows(), number)) return found;
  }
  const char* const found = meaning_at(detail::reaction_properties(), number);
  return found != nullptr ? found : meaning_at(detail::solution_properties(), number);
}

}  // namespace scree::web
