// Small worlds as pictures, one letter a cell, so that a test reads as a picture and a claim.
#pragma once

#include <gmock/gmock.h>

#include <map>
#include <ostream>
#include <stdexcept>
#include <string>
#include <vector>

#include "scree/world.h"
#include "support/results.h"

namespace scree::test {

inline const Pack& classic() {
  static const Pack pack = value_of(Pack::load("classic"));
  return pack;
}

inline const Pack& standard() {
  static const Pack pack = value_of(Pack::load("standard"));
  return pack;
}

/// The classic pack with some TOML laid over it.
inline Pack classic_with(const std::string& toml) {
  return value_of(Pack::parse("extends = 'classic'\n" + toml));
}

inline ElementId id_of(const Pack& pack, const std::string& id) {
  if (id == "empty") return kEmpty;
  const auto element = pack.find(id);
  if (!element) throw std::runtime_error("the pack has no " + id);
  return *element;
}

/// Any other letter stands for the element whose whole id it is.
inline const std::map<char, std::string>& legend() {
  static const std::map<char, std::string> letters{
      {'.', "empty"}, {'s', "sand"},  {'w', "water"}, {'#', "stone"}, {'T', "wood"},
      {'f', "fire"},  {'~', "smoke"}, {'e', "ember"}, {'o', "oil"},   {'W', "wall"}};
  return letters;
}

struct Picture {
  std::vector<std::string> rows;
  bool operator==(const Picture&) const = default;

  friend std::ostream& operator<<(std::ostream& out, const Picture& picture) {
    for (const std::string& row : picture.rows) out << "\n  " << row;
    return out << '\n';
  }
};

struct Setting {
  Pack pack = classic();
  std::uint64_t seed = 1;
};

inline World empty_world(Size size, const Setting& setting = {}) {
  World world = value_of(World::create(setting.pack, {.size = size, .seed = setting.seed}));
  world.set_execution({.threads = 1});
  return world;
}

inline World draw(const std::vector<std::string>& rows, const Setting& setting = {}) {
  const Size size{static_cast<int>(rows.at(0).size()), static_cast<int>(rows.size())};
  World world = empty_world(size, setting);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const char letter = rows[y].at(x);
      if (letter == '.') continue;
      const auto known = legend().find(letter);
      const std::string id = known != legend().end() ? known->second : std::string(1, letter);
      world.paint({x, y}, {id_of(setting.pack, id)});
    }
  }
  return world;
}

inline char letter_of(const Pack& pack, ElementId element) {
  if (element == kEmpty) return '.';
  const std::string& id = pack.info(element).id;
  for (const auto& [letter, known] : legend()) {
    if (known == id) return letter;
  }
  return id.size() == 1 ? id[0] : '?';
}

/// Of a `World`, or of the reference's sandbox.
template <typename Simulation>
Picture picture(const Simulation& world) {
  Picture result;
  const Size size = world.size();
  for (int y = 0; y < size.height; ++y) {
    std::string& row = result.rows.emplace_back();
    for (int x = 0; x < size.width; ++x) row += letter_of(world.pack(), world.element_at({x, y}));
  }
  return result;
}

inline testing::Matcher<Picture> Shows(std::vector<std::string> rows) {
  return testing::Eq(Picture{std::move(rows)});
}

}  // namespace scree::test
