// All that a player reads goes through here as whole sentences, which a translation can reorder.
//
//   tr("Copied {size} cells", size)
//   tr_plural("{count} minute ago", "{count} minutes ago", minutes)
//
// Arguments fill the placeholders in the order in which the English first names them.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace scree {

/// A sentence that waits in a table. It cannot be shown but through `tr`.
struct Message {
  const char* english = "";
};
constexpr Message msg(const char* english) { return {english}; }

/// What is asked of a translation. A sentence without a count has no `plural`.
struct Phrase {
  std::string_view english;
  std::string_view plural{};
  std::int64_t count = 1;
  bool is_content = false;  ///< It is from a pack or a scene, and has no placeholders.

  [[nodiscard]] std::string_view untranslated() const { return count == 1 ? english : plural; }
};

/// Gives a sentence in the player's language, with its placeholders still in it.
using Translation = std::function<std::string(const Phrase& phrase)>;
/// For the whole process, so call it while no other thread can ask. An empty one gives English.
void use_translation(Translation translation);

/// Text or a whole number, for a placeholder. Text is put in as it is, whatever braces it has.
class MessageArgument {
 public:
  MessageArgument(std::string_view text) : text_(text) {}
  MessageArgument(const std::string& text) : text_(text) {}
  MessageArgument(const char* text) : text_(text) {}
  template <std::integral Integer>
  MessageArgument(Integer number) : number_(static_cast<std::int64_t>(number)) {}

  [[nodiscard]] std::string text() const;

 private:
  std::string_view text_;
  std::optional<std::int64_t> number_;
};

/// `{count}` is the phrase's own count, if it has a plural.
std::string translate(const Phrase& phrase, std::initializer_list<MessageArgument> arguments = {});

/// The words of a built-in pack or scene in the player's language. Any others stay as they are.
std::string tr_content(std::string_view text);

template <typename... Arguments>
std::string tr(Message message, const Arguments&... arguments) {
  return translate({message.english}, {arguments...});
}

template <typename... Arguments>
std::string tr(const char* english, const Arguments&... arguments) {
  return tr(Message{english}, arguments...);
}

template <std::integral Count, typename... Arguments>
std::string tr_plural(const char* one, const char* many, Count count,
                      const Arguments&... arguments) {
  return translate({one, many, static_cast<std::int64_t>(count)}, {arguments...});
}

}  // namespace scree
