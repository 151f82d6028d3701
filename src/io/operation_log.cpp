// Each operation is its place in `OperationVariant`, then its members in order. A checksum ends the
// log.
#include "io/operation_log.h"

#include <algorithm>
#include <cstring>
#include <limits>
#include <tuple>
#include <type_traits>

#include "base/bytes.h"
#include "base/catalogue.h"
#include "io/save/save_file.h"
#include "pack/tables.h"
#include "scree/save.h"

namespace scree::io {
namespace {

template <typename T, typename... Kinds>
constexpr bool kIsOneOf = (std::is_same_v<std::remove_const_t<T>, Kinds> || ...);

/// A binding must name every member, so one that is added cannot be left out of the log.
template <typename T>
auto members_of(T& value) {
  if constexpr (kIsOneOf<T, op::Step, op::Settle, op::Steer>) {
    auto& [a] = value;
    return std::tie(a);
  } else if constexpr (kIsOneOf<T, Color, op::SetDissolved, op::PushBody, Stamp::Solute>) {
    auto& [a, b, c] = value;
    return std::tie(a, b, c);
  } else if constexpr (kIsOneOf<T, Rect, op::Flood, op::Adjust>) {
    auto& [a, b, c, d] = value;
    return std::tie(a, b, c, d);
  } else if constexpr (kIsOneOf<T, Paint>) {
    auto& [a, b, c, d, e] = value;
    return std::tie(a, b, c, d, e);
  } else if constexpr (kIsOneOf<T, Stamp::Grain>) {
    auto& [a, b, c, d, e, f, g] = value;
    return std::tie(a, b, c, d, e, f, g);
  } else if constexpr (kIsOneOf<T, Ink>) {
    auto& [a, b, c, d, e, f, g, h, i, j] = value;
    return std::tie(a, b, c, d, e, f, g, h, i, j);
  } else {
    auto& [a, b] = value;
    return std::tie(a, b);
  }
}

struct LogWriter {
  std::string out;

  template <typename T>
  void put(const T& value) {
    if constexpr (std::is_floating_point_v<T>) {
      std::uint64_t bits = 0;
      std::memcpy(&bits, &value, sizeof bits);
      put_fixed(out, bits);
    } else if constexpr (std::is_enum_v<T> || std::is_same_v<T, bool>) {
      put_number(out, static_cast<std::uint64_t>(value));
    } else if constexpr (std::is_integral_v<T>) {
      put_number(out, static_cast<std::make_unsigned_t<T>>(value));
    } else {
      std::apply([&](const auto&... members) { (put(members), ...); }, members_of(value));
    }
  }
  template <typename T>
  void put(const std::optional<T>& value) {
    put_number(out, value ? 1 : 0);
    if (value) put(*value);
  }
  template <typename T>
  void put(const std::vector<T>& values) {
    put_number(out, values.size());
    for (const T& value : values) put(value);
  }
  void put(const std::string& text) { put_string(out, text); }
  void put(const Pack& pack) { put_string(out, pack.tables().source); }
  void put(const op::Restore& restore) { put_string(out, SaveWriter(restore.snapshot).finish()); }
  void put(const std::shared_ptr<const Stamp>& stamp) {
    put(stamp->pack);
    put(stamp->size);
    put(stamp->grains);
    put(stamp->solutes);
  }
};

struct LogReader {
  ByteReader in;

  template <typename T>
  void get(T& value) {
    if constexpr (std::is_floating_point_v<T>) {
      const std::uint64_t bits = in.fixed();
      std::memcpy(&value, &bits, sizeof bits);
    } else if constexpr (std::is_integral_v<T>) {
      value = static_cast<T>(in.number(std::numeric_limits<std::make_unsigned_t<T>>::max()));
    } else {
      std::apply([&](auto&... members) { (get(members), ...); }, members_of(value));
    }
  }
  template <typename T>
  void get(std::optional<T>& value) {
    if (in.number(1) != 0) get(value.emplace());
  }
  template <typename T>
  void get(std::vector<T>& values) {
    for (auto left = in.number(); left > 0 && !in.failed(); --left) get(values.emplace_back());
  }
  void get(std::string& text) { text = in.string(); }
  void get(Ink::Kind& kind) {
    kind = static_cast<Ink::Kind>(in.number(static_cast<int>(Ink::Kind::kWind)));
  }
  void get(Pin& pin) { pin = static_cast<Pin>(in.number(static_cast<int>(Pin::kAxle))); }
  void get(op::Grab::Phase& phase) {
    phase =
        static_cast<op::Grab::Phase>(in.number(static_cast<int>(op::Grab::Phase::kSteadyPaint)));
  }
  void get(bool& flag) { flag = in.number(1) != 0; }
  void get(std::shared_ptr<const Stamp>& shared) {
    Result<Pack> pack = Pack::parse(in.string());
    if (!pack) return in.fail();
    Stamp stamp{*std::move(pack)};
    get(stamp.size);
    get(stamp.grains);
    get(stamp.solutes);
    const auto known = [&](const Stamp::Grain& grain) {
      return grain.element < stamp.pack.size() && grain.facing < detail::kFacings;
    };
    if (!check_world_size(stamp.size) ||
        stamp.grains.size() != static_cast<std::size_t>(stamp.size.width) * stamp.size.height ||
        !std::all_of(stamp.grains.begin(), stamp.grains.end(), known)) {
      return in.fail();
    }
    shared = std::make_shared<const Stamp>(std::move(stamp));
  }

  template <typename T>
  std::optional<Operation> operation(std::in_place_type_t<T> /*kind*/) {
    T value{};
    get(value);
    return value;
  }
  std::optional<Operation> operation(std::in_place_type_t<op::SetPack> /*kind*/) {
    Result<Pack> pack = Pack::parse(in.string());
    if (!pack) return {};
    op::SetPack change{*std::move(pack)};
    get(change.renamed);
    return change;
  }
  std::optional<Operation> operation(std::in_place_type_t<op::Restore> /*kind*/) {
    const Result<Scene> scene = read_save(in.string(), {});
    if (!scene) return {};
    return op::Restore{scene->world.snapshot()};
  }

  template <std::size_t kFrom = 0>
  std::optional<Operation> operation_numbered(std::uint64_t number) {
    if constexpr (kFrom == std::variant_size_v<OperationVariant>) {
      return {};
    } else {
      using Kind = std::variant_alternative_t<kFrom, OperationVariant>;
      return number == kFrom ? operation(std::in_place_type<Kind>)
                             : operation_numbered<kFrom + 1>(number);
    }
  }
};

}  // namespace

std::string write_operations(std::span<const Operation> operations) {
  LogWriter writer;
  for (const Operation& operation : operations) {
    writer.put(operation.index());
    operation.visit([&](const auto& own) { writer.put(own); });
  }
  append_checksum(writer.out);
  return std::move(writer.out);
}

Result<std::vector<Operation>> read_operations(std::string_view bytes, std::int64_t most_steps) {
  const std::optional<std::string_view> content = without_checksum(bytes);
  if (!content) return Error{tr("the log is cut short or damaged: its checksum does not match")};
  LogReader reader{ByteReader(*content)};
  std::int64_t steps = 0;
  std::vector<Operation> operations;
  while (reader.in.remaining() > 0) {
    std::optional<Operation> operation = reader.operation_numbered(reader.in.number());
    if (!operation || reader.in.failed()) {
      return Error{tr("the log is damaged at operation {number}", operations.size() + 1)};
    }
    if (const auto* step = std::get_if<op::Step>(&*operation)) steps += std::max(step->count, 0);
    if (steps > most_steps) {
      return Error{tr_plural("the log is longer than the limit of {count} step",
                             "the log is longer than the limit of {count} steps", most_steps)};
    }
    operations.push_back(*std::move(operation));
  }
  return operations;
}

}  // namespace scree::io
