// Run by the build: fails if a built-in pack, or a pack file given as an argument, is inconsistent.
#include <cstdio>

#include "pack/source.h"

int main(int argc, char** argv) {
  std::vector<std::string> packs = scree::detail::built_in_packs();
  packs.insert(packs.end(), argv + 1, argv + argc);
  for (const std::string& name : packs) {
    if (const auto pack = scree::Pack::load(name); !pack) {
      std::fprintf(stderr, "%s\n", pack.error().describe().c_str());
      return 1;
    }
  }
  return 0;
}
