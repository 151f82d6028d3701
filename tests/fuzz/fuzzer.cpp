// libFuzzer's entry point for the reader that SCREE_READER names.
#include <cstddef>
#include <cstdint>

#include "fuzz/readers.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  scree::fuzz::SCREE_READER({reinterpret_cast<const char*>(data), size});
  return 0;
}
