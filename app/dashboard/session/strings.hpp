// Between core's text and Qt's.
#pragma once

#include <QString>

#include "core/base/files.hpp"

namespace biotope {

inline QString qt(std::string_view text) { return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())); }
inline QString qt_path(const fs::path& path) { return qt(text_of(path)); }
inline fs::path path_of(const QString& text) { return path_from(text.toStdString()); }

}  // namespace biotope
