// The state that does not lie on the grid: lists of records, of any length up to their limits.
// record_fields.h shows how a record describes itself.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <memory>
#include <string_view>
#include <tuple>
#include <vector>

#include "grid/records/charge.h"
#include "grid/records/doorway.h"
#include "grid/records/lesson.h"
#include "grid/records/piece.h"
#include "grid/records/ray.h"
#include "grid/records/record_fields.h"
#include "grid/records/sign.h"
#include "grid/records/space.h"

namespace scree::detail {

/// One type's list. It is replaced rather than changed, so copies share it, on any thread.
template <typename Record>
class RecordList {
 public:
  static constexpr std::string_view kName = Record::kListName;

  bool operator==(const RecordList&) const = default;
  [[nodiscard]] std::span<const Record> get() const {
    return records_ ? std::span<const Record>(*records_) : std::span<const Record>();
  }
  void set(std::vector<Record> records) {
    assert(records.size() <= Record::kMaxCount);
    records_ =
        records.empty() ? nullptr : std::make_shared<std::vector<Record>>(std::move(records));
  }

  [[nodiscard]] std::string encode() const { return encode_records(*records_); }
  [[nodiscard]] bool decode(FieldReader reader) {
    std::vector<Record> records;
    describe_records(records, reader);
    if (reader.in.failed() || reader.in.remaining() > 0) return false;
    set(std::move(records));
    return true;
  }

  void adapt(std::span<const ElementId> ids, Rect bounds) {
    std::vector<Record> kept;
    for (Record record : get()) {
      FieldAdapter adapter{ids, bounds};
      Record::fields(record, adapter);
      if (adapter.inside) kept.push_back(std::move(record));
    }
    set(std::move(kept));
  }

  [[nodiscard]] std::size_t memory() const {
    FieldMeasurer measurer;
    if (records_) describe_records(*records_, measurer);
    return measurer.bytes;
  }

 private:
  std::shared_ptr<const std::vector<Record>> records_;  ///< Null if there are none.
};

/// A list for each of some types of record. Two are equal if they share all their lists.
template <typename... Types>
class RecordLists {
 public:
  static constexpr std::array<std::string_view, sizeof...(Types)> kNames{Types::kListName...};

  bool operator==(const RecordLists&) const = default;

  template <typename Record>
  [[nodiscard]] std::span<const Record> get() const {
    return std::get<RecordList<Record>>(lists_).get();
  }
  /// The records must keep the limits that they state, or the world's save will not open.
  template <typename Record>
  void set(std::vector<Record> records) {
    std::get<RecordList<Record>>(lists_).set(std::move(records));
  }

  [[nodiscard]] static bool has_list(std::string_view name) {
    return std::find(kNames.begin(), kNames.end(), name) != kNames.end();
  }

  /// Calls `visit(name, bytes)` for each list that is not empty. Only those are hashed and saved,
  /// so a new list changes nothing for a world that has no use for it.
  template <typename Visit>
  void for_each_encoded(Visit visit) const {
    for_each(lists_, [&](const auto& list) {
      if (!list.get().empty()) visit(list.kName, list.encode());
    });
  }

  /// Replaces a list, for a world of this size and pack. False, with nothing changed, if there is
  /// none of that name or the bytes break its limits.
  [[nodiscard]] bool decode(std::string_view name, std::string_view bytes, Size world,
                            const Pack& pack) {
    bool decoded = false;
    for_each(lists_, [&](auto& list) {
      if (list.kName == name) decoded = list.decode({ByteReader(bytes), world, pack.size()});
    });
    return decoded;
  }

  /// Gives each element its new id, unless `ids` is empty, and drops what lies outside `bounds`.
  void adapt(std::span<const ElementId> ids, Rect bounds) {
    for_each(lists_, [&](auto& list) { list.adapt(ids, bounds); });
  }

  /// The memory of the lists that it does not share with `other`.
  [[nodiscard]] std::size_t bytes_beyond(const RecordLists& other = {}) const {
    std::size_t bytes = 0;
    for_each(lists_, [&]<typename List>(const List& list) {
      if (list != std::get<List>(other.lists_)) bytes += list.memory();
    });
    return bytes;
  }

 private:
  template <typename Lists, typename Visit>
  static void for_each([[maybe_unused]] Lists& lists, [[maybe_unused]] const Visit& visit) {
    (visit(std::get<RecordList<Types>>(lists)), ...);
  }

  std::tuple<RecordList<Types>...> lists_;
};

/// The table: every type of record that a world holds. Hashes and saves take them in this order.
using Records = RecordLists<
#ifdef SCREE_TEST_RECORDS
    SCREE_TEST_RECORDS,
#endif
    Piece, Toss, Grip, Space, Ray, Doorway, Sign, Arrow, Instrument, Lesson, Charge>;

}  // namespace scree::detail
