#include "desktop/ui/file_chooser.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.h"
#include "desktop/ui/widgets.h"
#include "platform/native/write_file.h"

namespace scree::desktop {
namespace {

// What is listed. A file is told by its content, so any other can be opened by typing its name.
constexpr std::array kExtensions{".scree", ".toml", ".cps", ".stm",
                                 ".sbxls", ".png",  ".jpg", ".jpeg"};

}  // namespace

void FileChooser::ask(FileQuestion question) {
  question_ = std::move(question);
  name_ = question_->suggested_name;
  std::error_code error;
  enter(is_directory(folder, error) ? absolute(folder, error) : home_folder());
  system_dialog_ = SystemDialog::open(question_->title, folder / name_, saving());
}

void FileChooser::cancel() {
  question_.reset();
  system_dialog_.reset();
}

bool FileChooser::poll() {
  using State = SystemDialog::State;
  const State state = system_dialog_ ? system_dialog_->poll() : State::kOpen;
  if (state == State::kOpen) return false;
  // If that dialog failed, or its answer will not do, ours takes over.
  const std::unique_ptr<SystemDialog> closed = std::move(system_dialog_);
  if (state == State::kCancelled) cancel();
  if (state == State::kChosen) {
    enter(closed->chosen().parent_path());
    name_ = closed->chosen().filename().string();
    accept(closed->chosen(), true);
  }
  return true;
}

void FileChooser::enter(const Path& next) {
  folder = (next / "").lexically_normal().parent_path();
  entries_.clear();
  would_replace_.clear();
  wants_focus_ = true;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
       entry.increment(error)) {
    std::error_code unreadable;
    const std::string name = entry->path().filename().string();
    const std::string key = lower_case(name);
    const bool is_file = !entry->is_directory(unreadable);
    if (name.starts_with('.')) continue;
    if (is_file && std::ranges::find(kExtensions, Path(key).extension()) == kExtensions.end())
      continue;
    entries_.push_back({is_file, key, name});
  }
  std::ranges::sort(entries_);
  problem_ = error ? tr("Cannot list this folder: {why}", error.message()) : "";
}

void FileChooser::accept(Path path, bool may_replace) {
  wants_focus_ = true;
  std::error_code error;
  if (is_directory(path, error)) {
    name_ = question_->suggested_name;
    enter(path);
    return;
  }
  const Path extension = Path(question_->suggested_name).extension();
  if (saving() && lower_case(path.extension().string()) != extension) {
    path += extension;
    may_replace = false;  // The desktop's dialog asked about another name.
  }

  const std::string name = in_quotes(path.filename().string());
  const bool exists = std::filesystem::exists(path, error);
  const Status writable = saving() ? check_writable(path.string()) : Status(Done{});
  if (!saving() && !exists) {
    problem_ = tr("There is no file called {name}.", name);
  } else if (!writable) {
    problem_ = printable(writable.error().describe());
  } else if (saving() && exists && !may_replace && path != would_replace_) {
    problem_ = tr("{name} is already there. Replace it?", name);
    would_replace_ = path;
  } else {
    folder = path.parent_path();
    const auto answer = std::move(question_->answer);
    cancel();
    answer(path);
  }
}

void FileChooser::draw_places() {
  if (button("up", {.icon = "up", .enabled = folder.has_relative_path()})) {
    enter(folder.parent_path());
  }
  tooltip(tr("The folder above"));
  ImGui::SameLine();
  if (button("home", {.icon = "home"})) enter(home_folder());
  tooltip(tr("Your home folder"));
  ImGui::SameLine(0, px(kMargin));
  const float room = ImGui::GetContentRegionAvail().x;
  std::string shown = printable(folder.string());
  // Of a long path, the end says most.
  while (text_size(shown).x > room && shown.find('/', 4) != std::string::npos) {
    shown.replace(0, shown.find('/', 4), "…");
  }
  draw_line(ImGui::GetCursorScreenPos() + ImVec2(0, px(kControlHeight) / 2), shown, {kMuted}, room);
  ImGui::NewLine();
}

void FileChooser::draw_entries() {
  const Region region("entries", px(kControlHeight) + px(34));
  if (entries_.empty()) paragraph(tr("No folders, worlds, packs or pictures here."), {kMuted});
  std::optional<Entry> chosen;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(entries_.size()), px(kControlHeight));
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
      const Entry& entry = entries_[static_cast<std::size_t>(index)];
      const std::string label = printable(entry.name);
      if (row(std::to_string(index), {.label = label,
                                      .icon = entry.is_file ? "file" : "open",
                                      .on = entry.name == name_})) {
        chosen = entry;
      }
    }
  }
  ImGui::PopStyleVar();

  if (!chosen) return;
  if (!chosen->is_file) {
    enter(folder / chosen->name);
    ImGui::SetScrollY(0);
  } else if (saving()) {
    name_ = chosen->name;
  } else {
    accept(folder / chosen->name, false);
  }
}

void FileChooser::draw() {
  if (system_dialog_) {
    paragraph(tr("Choose a file in the window that has opened."), {kMuted});
    return;
  }
  draw_places();
  draw_entries();
  if (!asking()) return;

  ImGui::Dummy({0, px(22)});
  draw_line(ImGui::GetItemRectMin() + ImVec2(0, px(11)), problem_, {kDanger, Font::kSmall},
            ImGui::GetContentRegionAvail().x);
  const std::string verb = would_replace_.empty() ? tr("Save") : tr("Replace");
  const ButtonStyle confirm{.label = saving() ? verb : tr("Open"),
                            .kind = ButtonStyle::Kind::kPrimary,
                            .enabled = !name_.empty()};
  if (std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
  const bool entered =
      text_field("##name", name_, tr("A name or a path"),
                 ImGui::GetContentRegionAvail().x - button_width(confirm) - px(kGap));
  if (ImGui::IsItemEdited()) {
    would_replace_.clear();
    problem_.clear();
  }
  ImGui::SameLine();
  if (button("confirm", confirm) || (entered && !name_.empty())) {
    accept(name_.starts_with("~/") ? home_folder() / name_.substr(2) : folder / name_, false);
  }
}

}  // namespace scree::desktop
