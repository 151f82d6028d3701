// Plays a strike for each blow, but for those that an earlier one would drown.
#pragma once

#include "sound/voices.h"

namespace scree::sound {

/// A collapse is hundreds of blows in a second. A strike for each would be a buzz, so they add up
/// until they would be heard over the last.
class StruckSound {
 public:
  void hear(const Amounts& amounts);
  /// Lets `time` pass, in seconds.
  void play(const Strike& strike, float time, Voices& voices, Random& random);
  [[nodiscard]] bool silent() const { return owed_ == Amounts{} && ringing_ == 0; }

 private:
  Amounts owed_{};
  float ringing_ = 0;  ///< The amount of the last strike, as it fades.
};

}  // namespace scree::sound
