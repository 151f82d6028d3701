// The `Plural-Forms` of a gettext catalogue.
#pragma once

#include <cstdint>
#include <string_view>

namespace scree {

/// The value for `count` of a C expression in n, such as "n%10==1 && n%100!=11 ? 0 : 1".
std::int64_t plural_form(std::string_view rule, std::int64_t count);

}  // namespace scree
