// Stands in for libFuzzer in the everyday tests: runs the entry point on each file given.
#include <cstdint>
#include <cstdio>

#include "platform/disk.h"
#include "scree/save.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

int main(int argc, char** argv) {
  for (int i = 1; i < argc; ++i) {
    std::fprintf(stderr, "%s\n", argv[i]);
    const auto bytes = scree::read_file(argv[i], scree::kMaxSaveBytes);
    if (!bytes) return 1;
    LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size());
  }
  return argc > 1 ? 0 : 1;
}
