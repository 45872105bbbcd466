// A dashboard that runs as a program of its own, so that it can be killed.
#pragma once

#include <string>

namespace biotope::test {

/// Waits for the window whose title has these words, gives it the keyboard, and types. False if that fails.
bool type_into_window(const std::string& title, const std::string& text);

}  // namespace biotope::test
