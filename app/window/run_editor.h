#pragma once

#include <QStringList>

namespace jw::inline window {

/// Opens the editor on those files and runs it until it is closed. There must be a QApplication.
int runEditor(const QStringList& files);

} // namespace jw::inline window
