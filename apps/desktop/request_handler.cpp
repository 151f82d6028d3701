#include "desktop/request_handler.h"

#include <utility>

#include "desktop/language.h"
#include "importers/native/open.h"
#include "io/native/link.h"
#include "io/open.h"
#include "platform/native/write_file.h"
#include "scree/save.h"

namespace scree::desktop {
namespace {

constexpr const char* kSiteFile = "site.txt";
constexpr const char* kFolderFile = "folder.txt";
constexpr const char* kLocalSite = "http://127.0.0.1:8080/";  // Where scripts/web serves.

}  // namespace

RequestHandler::RequestHandler(Window& window, editor::Editor& editor, Interface& interface,
                               const Store& store)
    : window_(window),
      editor_(editor),
      interface_(interface),
      store_(store),
      stored_site_(store.read(kSiteFile)),
      stored_folder_(store.read(kFolderFile)) {
  stored_site_.erase(stored_site_.find_last_not_of(" \r\n") + 1);
  if (stored_site_.empty()) stored_site_ = kLocalSite;
  if (stored_folder_.empty()) stored_folder_ = home_folder();
  interface_.state.link.site = stored_site_;
  interface_.state.files.folder = stored_folder_;
  list_cards(store_.cards());
}

void RequestHandler::run() {
  worker_.run_continuations();
  for (editor::Request& request : editor_.take_requests()) start(std::move(request));

  if (interface_.modal()) return;
  if (interface_.state.link.site != stored_site_) {
    remember(kSiteFile, stored_site_ = interface_.state.link.site);
  }
  if (interface_.state.files.folder != stored_folder_) {
    remember(kFolderFile, (stored_folder_ = interface_.state.files.folder).string());
  }
}

Status RequestHandler::finish() {
  interface_.close_panel();
  if (editor_.readout().recording) editor_.run("record");
  editor_.flush();
  run();
  worker_.wait();
  worker_.run_continuations();
  return last_keep_;
}

void RequestHandler::start(editor::Request request) {
  switch (request.kind) {
    case Kind::kShowPanel:
      if (request.name == "recent" || request.name == "workshop") list_kept();
      return interface_.show(request.name);
    case Kind::kFullScreen:
      return window_.toggle_full_screen();
    case Kind::kChooseFile:
      return interface_.ask({.title = tr("Open a world, a pack or a picture"),
                             .answer = [this](const Path& path) { open_file(path); }});
    case Kind::kSave:
      return save(std::move(request));
    case Kind::kExport:
      return export_text(std::move(request));
    case Kind::kScreenshot:
      return worker_.add([this, shot = std::move(request)] {
        return write_picture(shot.kind, shot.name, io::encode_png(shot.image, shot.scale));
      });
    case Kind::kRecordFrame:
    case Kind::kRecordEnd:
      return record(std::move(request));
    case Kind::kShare:
    case Kind::kShareElement:
      return share(request);
    case Kind::kSpeak:
      if (const Status speaks = speak(request.name); !speaks)
        editor_.report_failure(request.kind, speaks.error().describe());
      return;
    case Kind::kStoreSettings:
      return remember(kSettingsFile, std::move(request.data));
    case Kind::kKeep:
      return keep(std::move(request));
    case Kind::kFetch:
      return fetch(request.name);
    case Kind::kForget:
      return worker_.add([this, world = std::move(request)] {
        store_.forget(world.name, world.expected);
        return nullptr;
      });
    case Kind::kRelabel:
      return worker_.add([this, world = std::move(request)] {
        const Status changed = store_.relabel(world.name, world.expected, world.card);
        return changed ? nullptr : failure(Kind::kRelabel, changed.error());
      });
  }
}

void RequestHandler::open_file(const Path& path) {
  const Result<std::string> bytes = importers::read_any_file(path.string());
  if (!bytes) return refuse(bytes.error());
  if (importers::kind_of(*bytes) != importers::Kind::kNone) return open_foreign(*bytes, path);
  const io::Format format = io::identify(*bytes);
  if (format == io::Format::kLink) return open_link(*bytes);
  if ((format != io::Format::kScene && format != io::Format::kPack) ||
      editor::Editor::is_one_element(*bytes)) {
    editor_.open(*bytes, path.filename().string(), path.string());
    return;
  }
  // These two may name a pack file that lies beside them, which the editor cannot read.
  if (format == io::Format::kPack) return editor_.use_pack(Pack::load(path.string()));
  Result<Scene> scene = io::open_world_file(*bytes, {}, path.string());
  if (!scene) return refuse(scene.error());
  editor_.open({.scene = *std::move(scene), .file_name = path.filename().string()});
}

void RequestHandler::open_foreign(std::string_view bytes, const Path& path) {
  const std::string name = path.filename().string();
  Result<importers::Foreign> foreign =
      importers::from_bytes(bytes, {.file = name}, editor::kMaxPictureSize);
  if (!foreign) return refuse(foreign.error());
  if (auto* picture = std::get_if<Image>(&*foreign))
    return editor_.open_picture(std::move(*picture), name);
  auto& imported = std::get<importers::Import>(*foreign);
  editor_.open({.scene = std::move(imported.scene),
                .origin = editor::Opening::Origin::kForeign,
                .report = importers::describe(imported.report)});
}

void RequestHandler::open_link(std::string_view text) {
  if (!io::is_link(text)) return refuse({tr("that is not a link to a Scree world")});
  const Result<std::string> bytes = io::read_link(text);
  if (!bytes) return refuse(bytes.error());
  editor_.open(*bytes, tr("Shared world"));
}

void RequestHandler::refuse(const Error& error) {
  editor_.report_failure(Kind::kChooseFile, error.describe());
}

// Through the worker, like `fetch`, so as to come after this window's own writes.
void RequestHandler::list_kept() {
  worker_.add([this] { return [this, cards = store_.cards()] { list_cards(cards); }; });
}

void RequestHandler::list_cards(const std::vector<Store::Card>& cards) {
  std::set<std::string> gone = std::exchange(listed_, {});
  for (const Store::Card& card : cards) {
    editor_.list_kept(card.key, card.text);
    listed_.insert(card.key);
    gone.erase(card.key);
  }
  for (const std::string& key : gone) editor_.unlist_kept(key);
}

void RequestHandler::keep(editor::Request request) {
  worker_.add([this, world = std::move(request)] {
    return [this, key = world.name, card = world.card,
            kept = store_.keep(world.name, world.data, world.card)] {
      last_keep_ = kept;
      if (!kept) return editor_.report_failure(Kind::kKeep, kept.error().describe());
      editor_.list_kept(key, card);
      listed_.insert(key);
    };
  });
}

void RequestHandler::fetch(const std::string& key) {
  worker_.add([this, key]() -> Worker::Continuation {
    Result<std::string> bytes = store_.fetch(key);
    if (!bytes) return failure(Kind::kFetch, bytes.error());
    return [this, key, save = std::move(*bytes)] { editor_.open_kept(key, save); };
  });
}

// The player waits for these writes, so that no edit comes between a save and the word of it.
bool RequestHandler::write(Kind kind, const Path& path, std::string_view bytes) {
  const Status written = write_file(path.string(), bytes);
  if (!written) editor_.report_failure(kind, written.error().describe());
  return static_cast<bool>(written);
}

void RequestHandler::save(editor::Request request) {
  auto answer = [this, bytes = std::move(request.data), ticket = request.ticket](const Path& path) {
    if (write(Kind::kSave, path, bytes))
      editor_.saved(path.filename().string(), path.string(), ticket);
  };
  if (!request.location.empty()) {
    std::error_code unknown;
    const bool there = std::filesystem::exists(request.location, unknown);
    // A world kept by release 1.0 does not know what its file held, which may be another world.
    const bool known = !request.expected.empty();
    if (!there || (known && file_ends_with(request.location, request.expected)))
      return answer(request.location);
    editor_.run("notice", known ? tr("That file has changed since. Choose where to save.")
                                : tr("That file may have changed since. Choose where to save."));
    interface_.state.files.folder = Path(request.location).parent_path();
  }
  interface_.ask({tr("Save the world"), request.name, std::move(answer)});
}

void RequestHandler::export_text(editor::Request request) {
  interface_.ask(
      {tr("Export"), request.name, [this, text = std::move(request.data)](const Path& path) {
         if (write(Kind::kExport, path, text)) announce_written(path);
       }});
}

void RequestHandler::share(const editor::Request& request) {
  Result<std::string> fragment = io::link_fragment(request.data);
  const bool is_element = request.kind == Kind::kShareElement;
  if (fragment) {
    interface_.state.link.is_element = is_element;
    interface_.share(std::move(*fragment));
  } else if (is_element) {
    editor_.report_failure(request.kind, fragment.error().describe());
  } else {
    editor_.run("share_failed");
  }
}

void RequestHandler::record(editor::Request request) {
  if (request.kind == Kind::kRecordEnd) {
    if (!recording_) return;
    return worker_.add([this, gif = std::exchange(recording_, nullptr), name = request.name] {
      return write_picture(Kind::kRecordEnd, name, gif->finish());
    });
  }
  if (!recording_) {
    recording_ = std::make_shared<io::GifWriter>(editor::kRecordingDelay, request.scale);
  }
  worker_.add([this, gif = recording_, image = std::move(request.image)]() -> Worker::Continuation {
    if (gif->add_frame(image)) return nullptr;
    // The GIF is full: end it with the frames that it has.
    return [this, gif] {
      if (gif == recording_ && editor_.readout().recording) editor_.run("record");
    };
  });
}

void RequestHandler::remember(const char* file, std::string text) {
  worker_.add([this, file, text = std::move(text)] {
    const Status written = store_.write(file, text);
    return written ? nullptr : failure(Kind::kStoreSettings, written.error());
  });
}

Worker::Continuation RequestHandler::write_picture(Kind kind, const std::string& name,
                                                   const Result<std::string>& bytes) {
  if (!bytes) return failure(kind, bytes.error());
  const Path path = unused_path(pictures_folder(), name);
  const Status written = write_file(path.string(), *bytes);
  if (!written) return failure(kind, written.error());
  return [this, path] { announce_written(path); };
}

Worker::Continuation RequestHandler::failure(Kind kind, const Error& error) {
  return [this, kind, why = error.describe()] { editor_.report_failure(kind, why); };
}

void RequestHandler::announce_written(const Path& path) {
  editor_.run("notice", tr("Saved {file}", path.string()));
}

}  // namespace scree::desktop
