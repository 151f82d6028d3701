// Carries out what the editor asks of its shell, and opens what the player brings to it.
#pragma once

#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "desktop/files/store.h"
#include "desktop/files/worker.h"
#include "desktop/sdl/window.h"
#include "desktop/ui/interface.h"
#include "editor/editor.h"
#include "io/native/pictures.h"

namespace scree::desktop {

class RequestHandler {
 public:
  RequestHandler(Window& window, editor::Editor& editor, Interface& interface, const Store& store);

  /// Starts on the editor's new requests, and tells it how earlier ones ended.
  void run();
  /// Ends a recording, keeps the world and waits for the disk. Fails if the world was not kept.
  Status finish();

  void open_file(const Path& path);
  void open_link(std::string_view text);

 private:
  using Kind = editor::Request::Kind;

  void start(editor::Request request);
  void open_foreign(std::string_view bytes, const Path& path);
  void list_kept();
  void list_cards(const std::vector<Store::Card>& cards);
  void keep(editor::Request request);
  void fetch(const std::string& key);
  void save(editor::Request request);
  void export_text(editor::Request request);
  void share(const editor::Request& request);
  void record(editor::Request request);
  void remember(const char* file, std::string text);

  /// These two are for the worker's thread.
  Worker::Continuation write_picture(Kind kind, const std::string& name,
                                     const Result<std::string>& bytes);
  Worker::Continuation failure(Kind kind, const Error& error);

  bool write(Kind kind, const Path& path, std::string_view bytes);
  void announce_written(const Path& path);
  void refuse(const Error& error);

  Window& window_;
  editor::Editor& editor_;
  Interface& interface_;
  const Store& store_;
  std::string stored_site_;
  Path stored_folder_;
  std::set<std::string> listed_;  ///< The keys that the editor has been told of.
  Status last_keep_ = Done{};
  std::shared_ptr<io::GifWriter> recording_;
  Worker worker_;
};

}  // namespace scree::desktop
