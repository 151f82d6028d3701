#include "grid/buffer.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace scree::detail {
namespace {

constexpr std::size_t kCacheLine = 64;

/// A strip steps a short piece of every row, so with small pages each row would cost a look-up in
/// the page table. This is only advice, and it does no harm if it is refused.
void ask_for_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t kHugePage = std::size_t{2} << 20;
  if (std::align(kHugePage, kHugePage, start, bytes) != nullptr) {
    madvise(start, bytes - bytes % kHugePage, MADV_HUGEPAGE);
  }
#endif
}

}  // namespace

Buffer::Buffer(std::size_t bytes) : block_(std::calloc(bytes + kCacheLine, 1)) {
  if (!block_) return;
  void* start = block_.get();
  std::size_t room = bytes + kCacheLine;
  data_ = std::align(kCacheLine, bytes, start, room);
  bytes_ = bytes;
  ask_for_huge_pages(data_, bytes);
}

}  // namespace scree::detail
