#pragma once

#include <QByteArray>

namespace jw::test {

/// The JSON Schema of the JSON export, made from the property tables.
QByteArray levelJsonSchema();

} // namespace jw::test
