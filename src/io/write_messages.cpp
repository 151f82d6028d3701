// Prints, as a gettext template, the words of the built-in packs and scenes.
#include <iomanip>
#include <iostream>
#include <set>

#include "grid/grid.h"
#include "io/built_in_scenes.h"
#include "pack/source.h"
#include "scree/scene.h"

namespace scree {
namespace {

class Template {
 public:
  Template() { std::cout << "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n"; }

  void add(const Pack& pack) {
    for (int element = 0; element < pack.size(); ++element) {
      const ElementInfo& info = pack.info(static_cast<ElementId>(element));
      add(info.name, "The name of an element");
      add(info.description, "Describes the element " + info.name);
      add(info.category, "A category of elements");
    }
  }

  void add(const Scene& scene) {
    const std::string where = " the scene " + scene.caption.title;
    add(scene.caption.title, "The title of a scene");
    add(scene.caption.description, "Describes" + where);
    add(scene.caption.hint, "What to try in" + where);
    const detail::Records& records = scene.world.grid().records();
    for (const auto& sign : records.get<detail::Sign>()) add(sign.text, "A label in" + where);
    for (const auto& one : records.get<detail::Instrument>())
      add(one.name, "An instrument in" + where);
    for (const auto& lesson : records.get<detail::Lesson>()) {
      for (const auto& step : lesson.steps) add(step.text, "A step of" + where);
      add(lesson.ending, "The last words of" + where);
    }
    add(scene.world.pack());
  }

 private:
  void add(const std::string& text, const std::string& note) {
    if (text.empty() || !seen_.insert(text).second) return;
    std::cout << "\n#. " << note << "\nmsgctxt \"content\"\nmsgid " << std::quoted(text)
              << "\nmsgstr \"\"\n";
  }

  std::set<std::string> seen_;
};

}  // namespace
}  // namespace scree

int main() {
  using namespace scree;
  Template words;
  for (const std::string& pack : detail::built_in_packs()) words.add(*Pack::load(pack));
  for (const BuiltInScene& scene : built_in_scenes()) {
    if (!io::is_benchmark_scene(scene.name)) words.add(*built_in_scene(scene.name));
  }
}
