#pragma once

#include <string>
#include <string_view>

namespace species {

/// UTF-8 text with its Latin, Greek, Cyrillic and Armenian capitals made small. The standard library does that only in
/// a locale, and a config must be accepted or refused alike in all of them.
std::u32string without_case(std::string_view text);

}  // namespace species
