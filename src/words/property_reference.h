// The tables of keys in docs/packs.md, from the table of properties.
#pragma once

#include <string>
#include <string_view>

#include "scree/result.h"

namespace scree::detail {

/// `markdown` with the table under each `<!-- keys: NAME -->` written afresh. NAME is a subject,
/// "reactions", or a key whose value is a table. It fails unless each table has just one place.
Result<std::string> with_property_tables(std::string_view markdown);

}  // namespace scree::detail
