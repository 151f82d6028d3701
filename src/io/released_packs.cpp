#include "io/released_packs.h"

#include <algorithm>

#include "base/bytes.h"
#include "base/catalogue.h"
#include "base/embedded.h"
#include "base/text.h"
#include "io/save/save_file.h"
#include "pack/source.h"

namespace scree::io {
namespace {

/// Less than this is cheaper for gzip to pack than to point at.
constexpr std::size_t kShortestQuote = 24;
/// Bounds the search, for a pack that has little to do with any released one.
constexpr int kMostSearches = 20'000;

/// The longest part of `base` that `text` starts with, cut to whole lines. Each place that is tried
/// takes one from `searches`.
std::string_view longest_quote(std::string_view base, std::string_view text, int& searches) {
  std::string_view best;
  if (text.size() < kShortestQuote) return best;
  const std::string_view start = text.substr(0, kShortestQuote);
  for (std::size_t from = 0; searches > 0; ++from) {
    --searches;
    from = base.find(start, from);
    if (from == base.npos) break;
    const std::string_view rest = base.substr(from);
    const auto end = std::mismatch(rest.begin(), rest.end(), text.begin(), text.end()).first;
    const std::string_view same = rest.substr(0, end - rest.begin());
    const std::string_view lines = same.substr(0, same.rfind('\n') + 1);
    if (lines.size() > best.size()) best = lines;
  }
  return best;
}

std::string changes_from(const ReleasedPack& released, std::string_view text) {
  const std::string base = released.text();
  std::string out;
  put_string(out, released.name);
  put_fixed(out, checksum(text));
  std::string own;
  for (int searches = kMostSearches; !text.empty();) {
    const std::string_view quote = longest_quote(base, text, searches);
    if (quote.size() < kShortestQuote) {
      const std::size_t line = std::min(text.find('\n'), text.size() - 1) + 1;
      own += text.substr(0, line);
      text.remove_prefix(line);
      continue;
    }
    put_string(out, own);
    put_number(out, quote.data() - base.data());
    put_number(out, quote.size());
    own.clear();
    text.remove_prefix(quote.size());
  }
  put_string(out, own);
  return out;
}

}  // namespace

std::string ReleasedPack::text() const {
  std::string pool;
  for (const detail::EmbeddedFile& file : detail::embedded_packs()) pool += file.text;
  pool += former_pack_lines();
  std::string whole;
  for (const Piece& piece : pieces) whole.append(pool, piece.start, piece.length);
  return whole;
}

std::string abridge_pack(std::string_view text) {
  std::string best;
  for (const ReleasedPack& released : released_packs()) {
    std::string changes = changes_from(released, text);
    if (best.empty() || changes.size() < best.size()) best = std::move(changes);
  }
  return best;
}

Result<std::string> expand_pack(std::string_view abridged) {
  ByteReader in(abridged);
  const std::string_view name = in.string();
  const std::uint64_t expected = in.fixed();
  const std::span all = released_packs();
  const auto released = std::find_if(all.begin(), all.end(),
                                     [&](const ReleasedPack& pack) { return pack.name == name; });
  if (released == all.end() && !in.failed()) {
    return Error{
        tr("the link is from a newer Scree: it needs the elements of {name}, which this "
           "one lacks. Ask for the world as a file, or update Scree",
           in_quotes(name))};
  }
  const std::string base = in.failed() ? "" : released->text();
  std::string text(in.string());
  while (in.remaining() > 0 && text.size() <= detail::kMaxPackBytes) {
    const auto start = static_cast<std::size_t>(in.number(base.size()));
    text.append(base, start, static_cast<std::size_t>(in.number(base.size() - start)));
    text += in.string();
  }
  if (in.failed() || checksum(text) != expected)
    return Error{tr("the link is damaged: its elements cannot be read")};
  return text;
}

}  // namespace scree::io
