// Windows gets the game's own dialog.
#include "platform/desktop/system_dialog.h"

namespace scree {

std::unique_ptr<SystemDialog> SystemDialog::open(const std::string& /*title*/,
                                                 const Path& /*start*/, bool /*saving*/) {
  return nullptr;
}
SystemDialog::~SystemDialog() = default;
SystemDialog::State SystemDialog::poll() { return State::kFailed; }
Path SystemDialog::chosen() const { return {}; }

}  // namespace scree
