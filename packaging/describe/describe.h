#pragma once

#include <QString>

/// The installed files that are made from the program's own tables, so that they cannot fall behind it.
namespace jw {

QString manPage();
QString bashCompletion();
/// An XML Schema of the level format.
QString levelSchema();

} // namespace jw
