#pragma once

#include <QString>

class QWidget;

/// Where exports and published games go.
namespace jw::inline workbench {

/// The place for what is made of a level that has no folder of its own.
QString documentsFolder();
/// The key in that group of the settings for what is remembered about a file.
QString settingsKeyOf(const QString& group, const QString& path);
/// True for a place that is free. Of a file, or a folder that is not empty, it asks the user.
bool mayWriteOver(QWidget* parent, const QString& path);

} // namespace jw::inline workbench
