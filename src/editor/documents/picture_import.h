// A picture that waits for the player to say what it is to become.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "editor/documents/files.h"
#include "editor/tools/selection.h"
#include "io/picture_world.h"

namespace scree::editor {

class PictureImport {
 public:
  PictureImport(const Workspace& workspace, const Hand& hand, Selection& selection, Files& files,
                const Options& options, Outbox& outbox)
      : workspace_(workspace),
        hand_(hand),
        selection_(selection),
        files_(files),
        options_(options),
        outbox_(outbox) {}

  void offer(Image image, std::string_view file_name);
  [[nodiscard]] std::vector<Item> choices() const;
  [[nodiscard]] Image preview(std::string_view choice) const;
  void use(std::string_view choice);

 private:
  [[nodiscard]] Result<World> convert(bool tinted, io::PictureOptions options) const;

  const Workspace& workspace_;
  const Hand& hand_;
  Selection& selection_;
  Files& files_;
  const Options& options_;
  Outbox& outbox_;
  Image image_;
  std::string title_;
};

}  // namespace scree::editor
