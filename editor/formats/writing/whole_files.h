#pragma once

#include "editor/formats/writing/write_gate.h"

#include <span>

/// How the write gate puts bytes on the disk. Paths are those of the files themselves.
namespace jw::inline formats {

inline constexpr const char* notAPlainFile = JW_TEXT("this is a folder, a pipe or a device, not a file");
inline constexpr const char* noSuchFolder = JW_TEXT("the folder \"%1\" does not exist, or cannot be made");

Problem cannotWrite(const QString& path, Message message);

/// Whether the system would let a file be there, in folders that are made if need be.
Failure checkWritable(const QString& path);
/// Whether the disk of that folder can take them all, so that it does not fill up between two of them.
Failure checkRoom(const QString& folder, std::span<const OutputFile> files);
/// The file then has the new bytes, or is as it was.
Failure replaceWhole(const OutputFile& output);

} // namespace jw::inline formats
