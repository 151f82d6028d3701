#include "editor/workshop/pack_change.h"

#include "base/annex.h"
#include "base/catalogue.h"
#include "editor/workshop/draft.h"
#include "pack/tables.h"
#include "pack/warnings.h"

namespace scree::editor {
namespace {

/// The element whose id is all that sets two packs' lists apart, or else `kEmpty`.
ElementId renamed_element(const Pack& before, const Pack& after) {
  ElementId renamed = kEmpty;
  if (before.size() != after.size()) return kEmpty;
  for (int number = 1; number < before.size(); ++number) {
    const auto element = static_cast<ElementId>(number);
    if (before.info(element).id == after.info(element).id) continue;
    if (renamed != kEmpty) return kEmpty;
    renamed = element;
  }
  return renamed;
}

}  // namespace

bool same_rules(const Pack& a, const Pack& b) { return a.tables().source == b.tables().source; }

op::SetPack pack_change(const Pack& before, const Pack& after) {
  return {after, renamed_element(before, after)};
}

SCREE_ANNEX(with_own_work)
Pack with_own_work(const Pack& before, const Pack& after, Outbox& outbox) {
  const std::string text = has_draft(before) ? draft_of(before).text : "";
  if (text.empty()) return after;
  Draft draft = draft_of(after);
  if (draft.text == text) return after;
  if (draft.text.empty() && !is_whole_pack(text)) {
    draft.text = text;
    if (const Result<Pack> both = pack_from(draft, before)) {
      outbox.tell(tr("What you wrote in the workshop has come along"));
      return *both;
    }
  }
  outbox.complain(tr("What you wrote in the workshop does not fit here. Undo goes back to it"));
  return after;
}

SCREE_ANNEX(change_pack)
void change_pack(const Result<Pack>& pack, Workspace& workspace, Outbox& outbox) {
  if (!pack) return outbox.complain(pack.error());
  if (same_rules(*pack, workspace.pack())) return;
  workspace.begin_edit();
  outbox.tell(tr_plural("The pack now has {count} element", "The pack now has {count} elements",
                        pack->size() - 1));
  workspace.apply(pack_change(workspace.pack(), with_own_work(workspace.pack(), *pack, outbox)));
  workspace.document().own_pack = true;
  if (const std::string notice = warning_notice(*pack); !notice.empty()) outbox.complain(notice);
}

std::string warning_notice(const Pack& pack) {
  std::vector<Error> warnings = detail::find_warnings(pack);
  std::erase_if(warnings, [](const Error& warning) { return warning.line == 0; });
  if (warnings.empty()) return {};
  return tr_plural("The pack is in use, with {count} warning: {first}",
                   "The pack is in use, with {count} warnings. The first: {first}", warnings.size(),
                   warnings[0].describe());
}

}  // namespace scree::editor
