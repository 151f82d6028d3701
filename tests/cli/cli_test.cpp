// What the command line does.
#include <poll.h>

#include <csignal>

#include "cli/program.h"
#include "io/native/link.h"

namespace scree::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

void stop(pid_t child) {
  kill(child, SIGKILL);
  waitpid(child, nullptr, 0);
}

TEST_F(Program, ReportsARunAsJson) {
  const json run = report({"run", "cup.toml", "--steps", "5", "--probe", "2,2", "--probe=0,0"});
  EXPECT_EQ(run["size"], json({5, 4}));
  EXPECT_EQ(run["steps"], 5);
  EXPECT_THAT(run["hash"].get<std::string>(), testing::MatchesRegex("[0-9a-f]{16}"));
  EXPECT_EQ(run["at_rest"], true);
  EXPECT_TRUE(run["ms_per_step"].is_number());
  EXPECT_EQ(run["counts"], json({{"sand", 1}, {"stone", 5}}));
  EXPECT_EQ(run["probes"], json::parse(R"([
      {"x": 2, "y": 2, "element": "sand", "temperature": 20, "velocity": [0, 0], "pressure": 101.3},
      {"x": 0, "y": 0, "element": "empty", "temperature": 20, "velocity": [0, 0], "pressure": 101.3}])"));
  EXPECT_EQ(run["dissolved"], json::object());
  EXPECT_EQ(err(), "");
}

TEST_F(Program, ReportsTheLiquidsInForceAndAProbesVelocity) {
  folder_.write("jet.toml", R"(pack.elements.water = { movement = "liquid", flows = true }
world.liquids = "quick"
fill = [{ element = "water", rect = [1, 1, 1, 1], velocity = [2, -1.5] }])");
  const json quick = report({"run", "jet.toml", "--steps=0", "--probe=1,1", "-o", "jet.scree"});
  EXPECT_EQ(quick["liquids"], "quick");
  EXPECT_EQ(quick["probes"][0]["velocity"], json({2, -1.5}));
  EXPECT_EQ(report({"run", "jet.scree", "--steps=0"})["liquids"], "quick");
  for (const char* file : {"jet.toml", "jet.scree"}) {
    EXPECT_EQ(report({"run", file, "--steps=0", "--liquids", "flowing"})["liquids"], "flowing");
    EXPECT_EQ(err(), "");
  }
  EXPECT_EQ(scree({"run", "jet.toml", "--steps=0", "--probe=1,1", "-o", "jet.png"}), 0);
  EXPECT_THAT(out(), HasSubstr("water, 20.0 °C, velocity 2.00,-1.50"));
  EXPECT_EQ(report({"run", "jet.png", "--steps=0", "--liquids=quick"})["liquids"], "quick");
}

TEST_F(Program, SaysWhenItCannotFollowTheLiquidsAskedFor) {
  EXPECT_EQ(scree({"run", "cup.toml", "--liquids", "fast"}), 2);
  EXPECT_THAT(err(), HasSubstr(R"(--liquids takes flowing or quick, not "fast")"));
  EXPECT_EQ(scree({"run", "cup.toml", "--liquids", "flowing"}), 0);
  EXPECT_THAT(err(), HasSubstr("warning: --liquids has no effect"));
  EXPECT_EQ(scree({"bench", "mix", "--size=32x32", "--steps=1", "--liquids=flowing"}), 0);
  EXPECT_THAT(out(), HasSubstr("classic, flowing liquids, 32x32"));
  EXPECT_THAT(err(), HasSubstr("warning: --liquids has no effect"));
}

TEST_F(Program, SolidsFallOrStayAsTheFlagOrElseTheFileHasIt) {
  folder_.write("drop.toml", R"(size = [20, 20]
fill = [{ element = "iron", rect = [2, 2, 3, 3], loose = true },
        { element = "wood", rect = [12, 2, 3, 3] }])");
  const json fallen = report({"run", "drop.toml", "--probe=3,19", "--probe=13,3"});
  EXPECT_EQ(fallen["solids"], "fall");
  EXPECT_EQ(fallen["probes"][0]["element"], "iron");
  EXPECT_FALSE(fallen["probes"][0].contains("pin"));
  EXPECT_EQ(fallen["probes"][1]["pin"], "pin");
  const json still =
      report({"run", "drop.toml", "--solids=stay", "--probe=3,3", "-o", "a.scree", "-o", "a.png"});
  EXPECT_EQ(still["probes"][0]["element"], "iron");
  for (const char* file : {"a.scree", "a.png"}) {
    EXPECT_EQ(report({"run", file, "--steps=0"})["solids"], "stay");
    EXPECT_EQ(report({"run", file, "--steps=0", "--solids=fall"})["solids"], "fall");
  }
  EXPECT_EQ(scree({"run", "cup.toml", "--solids=float"}), 2);
  EXPECT_THAT(err(), HasSubstr(R"(--solids takes fall or stay, not "float")"));
  EXPECT_EQ(scree({"run", "cup.toml", "--solids=fall"}), 0);
  EXPECT_THAT(err(), HasSubstr("warning: --solids has no effect"));
}

TEST_F(Program, ASaveWithAPieceInMidFallGoesOnAtAnotherSize) {
  folder_.write("drop.toml", R"(size = [40, 40]
fill = [{ element = "iron", rect = [10, 2, 20, 4], loose = true }])");
  ASSERT_EQ(scree({"run", "drop.toml", "--steps=5", "-o", "a.scree"}), 0);
  for (const auto& [size, floor, iron] : {std::tuple{"--size=20x30", "--probe=15,29", 40},
                                          {"--size=60x70", "--probe=15,69", 80},
                                          {"--size=8x8", "--probe=0,0", 0}}) {
    const json landed = report({"run", "a.scree", size, floor, "--until-rest"});
    EXPECT_EQ(landed["at_rest"], true) << size;
    EXPECT_EQ(landed["counts"].value("iron", 0), iron) << size;
    EXPECT_EQ(landed["probes"][0]["element"], iron > 0 ? "iron" : "empty") << size;
  }
}

TEST_F(Program, TheTimeOfDayComesFromTheFlagThenTheFileAndIsSaved) {
  folder_.write("night.toml", "size = [16, 16]\nworld.time_of_day = 'night'");
  EXPECT_EQ(report({"run", "cup.toml"})["time_of_day"], "dusk");
  EXPECT_EQ(report({"run", "night.toml"})["time_of_day"], "night");
  ASSERT_EQ(scree({"run", "night.toml", "--time-of-day=day", "-o", "a.scree"}), 0);
  EXPECT_EQ(report({"run", "a.scree"})["time_of_day"], "day");
  EXPECT_EQ(scree({"run", "cup.toml", "--time-of-day=noon"}), 2);
  EXPECT_THAT(err(), HasSubstr(R"(not "noon")"));
  folder_.write("noon.toml", "world.time_of_day = 'noon'");
  EXPECT_NE(scree({"run", "noon.toml"}), 0);
  EXPECT_THAT(err(), AllOf(HasSubstr("noon.toml:1"), HasSubstr("dusk")));
}

TEST_F(Program, StopsEarlyAtRest) {
  const json run = report({"run", "cup.toml", "--until-rest", "--steps", "1000"});
  EXPECT_THAT(run["steps"].get<int>(), AllOf(testing::Ge(2), testing::Le(5)));
  EXPECT_EQ(run["at_rest"], true);
  EXPECT_EQ(report({"run", "cup.toml", "--until-rest", "--steps", "1"})["at_rest"], false);
}

TEST_F(Program, GivesOneHashForASeedHoweverItIsComputed) {
  const auto hash = [&](const std::string& flag) {
    return report({"run", "mix", "--size", "300x40", "--steps", "30", flag})["hash"];
  };
  const json plain = hash("--seed=1");
  EXPECT_EQ(hash("--simd=off"), plain);
  EXPECT_EQ(hash("--threads=1"), plain);
  EXPECT_NE(hash("--seed=2"), plain);
  EXPECT_EQ(hash("--seed=010"), hash("--seed=10"));
}

TEST_F(Program, GoesOnFromASaveOrALinkAsIfItHadNeverStopped) {
  const json whole = report({"run", "welcome", "--steps", "40"});
  report({"run", "welcome", "--steps", "15", "-o", "my wörld.SCREE"});
  std::filesystem::rename(folder_.path("my wörld.SCREE"), folder_.path("misnamed.toml"));
  EXPECT_EQ(report({"run", "misnamed.toml", "--steps", "25"})["hash"], whole["hash"]);
  const std::string link = value_of(io::link_fragment(folder_.read("misnamed.toml")));
  EXPECT_EQ(report({"run", link, "--steps", "25"})["hash"], whole["hash"]);
  folder_.write("note.txt", "Look:\r\n<#world%3D" + link.substr(link.find('=') + 1) + ">.\r\n");
  EXPECT_EQ(report({"run", "note.txt", "--steps", "25"})["hash"], whole["hash"]);
}

TEST_F(Program, WritesEachOutputByItsExtension) {
  ASSERT_EQ(scree({"run", "-o", "a.toml", "cup.toml", "-o", "a.png", "-o", "a.gif", "--scale", "3",
                   "--steps", "9"}),
            0);
  EXPECT_THAT(folder_.read("a.toml"), HasSubstr("'''\n.....\n.....\n.SsS.\n.SSS.\n'''"));
  EXPECT_EQ(folder_.read("a.png").substr(12, 12), std::string("IHDR\0\0\0\x0F\0\0\0\x0C", 12));
  EXPECT_THAT(folder_.read("a.gif"), StartsWith(std::string("GIF89a\x0F\0\x0C\0", 10)));
}

/// The leftmost place where `part` lies in `whole`, or -1.
int left_of(const Image& part, const Image& whole) {
  const auto [width, height] = part.size;
  for (int x = 0; x + width <= whole.size.width; ++x) {
    for (int top = 0; top + height <= whole.size.height; ++top) {
      const auto same_row = [&](std::ptrdiff_t y) {
        const auto row = part.pixels.begin() + y * part.size.width;
        return std::equal(row, row + part.size.width,
                          whole.pixels.begin() + (top + y) * whole.size.width + x);
      };
      int y = 0;
      while (y < height && same_row(y)) ++y;
      if (y == height) return x;
    }
  }
  return -1;
}

TEST_F(Program, FilmsTheChosenStepsFromLeftToRight) {
  const json run = report({"run", "cup.toml", "--film", "2, 0", "--film=1,2", "-o", "strip.png",
                           "-o", "end.scree", "--scale", "3", "--view", "flat"});
  EXPECT_EQ(run["steps"], 2);
  EXPECT_EQ(report({"run", "end.scree", "--steps", "0"})["hash"], run["hash"]);
  int left = -1;
  for (const char* step : {"0", "1", "2"}) {
    report(
        {"run", "cup.toml", "--steps", step, "-o", "frame.png", "--scale", "3", "--view", "flat"});
    const int before = std::exchange(left, left_of(image("frame.png"), image("strip.png")));
    EXPECT_GT(left, before) << "step " << step;
  }
  EXPECT_GT(left, image("strip.png").size.width / 2) << "a repeated step is shown once";
}

TEST_F(Program, NumbersAFilmsFramesByTheStepsOfThisRun) {
  report({"run", "cup.toml", "--steps", "50", "-o", "late.scree"});
  report({"run", "late.scree", "--film", "17", "-o", "strip.png"});
  const Image strip = image("strip.png");
  std::string number;
  for (int y = 4; y < 18; y += 2) {
    for (int x = 4; x < 26; x += 2)
      number += strip.pixels.at(y * strip.size.width + x) == 0xFF000000 ? '#' : '.';
    number += '\n';
  }
  EXPECT_EQ(number,
            "..#...#####\n"
            ".##.......#\n"
            "#.#......#.\n"
            "..#......#.\n"
            "..#.....#..\n"
            "..#.....#..\n"
            "#####...#..\n");
}

TEST_F(Program, FilmsTheSameWhereverTheRunEnds) {
  const auto steps_with = [&](const std::string& option, const std::string& file) {
    return report({"run", "cup.toml", "--film", "1,40", option, "-o", file})["steps"];
  };
  EXPECT_EQ(steps_with("--steps=60", "long.png"), 60);
  EXPECT_LT(steps_with("--until-rest", "short.png"), 10);
  EXPECT_TRUE(folder_.read("long.png") == folder_.read("short.png"));
}

TEST_F(Program, ImportsAnotherGamesSaveWhateverItIsCalled) {
  folder_.write("hut.toml", R"({"saveConfig": {"border": 0},
      "pixelMap": [[{"element": "rock"}, {"element": "gizmo"}]]})");
  const json result = report({"run", "hut.toml", "--steps", "0"});
  EXPECT_EQ(result["counts"], (json{{"gravel", 1}, {"stand_in_gizmo", 1}}));
  EXPECT_EQ(result["import"]["source_counts"], (json{{"rock", 1}, {"gizmo", 1}}));
  EXPECT_EQ(result["import"]["unmapped"], (json{{"gizmo", 1}}));
  EXPECT_EQ(scree({"run", "hut.toml"}), 0);
  EXPECT_THAT(out(), AllOf(HasSubstr("will not run"), HasSubstr(" 1 gizmo\n")));
}

TEST_F(Program, MakesAWorldOfAPicture) {
  const json cup = report({"run", "cup.toml", "--steps", "0", "--view", "flat", "-o", "cup.png"});
  const json nearest = report({"run", "cup.png", "--steps", "0", "--pack", "classic"});
  EXPECT_EQ(nearest["counts"], cup["counts"]);
  EXPECT_FALSE(nearest.contains("import"));
  EXPECT_EQ(report({"run", "cup.png", "--picture", "Wood"})["counts"], (json{{"wood", 20}}));
  EXPECT_EQ(scree({"run", "cup.png", "--picture", "wod"}), 1);
  EXPECT_THAT(err(), HasSubstr("\"wood\"?"));
  EXPECT_EQ(scree({"run", "cup.toml", "--picture", "wood"}), 1);
  EXPECT_THAT(err(), HasSubstr("cup.toml: this is not a PNG or a JPEG"));
}

TEST_F(Program, ListsAndUsesAPackOfOnesOwn) {
  folder_.write("oil.toml", "extends = 'classic'\n[elements.oil]\nflammability = 0.25");
  const json elements = report({"elements", "--pack", "oil.toml"});
  ASSERT_EQ(elements.size(), 8);
  EXPECT_EQ(elements[0]["id"], "sand");
  EXPECT_EQ(elements[7]["flammability"], 0.25);
  EXPECT_EQ(scree({"elements", "OIL", "--pack", "oil.toml"}), 0);
  EXPECT_THAT(out(), HasSubstr("when fire touches it (25% a step)"));
  folder_.write("slick.toml", "legend.o = 'oil'\nmap = 'oo'");
  EXPECT_EQ(report({"--pack", "oil.toml", "run", "slick.toml"})["counts"]["oil"], 2);
}

TEST_F(Program, ChecksEveryFileAndOnlyWarnsOfAnIdleRule) {
  folder_.write("idle.toml", "extends = 'classic'\n[elements.a]\nemits = 'fire'");
  folder_.write("bad.toml", "[elements.a]\ndensty = 1");
  EXPECT_EQ(scree({"check", "idle.toml", "cup.toml"}), 0);
  EXPECT_THAT(err(), StartsWith("idle.toml:3: warning: "));
  EXPECT_EQ(scree({"check", "bad.toml", "absent.toml", "cup.toml"}), 1);
  EXPECT_THAT(err(),
              AllOf(StartsWith("bad.toml:2: unknown key"), HasSubstr("absent.toml: cannot")));
  EXPECT_EQ(out(), "cup.toml: ok, a world of 5x4\n");
}

TEST_F(Program, WarnsOfASlipInASceneWhenItChecksOrRunsIt) {
  folder_.write("slip.toml", "size = [4, 4]\n[[fill]]\nelement = 'sand'\nchance = 0");
  for (const std::string command : {"check", "run"}) {
    EXPECT_EQ(scree({command, "slip.toml"}), 0);
    EXPECT_THAT(err(), StartsWith("slip.toml:4: warning: this fill draws nothing"));
  }
}

TEST_F(Program, ListsNoHiddenElementAndFindsOneByAnotherName) {
  EXPECT_EQ(scree({"elements"}), 0);
  EXPECT_THAT(out(), AllOf(HasSubstr("\nlamp "), testing::Not(HasSubstr("lamp_on"))));
  EXPECT_EQ(report({"elements", "Salt Water"})[0]["id"], "brine");
}

TEST_F(Program, TellsBadInputFromBadUsage) {
  struct Case {
    std::vector<std::string> words;
    int status;
    std::string cause;
  };
  std::string many_steps = "0";
  for (int step = 1; step <= 64; ++step) many_steps += ',' + std::to_string(step);
  const std::vector<Case> cases{
      {{"run", "absent.toml"}, 1, "absent.toml: cannot read the file: No such file"},
      {{"run", "sand-rian"}, 1, R"(did you mean "sand-rain"?)"},
      {{"run", "."}, 1, "Is a directory"},
      {{"run", "mix", "--size", "99999x99999"}, 1, "beyond the limits"},
      {{"run", "mix", "--pack", "clasic"}, 1, R"(did you mean "classic"?)"},
      {{"run", "cup.toml", "--probe", "5,0"}, 1, "outside the world"},
      {{"run", "mix", "--steps", "9999999999", "-o", "no/a.png"}, 1, "folder does not exist"},
      {{"run", "mix", "--scale", "1000", "-o", "a.gif"}, 1, "beyond the limits"},
      {{"elements", "snad"}, 1, R"(did you mean "sand"?)"},
      {{"run"}, 2, "WORLD is required"},
      {{"rnu", "mix"}, 2, R"(did you mean "run"?)"},
      {{"run", "mix", "--stpes", "1"}, 2, R"(did you mean "--steps"?)"},
      {{"run", "mix", "extra"}, 2, "unexpected argument"},
      {{"run", "mix", "--steps", "-1"}, 2, "--steps takes a whole number"},
      {{"run", "mix", "--size", "big"}, 2, "such as 320x180"},
      {{"run", "mix", "--simd", "maybe"}, 2, "auto or off"},
      {{"run", "mix", "-o", "a.bmp"}, 2, ".toml, .scree, .png, .gif or .csv"},
      {{"run", "mix", "--film", "1,2"}, 2, "--film needs a PNG"},
      {{"run", "mix", "--film", "1,2", "-o", "a.gif"}, 2, "--film needs a PNG"},
      {{"run", "mix", "--film", "1,", "2", "-o", "a.png"}, 2, "such as 10,40,100"},
      {{"run", "mix", "--film", "1,-2", "-o", "a.png"}, 2, "such as 10,40,100"},
      {{"run", "mix", "--film", "", "-o", "a.png"}, 2, "such as 10,40,100"},
      {{"run", "mix", "--film", "9", "--steps", "8", "-o", "a.png"}, 2, "ends the run at 8"},
      {{"run", "mix", "--film", many_steps, "-o", "a.png"}, 2, "up to 64 steps, not 65"},
      {{"run", "mix", "--film", "1,9999999999", "--scale", "60", "-o", "a.png"},
       1,
       "smaller --scale"},
  };
  for (const Case& each : cases) {
    EXPECT_EQ(scree(each.words), each.status) << each.cause;
    EXPECT_THAT(err(), HasSubstr(each.cause));
    EXPECT_EQ(out(), "");
  }
}

TEST_F(Program, HasHelpWithExamplesAndAVersion) {
  EXPECT_EQ(scree({"--help"}), 0);
  EXPECT_THAT(out(), AllOf(HasSubstr("Examples:"), HasSubstr("scree run dam-break")));
  EXPECT_EQ(scree({"run", "--help"}), 0);
  EXPECT_THAT(out(), HasSubstr("--until-rest"));
  EXPECT_EQ(scree({"--version"}), 0);
  EXPECT_THAT(out(), testing::MatchesRegex("scree [0-9.]+\n"));
}

TEST_F(Program, KeepsControlCharactersOffTheTerminal) {
  folder_.write("\x1B[2J.toml", R"(title = "{} %n \u001b]0;x\u0007")");
  EXPECT_EQ(scree({"check", "\x1B[2J.toml", "\x1B[H.toml"}), 1);
  EXPECT_THAT(out(), HasSubstr("{} %n"));
  EXPECT_THAT(out() + err(), AllOf(Not(HasSubstr("\x1B")), Not(HasSubstr("\a"))));
}

TEST_F(Program, ShowsProgressInATerminal) {
  pollfd terminal{.fd = posix_openpt(O_RDWR | O_NOCTTY), .events = POLLIN, .revents = 0};
  if (terminal.fd < 0) GTEST_SKIP() << "this system has no pseudo-terminals";
  ASSERT_TRUE(grantpt(terminal.fd) == 0 && unlockpt(terminal.fd) == 0);
  const pid_t child = start({"run", "cup.toml", "--steps", "9999999999999"}, ptsname(terminal.fd));
  std::string shown;
  char c = 0;
  while (!shown.ends_with("left") && poll(&terminal, 1, 60'000) == 1 &&
         read(terminal.fd, &c, 1) == 1) {
    shown += c;
  }
  stop(child);
  close(terminal.fd);
  EXPECT_THAT(shown, AllOf(StartsWith("\r[."), HasSubstr(" of 9999999999999")));
}

TEST_F(Program, KilledWhileSavingLeavesAWholeFile) {
  const std::vector<std::string> run{"run", "mix", "--steps", "0", "--pack", "classic"};
  std::vector<std::string> saving = run;
  for (int i = 0; i < 500; ++i) saving.insert(saving.end(), {"-o", "a.scree"});
  const json hash = report(run)["hash"];
  for (int trial = 0; trial < 6; ++trial) {
    std::filesystem::remove(folder_.path("a.scree"));
    const pid_t child = start(saving);
    // Once the first save is there, the program does nothing but write over it.
    bool running = true;
    while (running && !std::filesystem::exists(folder_.path("a.scree"))) {
      usleep(200);
      running = waitpid(child, nullptr, WNOHANG) == 0;
    }
    usleep(700 * trial);
    if (running) stop(child);
    EXPECT_EQ(report({"run", "a.scree", "--steps", "0"})["hash"], hash);
  }
}

/// A whole TOML example in the manual starts with a comment that gives its file name.
TEST_F(Program, AcceptsTheExamplesInTheManualWithoutAWarning) {
  std::vector<std::string> words{"check"};
  for (const char* page : {"/docs/packs.md", "/docs/scenes.md"}) {
    const std::string text = contents(SCREE_SOURCE + std::string(page));
    const std::string opening = "```toml\n# ";
    for (std::size_t at = text.find(opening); at != text.npos; at = text.find(opening, at)) {
      at += opening.size();
      words.push_back(text.substr(at, text.find('\n', at) - at));
      folder_.write(words.back(), '#' + text.substr(at, text.find("```", at) - at));
    }
  }
  ASSERT_GT(words.size(), 4);
  EXPECT_EQ(scree(words), 0);
  EXPECT_EQ(err(), "");
}

TEST_F(Program, LogsARowForEachProbe) {
  ASSERT_EQ(scree({"run", "cup.toml", "--steps", "6", "--every", "6", "--probe", "2,0", "--probe",
                   "2,2", "-o", "log.csv"}),
            0);
  EXPECT_THAT(folder_.read("log.csv"),
              testing::MatchesRegex("step,seconds,x,y,element,temperature,[a-z_,]*\n"
                                    "0,0,2,0,sand,20,[^\n]*\n0,0,2,2,empty,20,[^\n]*\n"
                                    "6,0.1,2,0,empty,20,[^\n]*\n6,0.1,2,2,sand,20,[^\n]*\n"));
  EXPECT_EQ(scree({"run", "cup.toml", "-o", "log.csv"}), 1);
  EXPECT_THAT(err(), HasSubstr("--probe"));
}

}  // namespace
}  // namespace scree::test
