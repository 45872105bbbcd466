// What an installed dashboard needs of the desktop that it finds itself on.
#pragma once

#include <QString>
#include <functional>

namespace biotope {

/// Loads the fonts that a package carries, and draws in software where there is no OpenGL. Call it before any window.
void adapt_to_desktop();

/// macOS hands over a double-clicked file as an event, not as an argument.
void on_file_from_desktop(std::function<void(const QString& path)> open);

}  // namespace biotope
