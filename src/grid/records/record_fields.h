// A record is a struct that names its list and describes its fields, with their limits, as sign.h
// shows. Each class here is a `field` for that, so that one description writes, checks and adapts
// it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/bytes.h"
#include "base/text.h"
#include "scree/geometry.h"
#include "scree/pack.h"

namespace scree::detail {

/// docs/saves.md gives the format.
struct FieldWriter {
  std::string out;

  /// An integer or an enum.
  template <typename T>
  void number(T value, std::int64_t /*least*/, std::int64_t /*most*/) {
    put_signed(out, static_cast<std::int64_t>(value));
  }
  /// One of the world's pack.
  void element(ElementId id) { put_number(out, id); }
  /// A cell of the world. The record is dropped if the world is cut short of it.
  void place(Point at) {
    put_number(out, at.x);
    put_number(out, at.y);
  }
  /// One line of plain text.
  void text(const std::string& line, std::size_t /*most_bytes*/) { put_string(out, line); }
  /// `describe(item)` gives the fields of one item.
  template <typename T, typename Describe>
  void list(const std::vector<T>& items, std::size_t /*most*/, const Describe& describe) {
    put_number(out, items.size());
    for (const T& item : items) describe(item);
  }
};

/// Fails `in` at the first field that is beyond its limits.
struct FieldReader {
  ByteReader in;
  Size world;
  int elements;

  template <typename T>
  void number(T& value, std::int64_t least, std::int64_t most) {
    const std::int64_t read = in.signed_number();
    if (read < least || read > most) return in.fail();
    value = static_cast<T>(read);
  }
  void element(ElementId& id) { id = static_cast<ElementId>(in.number(elements - 1)); }
  void place(Point& at) {
    at = {static_cast<int>(in.number(world.width - 1)),
          static_cast<int>(in.number(world.height - 1))};
  }
  void text(std::string& line, std::size_t most_bytes) {
    line = in.bytes(in.number(most_bytes));
    if (printable(line) != line) in.fail();
  }
  template <typename T, typename Describe>
  void list(std::vector<T>& items, std::size_t most, const Describe& describe) {
    // It grows as it is read, so that a few bytes cannot ask for much memory.
    for (auto left = in.number(most); left > 0 && !in.failed(); --left) {
      describe(items.emplace_back());
    }
  }
};

/// Carries a record over to another pack or size.
struct FieldAdapter {
  std::span<const ElementId> ids;  ///< The new id for each old one. Empty if the pack is the same.
  Rect bounds;
  bool inside = true;

  void number(const auto& /*value*/, std::int64_t /*least*/, std::int64_t /*most*/) {}
  void element(ElementId& id) const { id = ids.empty() ? id : ids[id]; }
  void place(Point at) { inside = inside && bounds.contains(at); }
  void text(const std::string& /*line*/, std::size_t /*most_bytes*/) {}
  void list(auto& items, std::size_t /*most*/, const auto& describe) {
    for (auto& item : items) describe(item);
  }
};

/// Adds up the memory that a record points to.
struct FieldMeasurer {
  std::size_t bytes = 0;

  void number(const auto& /*value*/, std::int64_t /*least*/, std::int64_t /*most*/) {}
  void element(ElementId /*id*/) {}
  void place(Point /*at*/) {}
  void text(const std::string& line, std::size_t /*most_bytes*/) { bytes += line.size(); }
  template <typename T>
  void list(const std::vector<T>& items, std::size_t /*most*/, const auto& describe) {
    bytes += items.capacity() * sizeof(T);
    for (const T& item : items) describe(item);
  }
};

/// Shows a whole list to one of the above.
template <typename List, typename Field>
void describe_records(List& records, Field& field) {
  using Record = typename List::value_type;
  field.list(records, Record::kMaxCount, [&](auto& record) { Record::fields(record, field); });
}

template <typename Record>
std::string encode_records(const std::vector<Record>& records) {
  FieldWriter writer;
  describe_records(records, writer);
  return std::move(writer.out);
}

}  // namespace scree::detail
