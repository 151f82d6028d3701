// Run by scripts/pack-reference: prints the page that it is given, with its tables of keys renewed.
#include <cstdio>

#include "platform/disk.h"
#include "words/property_reference.h"

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  scree::Result<std::string> page = scree::read_file(argv[1], std::size_t{1} << 20);
  if (page) page = scree::detail::with_property_tables(*page);
  if (page) return std::fputs(page->c_str(), stdout) < 0 ? 1 : 0;
  std::fprintf(stderr, "%s\n", page.error().describe().c_str());
  return 1;
}
