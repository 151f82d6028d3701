// Players in two tabs do ordinary things at random. Every stroke is one stone in a place of its
// own, so the work in a world is the set of its stones, and none that was not undone may ever be
// lost.
#include <algorithm>
#include <memory>
#include <random>
#include <set>

#include "editor/player.h"
#include "scree/save.h"

namespace scree::editor {
namespace {

using Work = std::set<int>;
constexpr Size kCanvas{16, 9};

Work work_in(const World& world) {
  Work work;
  for (int place = 0; place < kCanvas.width * kCanvas.height; ++place) {
    if (world.element_at({place % kCanvas.width, place / kCanvas.width}) != kEmpty)
      work.insert(place);
  }
  return work;
}

class Household {
 public:
  Household(unsigned seed, bool has_picker) : random_(seed), has_picker_(has_picker) {
    for (auto& tab : tabs_) open_tab(tab);
  }

  void act() {
    std::unique_ptr<Player>& tab = tabs_[below(4) == 0 ? 1 : 0];
    Player& player = *tab;
    machine_.time += 1;
    const int action = below(20);
    if (action < 7) paint(player);
    if (action == 7) save_by(player, "save");
    if (action == 8) save_by(player, below(2) == 0 ? "save" : "save_as");
    if (action == 9) open_a_file(player);
    if (action == 10) player.run("clear");
    if (action == 11) player.run("new_world", "16x9");
    if (action == 12 || action == 13) travel(player, below(4) == 0 ? "redo" : "undo");
    if (action == 14) share(player, *tabs_[below(2)]);
    if (action == 15 || action == 16) reload(tab);
    if (action == 17) open_recent(player);
    if (action == 18) player.frames(4, below(2) == 0 ? 1 : 200);
    if (action == 19) player.run("pause");
    for (const auto& each : tabs_) worked_on_.insert(work_in(each->world()));
  }

  /// Closes the tabs, and looks for everything among the recent worlds. The files need not help.
  void expect_nothing_lost() {
    for (auto& tab : tabs_) tab->leave();
    Player player({.size = kCanvas, .machine = &machine_});
    std::vector<Work> found;
    for (const std::string& card : player.listed(List::kKeptWorlds)) {
      player.run("kept", card);
      for (const std::string& key : player.listed(List::kKeptVersions)) {
        found.push_back(work_in(value_of(open_scene(machine_.store.at(key).data)).world));
      }
    }
    ASSERT_GT(worked_on_.size(), 20);
    for (const Work& work : worked_on_) {
      const auto holds_it = [&](const Work& kept) { return holds(kept, work); };
      EXPECT_TRUE(std::any_of(found.begin(), found.end(), holds_it))
          << testing::PrintToString(work);
    }
  }

 private:
  int below(std::size_t count) { return static_cast<int>(random_() % count); }

  [[nodiscard]] bool holds(const Work& kept, const Work& work) const {
    return std::all_of(work.begin(), work.end(), [&](int stone) {
      return kept.contains(stone) || taken_back_.contains(stone);
    });
  }

  void open_tab(std::unique_ptr<Player>& tab) {
    tab = std::make_unique<Player>(Table{.size = kCanvas, .machine = &machine_});
  }

  void reload(std::unique_ptr<Player>& tab) {
    tab->leave();
    open_tab(tab);
    if (below(4) != 0) tab->run("resume");
  }

  void paint(Player& player) {
    const Point at{strokes_ % kCanvas.width, strokes_ / kCanvas.width};
    ++strokes_;
    player.box("stone", at, at);
  }

  void travel(Player& player, const char* command) {
    const Work before = work_in(player.world());
    player.run(command);
    const Work after = work_in(player.world());
    // Leading into another world takes nothing back.
    if (before.size() != after.size() + 1 ||
        !std::includes(before.begin(), before.end(), after.begin(), after.end()))
      return;
    std::set_difference(before.begin(), before.end(), after.begin(), after.end(),
                        std::inserter(taken_back_, taken_back_.end()));
  }

  void save_by(Player& player, const char* command) {
    player.run(command);
    const Request request = player.asked(Request::Kind::kSave).back();
    std::string location = request.location;
    if (!has_picker_) {
      files_["download " + std::to_string(files_.size())] = request.data;
      return player.editor.saved(request.name, "downloads", request.ticket);
    }
    if (location.empty() || !files_[location].ends_with(request.expected)) {
      if (below(5) == 0) return;
      location = "/" + std::to_string(below(4)) + ".scree";
    } else {
      const Work old = work_in(value_of(open_scene(files_[location])).world);
      EXPECT_TRUE(holds(work_in(player.world()), old)) << "it overwrote another world unasked";
    }
    files_[location] = request.data;
    player.editor.saved(location.substr(1), location, request.ticket);
  }

  void open_a_file(Player& player) {
    if (files_.empty()) return;
    const auto& [location, bytes] = *std::next(files_.begin(), below(files_.size()));
    ASSERT_TRUE(player.editor.open(bytes, "file.scree", has_picker_ ? location : ""));
    player.serve();
  }

  static void share(Player& sender, Player& receiver) {
    sender.run("share");
    ASSERT_TRUE(
        receiver.editor.open(sender.asked(Request::Kind::kShare).back().data, "Shared world"));
    receiver.serve();
  }

  void open_recent(Player& player) {
    player.run("show_recent");
    const Lines cards = player.listed(List::kKeptWorlds);
    if (cards.empty()) return;
    player.run("kept", cards[below(cards.size())]);
    const Lines versions = player.listed(List::kKeptVersions);
    player.run("fetch", versions[below(versions.size())]);
  }

  std::mt19937 random_;
  bool has_picker_;
  Machine machine_;
  std::array<std::unique_ptr<Player>, 2> tabs_;
  std::map<std::string, std::string> files_;
  int strokes_ = 0;
  Work taken_back_;
  std::set<Work> worked_on_;
};

TEST(NoLoss, EveryWorldEverWorkedOnCanStillBeHad) {
  for (unsigned seed = 1; seed <= 60; ++seed) {
    SCOPED_TRACE(seed);
    Household household(seed, seed % 2 == 0);
    // So few that the limit on kept worlds is not reached.
    for (int action = 0; action < 150; ++action) household.act();
    household.expect_nothing_lost();
  }
}

}  // namespace
}  // namespace scree::editor
