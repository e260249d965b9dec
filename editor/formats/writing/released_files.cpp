#include "editor/formats/writing/released_files.h"

#include "editor/formats/writing/written_files.h"
#include "game/hosts/qt/read_file.h"

namespace jw::inline formats {

bool isReleasedLoveFile(const QString& path) {
    static const QByteArrayList library{
        "50b3bdf74142c1031b394ea58000224d0ebb6a28281a887a9209957ba067ba46", // bodies.lua
        "7780a6d27e7e941d2d4fe355f45a4b24e9733e24f75f3aefed3a397b6b186e10", // draw.lua
        "9ab9669f43304121a6bd9c953caa2c902ae786dce9f95d84933f988657cc1549", // hero.lua
        "eeedb2a5f321aa5a519d40bc836aa0aeb04c2702aac3e2bc57d65f590ce124d2", // init.lua
        "e78cd7698cbd6abf01f5d59e73d64cd5dbef41f630d3adea57f4c4ad5ba0ed4b", // joints.lua
        "94595ccac640f812ef54d031ba75d8c02d90f2c45548bbedad5a32ba466caa1c", // movers.lua
        "c4c18e61f1d86d1988f63e15fb5de32a7ea1ddef6dbd227c944f48bbf68429c8", // shots.lua
        "478937237cf8d0ac02f9b782f6721afdc267d765a437c12e32c36056923e6ba4", // units.lua
        "d0732a524f696f87bd3193ea4895a3cf610ed6604ef7cfd3e3987050dd7b3c02", // zones.lua
    };
    if (!path.endsWith("/level.lua"))
        return path.endsWith(".lua") && library.contains(digestOfFile(path));
    const Result<QByteArray> text = readFile(path);
    return text && text->startsWith("-- Written by Jumpwright; each export replaces it.");
}

} // namespace jw::inline formats
