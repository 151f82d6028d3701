// Other games' files as saves, for src/files/importing.ts. A module of its own, loaded on demand.

#include "exchange.h"
#include "importers/importers.h"
#include "scree/save.h"

namespace scree::web {
namespace {

Answer converted(const Result<importers::Import>& import) {
  if (!import) return refusal(import.error());
  static std::string last;
  last = save(import->scene.world, import->scene.caption);
  return answer(JsonGroup::object()
                    .add("save", json_bytes(last.data(), last.size()))
                    .add("report", importers::describe(import->report))
                    .done());
}

}  // namespace

/// Answers with the part of the file that is compressed, and what that may unpack to.
SCREE_EXPORT(powderToyStream) Answer scree_powder_toy_stream(Text file, Text name) {
  static std::string last;
  last = take(file);
  const auto stream = importers::powder_toy_stream(last, {.file = take(name)});
  if (!stream) return refusal(stream.error());
  return answer(JsonGroup::object()
                    .add("packed", json_bytes(stream->bytes.data(), stream->bytes.size()))
                    .add("limit", stream->unpacked_size)
                    .done());
}

SCREE_EXPORT(fromPowderToy) Answer scree_from_powder_toy(Text file, Text unpacked, Text name) {
  return converted(importers::from_powder_toy(take(file), take(unpacked), {.file = take(name)}));
}

SCREE_EXPORT(fromSandboxels) Answer scree_from_sandboxels(Text file, Text name) {
  return converted(importers::from_sandboxels(take(file), {.file = take(name)}));
}

/// Answers with nothing if it is an ordinary picture.
SCREE_EXPORT(fromSandspiel) Answer scree_from_sandspiel(Text pixels, int width, Text name) {
  const Image png = take_image(pixels, width);
  const importers::Options options{.file = take(name)};
  if (!importers::is_sandspiel_scene(png)) return nullptr;
  return converted(importers::from_sandspiel(png, options));
}

}  // namespace scree::web
