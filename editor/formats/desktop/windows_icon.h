#pragma once

#include <QImage>

#include <array>

namespace jw::inline formats {

inline constexpr std::array windowsIconSides{16, 32, 48, 256};

/// An .ico file with the picture at each of those sizes, uncompressed.
QByteArray windowsIcon(const QImage& picture);
/// In a program that was linked with such a file. Each size takes the same room whatever it shows, so nothing moves.
void replaceWindowsIcon(QByteArray& program, const QImage& picture);

} // namespace jw::inline formats
