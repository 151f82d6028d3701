// The only file that includes CLI11.
#include "arguments.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <array>
#include <charconv>

#include "base/languages.h"
#include "base/suggestion.h"
#include "base/text.h"
#include "film.h"
#include "platform/disk.h"
#include "scree/scene.h"
#include "terminal.h"

namespace scree::cli {
namespace {

/// In the order of `Command`.
constexpr std::array<std::string_view, 6> kCommands{"play",     "run",    "bench",
                                                    "elements", "scenes", "check"};

constexpr const char* kExamples = R"(
WORLD is a scene (.toml), a save (.scree), a share link, a name from "scree scenes",
a PNG or a JPEG, or a save of The Powder Toy, Sandboxels or Sandspiel.
"scree COMMAND --help" lists the options of a command.

Examples:
  scree                                   open the game
  scree castle.scree --pack oil.toml      play a saved world with a pack of your own
  scree run dam-break --steps 600 -o dam.gif --scale 3
  scree run mix --size 1920x1080 --until-rest -o mix.scree --json
  scree run castle.scree --steps 0 -o castle.toml -o castle.png
  scree run city.cps --steps 0 -o city.scree
  scree photo.jpg --picture sand          a photograph made of coloured sand
  scree elements wood                     what wood does
  scree check oil.toml my-scene.toml      find the mistakes in your files

Exit status: 0 done, 1 bad input or a failed write, 2 bad usage.)";

constexpr const char* kWorldHelp =
    "A scene, a save, a link, a built-in name, a picture or another sandbox's save";

constexpr const char* kRunExamples = R"(
Examples:
  scree run welcome --steps 300 -o welcome.gif --scale 2
  scree run dam-break --film 10,40,100 -o strip.png
  scree run pile.toml --until-rest --probe 10,20 --json
  scree run pile.scree --steps 0 -o pile.toml)";

/// Decimal only: CLI11's own reader takes 010 for eight, and -1 for a huge seed.
template <typename Number>
std::optional<Number> to_number(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

[[noreturn]] void expected(const std::string& what, std::string_view text) {
  throw std::invalid_argument("takes " + what + ", not " + in_quotes(text));
}

std::uint64_t whole_number(const std::string& text, std::uint64_t least = 0,
                           std::uint64_t most = UINT64_MAX) {
  const auto number = to_number<std::uint64_t>(text);
  if (number && *number >= least && *number <= most) return *number;
  expected("a whole number from " + std::to_string(least) +
               (most == UINT64_MAX ? " up" : " to " + std::to_string(most)),
           text);
}

template <typename Pair>
Pair two_numbers(const std::string& text, std::initializer_list<std::string_view> separators,
                 const std::string& shape) {
  for (const std::string_view separator : separators) {
    const std::size_t at = text.find(separator);
    if (at == text.npos) continue;
    const auto first = to_number<int>(text.substr(0, at));
    const auto second = to_number<int>(text.substr(at + separator.size()));
    if (first && second) return {*first, *second};
  }
  expected(shape, text);
}

std::size_t one_of(const std::string& text, std::initializer_list<std::string_view> words,
                   const std::string& what) {
  const auto* found = std::find(words.begin(), words.end(), lower_case(text));
  if (found == words.end()) expected(what, text);
  return found - words.begin();
}

Output to_output(const std::string& path) {
  constexpr std::array<std::string_view, 5> kExtensions{".toml", ".scree", ".png", ".gif", ".csv"};
  for (std::size_t i = 0; i < kExtensions.size(); ++i) {
    if (lower_case(path).ends_with(kExtensions[i])) return {path, static_cast<Output::Kind>(i)};
  }
  expected("a file that ends in .toml, .scree, .png, .gif or .csv", path);
}

void add_film_steps(const std::string& text, std::vector<std::uint64_t>& steps) {
  const std::string list = text + ',';
  for (std::string_view rest = list; !rest.empty();) {
    const auto step = to_number<std::uint64_t>(take_until(rest, ','));
    if (!step) expected("steps with only commas between them, such as 10,40,100", text);
    steps.push_back(*step);
  }
}

/// Puts a film's steps in order and fits the run to them. Returns the mistake, if there is one.
std::string settle_film(Arguments& a) {
  if (a.film.empty()) return "";
  std::sort(a.film.begin(), a.film.end());
  a.film.erase(std::unique(a.film.begin(), a.film.end()), a.film.end());
  if (a.film.size() > kMaxFilmFrames) {
    return "--film takes up to " + std::to_string(kMaxFilmFrames) + " steps, not " +
           std::to_string(a.film.size());
  }
  if (!a.wants(Output::Kind::kPng)) return "--film needs a PNG to write: add -o strip.png";
  if (a.steps && *a.steps < a.film.back()) {
    return "--film asks for step " + std::to_string(a.film.back()) +
           ", but --steps ends the run at " + std::to_string(*a.steps);
  }
  if (!a.steps && !a.until_rest) a.steps = a.film.back();
  return "";
}

using Text = const std::string&;

/// An option with one value, which `take` is given each time that it appears.
void add(CLI::App& command, const std::string& name, const std::string& value,
         const std::string& help, const std::function<void(Text)>& take) {
  const auto take_all = [name, take](const CLI::results_t& results) {
    try {
      for (Text text : results) take(text);
    } catch (const std::invalid_argument& mistake) {
      throw CLI::ValidationError(name.substr(0, name.find(',')) + ' ' + mistake.what());
    }
    return true;
  };
  command.add_option(name, CLI::callback_t(take_all), help)->option_text(value)->take_all();
}

void add_pack(CLI::App& command, Arguments& a) {
  add(command, "--pack", "NAME|FILE", "The elements to use: classic, standard or a pack file",
      [&](Text text) { a.pack = text; });
}

void add_world_options(CLI::App& command, Arguments& a) {
  add_pack(command, a);
  add(command, "--size", "WxH", "The size of the world, in cells", [&](Text text) {
    a.size = two_numbers<Size>(text, {"x", "X", "×"}, "a size such as 320x180");
  });
  add(command, "--seed", "N", "One seed always gives one result",
      [&](Text text) { a.seed = whole_number(text); });
}

void add_liquids(CLI::App& command, Arguments& a) {
  add(command, "--liquids", "flowing|quick",
      "Whether liquids splash and make waves, or only find their level", [&](Text text) {
        a.liquids = static_cast<Liquids>(one_of(text, {"flowing", "quick"}, "flowing or quick"));
      });
}

void add_solids(CLI::App& command, Arguments& a) {
  add(command, "--solids", "fall|stay", "Whether solids that nothing holds fall, or stay put",
      [&](Text text) {
        a.solids = static_cast<Solids>(one_of(text, {"fall", "stay"}, "fall or stay"));
      });
}

void add_execution(CLI::App& command, Arguments& a) {
  add(command, "--threads", "N", "0, the default, uses every core",
      [&](Text text) { a.execution.threads = static_cast<int>(whole_number(text, 0, 1024)); });
  add(command, "--simd", "auto|off", "Vector instructions; the result is the same without",
      [&](Text text) {
        a.execution.simd = one_of(text, {"auto", "off"}, "auto or off") == 0;
      });
}

void add_run_options(CLI::App& run, Arguments& a) {
  run.add_option("WORLD", a.world, kWorldHelp)->required();
  add(run, "--steps", "N", "How many to run (300); 0 only loads and converts",
      [&](Text text) { a.steps = whole_number(text); });
  run.add_flag("--until-rest", a.until_rest, "Stop early once nothing can change");
  add(run, "-o,--output", "FILE", "Write a .toml, .scree, .png, .gif or .csv; repeatable",
      [&](Text text) { a.outputs.push_back(to_output(text)); });
  add(run, "--film", "N,N,...", "Make the PNG a strip of these steps, side by side",
      [&](Text text) { add_film_steps(text, a.film); });
  add(run, "--probe", "X,Y", "Report that cell; repeatable", [&](Text text) {
    a.probes.push_back(two_numbers<Point>(text, {","}, "a cell such as 10,20"));
  });
  add(run, "--scale", "N", "Pixels to a cell each way, in pictures (1)",
      [&](Text text) { a.scale = static_cast<int>(whole_number(text, 1, 1024)); });
  add(run, "--every", "N", "Steps between the frames of a GIF (3), or the rows of a CSV (6)",
      [&](Text text) { a.frame_steps = whole_number(text, 1); });
  add(run, "--view", "NAME",
      "The look of pictures: normal, flat, thermal, flow, pressure or circuit", [&](Text text) {
        const std::size_t look =
            one_of(text, {"normal", "flat", "thermal", "flow", "pressure", "circuit"},
                   "normal, flat, thermal, flow, pressure or circuit");
        a.look = std::array{Look::kNormal, Look::kFlat,     Look::kThermal,
                            Look::kFlow,   Look::kPressure, Look::kCircuit}[look];
      });
  run.footer(kRunExamples);
}

void declare_commands(CLI::App& app, Arguments& a) {
  const auto command = [&](Command which, const std::string& help) -> CLI::App& {
    const std::string name(kCommands[static_cast<std::size_t>(which)]);
    return *app.add_subcommand(name, help)->group("Commands")->callback([&a, which] {
      a.command = which;
    });
  };
  CLI::App& play = command(Command::kPlay, "The game in a window; the default command");
  play.add_option("WORLD", a.world, kWorldHelp);
  add(play, "--language", "CODE", "en, de, es, pt_BR or zh_CN, in place of the system's",
      [&](Text text) {
        a.language = kLanguages[one_of(text, {"en", "de", "es", "pt_br", "zh_cn"},
                                       "en, de, es, pt_BR or zh_CN")]
                         .code;
      });
  CLI::App& run = command(Command::kRun, "Simulate without a window");
  add_run_options(run, a);
  CLI::App& bench = command(Command::kBench, "Time the engine beside the reference");
  bench.add_option("SCENE", a.names,
                   "Built-in scenes; any of these or of the options gives one table");
  add(bench, "--steps", "N", "How many to time (300)",
      [&](Text text) { a.steps = whole_number(text, 1, 1'000'000); });
  CLI::App& elements = command(Command::kElements, "List what a pack holds");
  elements.add_option("ID", a.names, "Say all that these elements do");
  add_pack(elements, a);
  CLI::App& scenes = command(Command::kScenes, "List the built-in scenes");
  CLI::App& check = command(Command::kCheck, "Validate packs and worlds");
  check.add_option("FILE", a.names, "Packs, scenes and saves")->required();

  for (CLI::App* each : {&play, &run, &bench, &check}) add_world_options(*each, a);
  for (CLI::App* each : {&play, &run}) {
    add(*each, "--picture", "nearest|ID",
        "A picture's pixels become the nearest-coloured elements, or this one, tinted",
        [&](Text text) { a.picture = text; });
    add(*each, "--time-of-day", "day|dusk|night", "The world's sky and light", [&](Text text) {
      const std::size_t time = one_of(text, {"day", "dusk", "night"}, "day, dusk or night");
      a.time_of_day = std::array{TimeOfDay::kDay, TimeOfDay::kDusk, TimeOfDay::kNight}[time];
    });
  }
  for (CLI::App* each : {&play, &run, &bench}) {
    add_liquids(*each, a);
    add_solids(*each, a);
    add_execution(*each, a);
  }
  for (CLI::App* each : {&run, &bench, &elements, &scenes}) {
    each->add_flag("--json", a.json, "Print JSON, alone, on standard output");
  }
}

bool is_command(std::string_view word) {
  return std::find(kCommands.begin(), kCommands.end(), word) != kCommands.end();
}

/// Puts the command first, so that it may be left out or come after options.
void put_command_first(std::vector<std::string>& words) {
  if (!words.empty() && words[0] == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (is_command(*word)) {
      std::rotate(words.begin(), word, word + 1);
      return;
    }
    if (*word == "--help" || *word == "-h" || *word == "--version") {
      words = {*word};
      return;
    }
    if (!word->starts_with('-')) break;
    const bool has_value = *word != "--json" && *word != "--until-rest" &&
                           word->find('=') == word->npos && word + 1 != words.end();
    if (has_value) ++word;
  }
  words.insert(words.begin(), "play");
}

/// The end of a message if a word, which is no file or scene, is close to a command.
std::string misspelt_command(const std::string& word) {
  if (is_command(word) || !is_only_a_name(word)) return "";
  if (nearest_word(word, kCommands).empty() || built_in_scene(word, {.size = Size{1, 1}}))
    return "";
  return with_suggestion("unknown command " + in_quotes(word), word, kCommands);
}

std::string unexpected_word(const CLI::App& command) {
  const std::string word = command.remaining().front();
  if (!word.starts_with('-')) return "unexpected argument " + in_quotes(word);
  std::vector<std::string> names;
  for (const CLI::Option* option : command.get_options()) {
    for (Text name : option->get_lnames()) names.push_back("--" + name);
  }
  const std::vector<std::string_view> known(names.begin(), names.end());
  return with_suggestion("\"scree " + command.get_name() + "\" has no option " + in_quotes(word),
                         word.substr(0, word.find('=')), known);
}

}  // namespace

std::variant<Arguments, ExitStatus> parse_arguments(std::vector<std::string> words) {
  Arguments arguments;
  CLI::App app("Scree, a falling-sand sandbox.", "scree");
  app.allow_extras()->require_subcommand(0, 1);
  declare_commands(app, arguments);
  app.set_version_flag("--version", "scree " SCREE_VERSION, "Print the version and exit");
  app.footer(kExamples);

  std::string mistake = words.empty() ? "" : misspelt_command(words[0]);
  put_command_first(words);
  const std::string help = words[0].starts_with('-') ? "--help" : words[0] + " --help";
  try {
    std::reverse(words.begin(), words.end());
    app.parse(words);
    const CLI::App& command = *app.get_subcommands().at(0);
    if (mistake.empty() && command.remaining_size() > 0) mistake = unexpected_word(command);
    if (mistake.empty() && app.remaining_size() > 0) mistake = unexpected_word(app);
    if (mistake.empty()) mistake = settle_film(arguments);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return kDone;
  } catch (const CLI::ParseError& error) {
    mistake = error.what();
  }
  if (mistake.empty()) return arguments;
  tell("scree: " + mistake);
  tell("Try \"scree " + help + "\".");
  return kBadUsage;
}

}  // namespace scree::cli
