// The kernels in Highway's portable vectors. Highway includes this file once for each
// instruction set; `vector_kernels` then lists those that the processor has.
#include <cstring>

#include "grid/kernels.h"
#include "grid/vector/wasm_masks.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "grid/vector/kernels.cpp"
#include <hwy/foreach_target.h>
// Must follow foreach_target.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace scree::detail::HWY_NAMESPACE {
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128

// Highway's emulation is slower than the plain scalar kernels.
const Kernels* kernels() { return nullptr; }

#else

#include "grid/vector/lanes.h"
// These three use what that defines.
#include "grid/vector/cells.h"
#include "grid/vector/heat.h"
#include "grid/vector/motion.h"

const Kernels* kernels() {
  static const Kernels kVector{hwy::TargetName(HWY_TARGET),
                               HWY_ARCH_X86 != 0 && HWY_TARGET <= HWY_AVX2,
                               classes,
                               of_class,
                               sinking,
                               sinking_aside,
                               trade,
                               sink,
                               trade_fan,
                               census,
                               of_key,
                               of_element,
                               of_label,
                               same_element,
                               age,
                               persistent_state,
                               at_least,
                               count_up,
                               assign,
                               read_thermal,
                               conduct,
                               any_energy,
                               other_than,
                               more_than,
                               exceeds,
                               set_energy};
  return &kVector;
}

#endif
}  // namespace scree::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace scree::detail {

std::vector<const Kernels*> vector_kernels() {
  std::vector<const Kernels*> found;
#if HWY_ARCH_X86
  using Choice = std::pair<std::int64_t, const Kernels* (*)()>;
  for (const auto& [target, kernels] :
       {Choice{HWY_AVX3, HWY_CHOOSE_AVX3(kernels)}, Choice{HWY_AVX2, HWY_CHOOSE_AVX2(kernels)},
        Choice{HWY_SSE4, HWY_CHOOSE_SSE4(kernels)}}) {
    if (kernels != nullptr && (hwy::SupportedTargets() & target) != 0) found.push_back(kernels());
  }
#else
  if (const Kernels* kernels = HWY_STATIC_DISPATCH(kernels)()) found.push_back(kernels);
#endif
  return found;
}

}  // namespace scree::detail
#endif
