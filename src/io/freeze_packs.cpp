// freeze_packs FOLDER LIST adds each built-in pack that is not yet a released one to the folder,
// and its checksum to the list that the tests hold them to.
#include <fstream>
#include <iostream>

#include "io/released_packs.h"
#include "io/save/save_file.h"
#include "pack/source.h"
#include "pack/tables.h"

int main(int count, char** arguments) {
  using namespace scree;
  if (count != 3) return 2;
  for (const std::string& pack : detail::built_in_packs()) {
    const std::string text = Pack::load(pack)->tables().source;
    int number = 1;
    bool frozen = false;
    for (const io::ReleasedPack& released : io::released_packs()) {
      if (released.name.starts_with(pack + '-')) ++number;
      frozen |= released.text() == text;
    }
    if (frozen) continue;
    const std::string name = pack + '-' + std::to_string(number);
    const std::string path = std::string(arguments[1]) + '/' + name + ".toml";
    if (!(std::ofstream(path, std::ios::binary) << text << std::flush) ||
        !(std::ofstream(arguments[2], std::ios::app)
          << name << ' ' << std::hex << io::checksum(text) << '\n'
          << std::flush)) {
      std::cerr << "Cannot write " << path << " and " << arguments[2] << '\n';
      return 1;
    }
    std::cout << "Froze " << path << '\n';
  }
}
