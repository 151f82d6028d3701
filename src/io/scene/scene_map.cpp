#include "io/scene/scene_map.h"

#include <algorithm>
#include <set>

#include "base/catalogue.h"
#include "base/text.h"

namespace scree::io {
namespace {

using detail::Value;

std::string as_text(char32_t symbol) {
  std::string text;
  append_code_point(text, symbol);
  return text;
}

std::string not_in_legend(char32_t symbol, int column) {
  if (symbol == '\t') {
    return tr("the map has a tab in column {column}, which is not in the legend", column);
  }
  if (symbol == 0xA0) {
    return tr("the map has a no-break space in column {column}, which is not in the legend",
              column);
  }
  return tr("the map has {symbol} in column {column}, which is not in the legend",
            in_quotes(as_text(symbol)), column);
}

std::string joined_rows() {
  return tr(
      R"(between """ quotes, a backslash at the end of a row joins it to the next: put the map between ''' instead)");
}

char32_t other_case(char32_t symbol) {
  const char32_t lower = symbol | 0x20;
  return lower >= 'a' && lower <= 'z' ? symbol ^ 0x20 : symbol;
}

/// An element's initial if that is free, so that a written map can be read by eye.
char32_t free_symbol(const std::string& id, const std::set<char32_t>& taken) {
  constexpr char32_t kFirstIdeograph = 0x4E00;  // Of some 20,000 in a row.
  const std::string candidates = id.substr(0, 1) + static_cast<char>(other_case(id[0])) + id +
                                 "#@%&*+=~^:0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                 "abcdefghijklmnopqrstuvwxyz!$()-/;<>?[]{|}";
  for (const char symbol : candidates) {
    if (!taken.contains(symbol)) return symbol;
  }
  return kFirstIdeograph + static_cast<char32_t>(taken.size());
}

}  // namespace

template <typename Visit>
void SceneMap::for_each_run(Visit visit) const {
  std::string_view rest = rows_;
  for (int x = 0, y = 0; !rest.empty();) {
    const std::string_view start = rest;
    const char32_t symbol = take_code_point(rest).value_or('?');
    if (symbol == '\n') {
      x = 0;
      ++y;
      continue;
    }
    const std::string_view bytes = start.substr(0, start.size() - rest.size());
    int length = 1;
    for (; rest.starts_with(bytes); ++length) rest.remove_prefix(bytes.size());
    if (!visit(x, y, length, symbol)) return;
    x += length;
  }
}

std::optional<ElementId> SceneMap::element(char32_t symbol) const {
  auto found = legend_.find(symbol);
  if (found == legend_.end()) found = legend_.find(other_case(symbol));
  if (found == legend_.end()) return std::nullopt;
  return found->second;
}

void SceneMap::fail_at_row(int row, std::string message) const {
  const detail::Node& node = map_->node();
  const int breaks = count_line_ends(node.text);
  map_->fail(std::move(message), std::max(node.line, node.last_line - breaks + row));
}

void SceneMap::read_legend(Value legend) {
  for (const Value& entry : legend.members()) {
    const std::string& key = entry.node().key;
    std::string_view rest = key;
    const auto symbol = rest.empty() ? std::nullopt : take_code_point(rest);
    if (!symbol || !rest.empty()) {
      entry.fail(
          tr("a key of the legend is one character (one code point), not {key}", in_quotes(key)));
      return;
    }
    const ElementId meaning = entry.element();
    if (legend_.emplace(*symbol, meaning).first->second != meaning) {
      entry.fail(tr("{key} is always the empty cell: choose another character", in_quotes(key)));
    }
  }
}

void SceneMap::read(Value map, int scale) {
  map_ = map;
  scale_ = scale;
  rows_ = map.text();
  if (const int line = map.node().joined_line; line > 0) map.warn(joined_rows(), line);
  // What stands before the closing quotes is their indentation, unless it holds something.
  const std::size_t last = rows_.find_last_not_of(" \t");
  if (last != rows_.npos && rows_[last] == '\n') rows_ = rows_.substr(0, last + 1);
  size_.height = count_line_ends(rows_);
  if (!rows_.empty() && !rows_.ends_with('\n')) ++size_.height;

  for_each_run([&](int x, int y, int length, char32_t symbol) {
    const auto meaning = element(symbol);
    if (!meaning) {
      fail_at_row(y, not_in_legend(symbol, x + 1));
      return false;
    }
    size_.width = std::max(size_.width, x + length);
    if (*meaning != kEmpty) drawn_ = {std::max(drawn_.width, x + length), y + 1};
    return size_.width <= kMaxWorldSide && size_.height <= kMaxWorldSide;
  });
  if (std::max(size_.width, size_.height) > kMaxWorldSide / scale) {
    map.fail(tr("the map is too large: the limit is {limit} cells a side", kMaxWorldSide));
  }
}

std::optional<Size> SceneMap::size() const {
  if (!map_) return std::nullopt;
  return Size{size_.width * scale_, size_.height * scale_};
}

void SceneMap::check_fits(Point at, Size world) const {
  const Size needed{at.x + drawn_.width * scale_, at.y + drawn_.height * scale_};
  if (drawn_.width == 0) return;
  if (needed.width <= 0 || needed.height <= 0) {
    map_->warn(
        tr(R"(the map lies wholly outside the world: "map_at" is the place of its top left)"));
  }
  if (needed.width <= world.width && needed.height <= world.height) return;
  if (const int line = map_->node().joined_line; line > 0) map_->fail(joined_rows(), line);
  map_->fail(
      tr("the map needs a size of [{width}, {height}], which is larger than the world's "
         "[{world_width}, {world_height}]",
         needed.width, needed.height, world.width, world.height));
}

void SceneMap::draw(Point at, World& world) const {
  for_each_run([&](int x, int y, int length, char32_t symbol) {
    if (const ElementId meaning = *element(symbol); meaning != kEmpty) {
      world.fill({at.x + x * scale_, at.y + y * scale_, length * scale_, scale_}, {meaning});
    }
    return true;
  });
}

std::string write_map(const World& world) {
  const std::vector<std::int64_t> counts = world.counts();
  std::vector<char32_t> symbols(counts.size(), '.');
  std::set<char32_t> taken;
  std::string legend;
  for (std::size_t element = 1; element < counts.size(); ++element) {
    if (counts[element] == 0) continue;
    const std::string& id = world.pack().info(static_cast<ElementId>(element)).id;
    const char32_t symbol = symbols[element] = free_symbol(id, taken);
    taken.insert(symbol);
    const bool letter = other_case(symbol) != symbol;
    legend += legend.empty() ? " " : ", ";
    legend += letter ? as_text(symbol) : detail::toml_string(as_text(symbol));
    legend += " = " + detail::toml_string(id);
  }
  std::string text = "legend = {" + legend + " }\nmap = '''\n";
  const Size size = world.size();
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      append_code_point(text, symbols[world.element_at({x, y})]);
    }
    text += '\n';
  }
  return text + "'''\n";
}

}  // namespace scree::io
