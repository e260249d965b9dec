#include "tests/app/commands/past_limits.h"

#include "editor/formats/level_files.h"
#include "game/project/instances.h"

#include <QImage>
#include <QtEndian>

#include <zstd.h>

namespace jw::test {
namespace {

using Preparation = std::function<QStringList(const Workspace&)>;

/// Of a file that has `count` copies of `part` between `before` and `after`.
Preparation checkOfCopies(const QString& name, const QByteArray& before, const QByteArray& part, int count,
                          const QByteArray& after) {
    return [=](const Workspace& workspace) {
        workspace.put(name, before + part.repeated(count) + after);
        return QStringList{"check", name};
    };
}

Preparation checkOfLevel(const QByteArray& before, const QByteArray& part, int count, const QByteArray& after = {}) {
    return checkOfCopies("a.jwl", "<level>" + before, part, count, after + "</level>");
}

Preparation checkOfMap(const QByteArray& before, const QByteArray& part, int count, const QByteArray& after = {}) {
    return checkOfCopies("a.tmx", "<map tilewidth='16' tileheight='16'>" + before, part, count, after + "</map>");
}

/// Of a map in which two tile numbers take turns.
Preparation checkOfCells(int width, int height, std::array<char, 2> numbers, const QByteArray& compression = "zlib",
                         const QByteArray& tiles = {}) {
    return [=](const Workspace& workspace) {
        const QByteArray pair = QByteArray().append(numbers[0]).append(3, 0).append(numbers[1]).append(3, 0);
        workspace.put("a.tmx", mapOfCells(width, height, pair.repeated(width * height / 2), compression, tiles));
        return QStringList{"check", "a.tmx"};
    };
}

/// A quarter of a gigabyte of cells, in a layer that says that it has that many rows of 8000.
Preparation checkOfBomb(int height, const QByteArray& compression) {
    return [=](const Workspace& workspace) {
        workspace.put("a.tmx", mapOfCells(8000, height, QByteArray(qsizetype{4} * 8000 * 8001, 0), compression));
        return QStringList{"check", "a.tmx"};
    };
}

Preparation checkOfImage(int width, int height) {
    return [=](const Workspace& workspace) {
        QImage image(width, height, QImage::Format_Mono);
        image.fill(0);
        image.save(workspace.path("a.png"));
        workspace.put("a.jwl", "<level><sprite image='a.png'/></level>");
        return QStringList{"check", "a.jwl"};
    };
}

Preparation runOnPainted(const QByteArray& objects, const QStringList& arguments = {"check", "a.jwl"}) {
    return [=](const Workspace& workspace) {
        workspace.put("a.jwl", "<level version='2'><material id='m'/>" + objects + "</level>");
        return arguments;
    };
}

QByteArray terrainOfRows(int rows, const QByteArray& cells) {
    QByteArray terrain = "<terrain materials='m'>";
    for (int row = 0; row < rows; ++row)
        terrain += "<row row='" + QByteArray::number(row) + "' cells='" + cells + "'/>";
    return terrain + "</terrain>";
}

QStringList checkOfDifferentTiles(const Workspace& workspace) {
    std::vector<quint32_le> numbers(751'000);
    for (std::size_t i = 0; i < numbers.size(); ++i)
        numbers[i] = static_cast<quint32>(i + 1);
    workspace.put(
        "a.tmx",
        mapOfCells(1000, 751, QByteArray(reinterpret_cast<const char*>(numbers.data()), 4 * std::ssize(numbers))));
    return {"check", "a.tmx"};
}

/// Only a header: 100 frames of 1024 by 1024 pixels in RGBA.
QStringList checkOfLongAseprite(const Workspace& workspace) {
    workspace.put("a.ase", QByteArray::fromHex("80000000e0a56400000400042000").leftJustified(128, 0));
    workspace.put("a.jwl", "<level><sprite image='a.ase'/></level>");
    return {"check", "a.jwl"};
}

Preparation checkOfVastFile(const QString& name) {
    return [=](const Workspace& workspace) {
        workspace.put(name, {});
        QFile::resize(workspace.path(name), qint64{3} << 30);
        return QStringList{"check", name};
    };
}

/// Each file holds that many instances of the one before it.
Preparation expansionOfPrefabs(int files, int instances) {
    return [=](const Workspace& workspace) {
        workspace.put("0.jwl", "<level><box/></level>");
        for (int file = 1; file <= files; ++file) {
            const QByteArray instance = QString("<instance prefab='%1.jwl'/>").arg(file - 1).toUtf8();
            workspace.put(QString("%1.jwl").arg(file), "<level>" + instance.repeated(instances) + "</level>");
        }
        return QStringList{"expand", QString("%1.jwl").arg(files)};
    };
}

Preparation checkOfGroups(int depth) {
    return [=](const Workspace& workspace) {
        QByteArray groups = "<group id='g0'/>";
        for (int group = 1; group < depth; ++group)
            groups += QString("<group id='g%1' parent='g%2'/>").arg(group).arg(group - 1).toUtf8();
        workspace.put("a.jwl", "<level>" + groups + "</level>");
        return QStringList{"check", "a.jwl"};
    };
}

/// Of a map that has that many objects of the first class. Its project has the classes, in JSON with single quotes.
Preparation checkOfClasses(QByteArray classes, int objects) {
    return
        [project = "{\"propertyTypes\": [" + classes.replace('\'', '"') + "]}", objects](const Workspace& workspace) {
            workspace.put("a.tiled-project", project);
            return checkOfMap("<objectgroup>", "<object type='C0'/>", objects, "</objectgroup>")(workspace);
        };
}

QByteArray classOfMembers(int count) {
    QByteArrayList members;
    for (int member = 0; member < count; ++member)
        members << "{'name': 'm" + QByteArray::number(member) + "', 'type': 'int', 'value': 0}";
    return "{'name': 'C0', 'members': [" + members.join(',') + "]}";
}

QByteArray nestedClasses(int depth) {
    QByteArrayList classes;
    for (int level = 0; level < depth; ++level)
        classes
            << QString(
                   "{'name': 'C%1', 'members': [{'name': 'm', 'type': 'class', 'propertyType': 'C%2', 'value': {}}]}")
                   .arg(level)
                   .arg(level + 1)
                   .toUtf8();
    return classes.join(',');
}

QStringList checkOfManyValues(const Workspace& workspace) {
    const QByteArray level = "{\"layerInstances\": [{\"__type\": \"IntGrid\", \"layerDefUid\": 1}]}";
    workspace.put("a.ldtk", "{\"defs\": {\"layers\": [{\"uid\": 1, \"intGridValues\": [" +
                                QByteArrayList(1000, "{}").join(',') + "]}]}, \"levels\": [" +
                                QByteArrayList(1251, level).join(',') + "]}");
    return {"check", "a.ldtk"};
}

QByteArray packedCells(const QByteArray& cells, const QByteArray& compression) {
    if (compression == "zstd") {
        const auto size = static_cast<std::size_t>(cells.size());
        QByteArray packed(static_cast<qsizetype>(ZSTD_compressBound(size)), Qt::Uninitialized);
        return packed.left(static_cast<qsizetype>(
            ZSTD_compress(packed.data(), static_cast<std::size_t>(packed.size()), cells.constData(), size, 1)));
    }
    // Qt puts the length before zlib's stream. A gzip stream is only ever refused here, before its checksum is read.
    const QByteArray zlib = qCompress(cells, 1).mid(4);
    return compression == "gzip" ? QByteArray::fromHex("1f8b0800000000000003") + zlib.mid(2) : zlib;
}

} // namespace

std::vector<PastLimit> pastLimits() {
    const QByteArray line = "<tile id='0'><objectgroup><object><polyline points='0,0 16,0 16,16'/></object>"
                            "</objectgroup></tile>";
    const QByteArray steps = "<tile id='0'><objectgroup><object><polyline points='0,16 0,12 4,12 4,8 8,8 8,4 12,4 12,0 "
                             "16,0 16,16'/></object></objectgroup></tile>";
    std::vector<PastLimit> all{
        {"a file", "a level of 3 GB", 2, "limit of 256 MB", checkOfVastFile("a.jwl")},
        {"a file", "a map of 3 GB", 2, "limit of 256 MB", checkOfVastFile("a.tmx")},
        {"levels in a project", "levels in a project", 2, "limit of 2000",
         checkOfCopies("a.jwp", "<project version='1'>", "<level path='a.jwl'/>", 2001, "</project>")},
        {"logic gates", "logic gates", 1, "limit of 10000",
         runOnPainted(QByteArray("<logic type='timer'/>").repeated(10'001))},
        {"objects that a level can have spawned", "spawned objects", 1, "10000",
         runOnPainted("<group id='g' spawns='100'/>" + QByteArray("<crate parent='g'/>").repeated(101))},
        {"members of a class", "members of a class", 2, "more than 10000 members",
         checkOfClasses(classOfMembers(10'001), 1)},
        {"members of a class", "nested classes", 2, "more than 64 deep", checkOfClasses(nestedClasses(66), 1)},
        {"what a Tiled map takes", "what classes add", 2, "too large once its templates",
         checkOfClasses(classOfMembers(10'000), 400)},
        {"a Tiled world", "levels of an LDtk project", 2, "more than 2000 maps",
         checkOfCopies("a.ldtk", "{\"defs\": {}, \"levels\": [", "{},", 2000, "{}]}")},
        {"patterns", "patterns", 2, "more than 100 patterns",
         checkOfCopies("a.world", "{\"patterns\": [", "{},", 100, "{}]}")},
        {"tilesets in an LDtk", "tilesets", 2, "more than 512 tilesets",
         checkOfCopies("a.ldtk", "{\"defs\": {\"tilesets\": [", "{\"relPath\": \"a.png\"},", 513, "{}]}}")},
        {"IntGrid values", "IntGrid values", 2, "too large once its definitions", checkOfManyValues},
        {"objects in a level", "objects in a level", 2, "limit of 1500000", checkOfLevel({}, "<box/>", 1'500'001)},
        {"objects in a level", "objects in a map", 2, "more than 1500000 objects",
         checkOfMap("<objectgroup>", "<object/>", 1'500'001, "</objectgroup>")},
        {"objects in a level", "objects in a JSON map", 2, "more than 1500000 objects",
         checkOfCopies("a.tmj", R"({"tilewidth": 8, "tileheight": 8, "layers": [{"type": "objectgroup", "objects": [)",
                       "{},", 1'500'000, "{}]}]}")},
        {"objects in a level", "tiles that are objects", 2, "more than 1500000 objects",
         checkOfCells(1000, 1000, {1, 1}, "zlib", "<tile id='0' type='coin'/>")},
        {"objects in a level", "bodies in a scene", 2, "more than 1500000 objects",
         checkOfCopies("a.json", R"({"body": [)", "{},", 1'500'000, "{}]}")},
        {"objects in a level", "expanded prefabs", 0, "limit of 1500000", expansionOfPrefabs(7, 10)},
        {"objects with their", "shapes in a level", 2, "limit of 3000000",
         checkOfLevel("<body>", "<rect/>", 3'000'000, "</body>")},
        {"objects with their", "fixtures in a scene", 2, "more than 3000000",
         checkOfCopies("a.json", R"({"body": [{"fixture": [)", "{},", 3'000'000, "{}]}]}")},
        {"attributes", "attributes in a level", 2, "limit of 200", checkOfLevel("<box", " a='1'", 100'000, "/>")},
        {"attributes", "attributes in a map", 2, "more than 200", checkOfMap("<layer", " a='1'", 100'000, "/>")},
        {"nesting", "nested elements in a level", 2, "limit of 64", checkOfLevel({}, "<a>", 1'000'000)},
        {"nesting", "nested elements in a map", 2, "more than 64 deep", checkOfMap({}, "<group>", 1'000'000)},
        {"nesting", "nested JSON", 2, "more than 64 deep", checkOfCopies("a.json", R"({"body": )", "[", 1'000'000, {})},
        {"nesting", "nested groups", 1, "64", checkOfGroups(1000)},
        {"nesting", "nested prefabs", 0, "limit of 64", expansionOfPrefabs(70, 1)},
        {"points", "points of an outline", 1, "10000",
         checkOfLevel("<body><polygon points='", "1,2 3,4 ", 500'000, "'/></body>")},
        {"points", "points of a path", 1, "10000", checkOfLevel("<platform via='", "1,2 3,4 ", 500'000, "'/>")},
        {"points", "points in a map", 2, "more than 10000",
         checkOfMap("<objectgroup><object><polygon points='", "1,2 3,4 ", 500'000, "'/></object></objectgroup>")},
        {"values", "values in a scene", 2, "more than 8000000 values",
         checkOfCopies("a.json", R"({"body": [{"x": [)", "0,", 8'000'000, "0]}]}")},
        {"values", "values in a JSON map", 2, "more than 8000000 values",
         checkOfCopies("a.tmj", R"({"layers": [{"data": [)", "0,", 8'000'000, "0]}]}")},
        {"XML elements", "elements in a map", 2, "more than 6000000",
         checkOfMap("<tileset>", "<tile/>", 6'000'000, "</tileset>")},
        {"tile cells", "pieces of ground in a map", 2, "more than 3000000 pieces", checkOfCells(4000, 1504, {1, 0})},
        {"objects in a Tiled map", "bodies for lines", 2, "each piece of ground",
         checkOfCells(2000, 752, {1, 1}, "zlib", line)},
        {"objects in a Tiled map", "objects with pictures", 2, "each picture on an object",
         checkOfMap("<tileset firstgid='1' tilewidth='16' tileheight='16' tilecount='1' columns='1'>"
                    "<image source='a.png' width='16' height='16'/></tileset><objectgroup>",
                    "<object gid='1' type='coin'/>", 750'001, "</objectgroup>")},
        {"corners", "corners of steps", 2, "more than 12000000", checkOfCells(2000, 602, {1, 1}, "zlib", steps)},
        {"tile cells", "cells in a map", 2, "more than 64000000", checkOfBomb(8001, "zstd")},
        {"tile cells", "cells in a level", 1, "64000000",
         checkOfLevel("<tiles>", "<row cells='1*1000000'/>", 65, "</tiles>")},
        {"different tiles", "different tiles in a map", 2, "more than 750000 different", checkOfDifferentTiles},
        {"cells of one", "cells of a terrain", 1, "limit of 64000000", runOnPainted(terrainOfRows(8001, "1*8000"))},
        {"pieces of ground", "slopes of a terrain", 1, "limit of 3000000",
         runOnPainted(terrainOfRows(3001, "1s*1000"))},
        {"pieces of painted", "slopes in an export", 1, "limit of 1500000",
         runOnPainted(terrainOfRows(1501, "1s*1000"), {"convert", "a.jwl", "a.json"})},
        {"points in a tile", "points of a tile", 1, "the limit is 256",
         runOnPainted("<tileset><tile index='0' outline='" + QByteArray("1,2 3,4 ").repeated(100'000) +
                      "'/></tileset>")},
        {"an Aseprite", "frames of an Aseprite file", 0, "64 megapixels in all", checkOfLongAseprite},
        {"an image", "the side of an image", 0, "limit is 16384", checkOfImage(16'385, 8)},
        {"an image", "the pixels of an image", 0, "64 megapixels", checkOfImage(8001, 8000)},
        {"ticks", "ticks in a stored run", 1, "limit of 5184000",
         checkOfLevel("<run input='", "up*3 ", 1'728'001, "'/>")},
        {"ticks", "ticks in --input", 2, "limit of 5184000",
         [](const Workspace&) {
             return QStringList{"simulate", "a.jwl", "--input", "idle*5184001"};
         }},
        {"a coordinate", "a coordinate", 1, "out-of-range", checkOfLevel("<box x='100001'/>", {}, 0)},
    };
    for (const char* compression : {"zlib", "gzip", "zstd"}) {
        all.push_back({"tile cells", QString("a bomb of %1").arg(compression), 2, "more cells than its size",
                       checkOfBomb(8000, compression)});
        all.push_back({"tile cells", QString("stretches of tiles in %1").arg(compression), 2, "more than 16000000",
                       checkOfCells(4000, 4100, {1, 2}, compression)});
    }
    return all;
}

Printed attemptWithinMemory(const Workspace& workspace, const QStringList& arguments) {
    if (arguments.constFirst() != "expand")
        return workspace.run(arguments, {.twoGigabytes = true});
    const auto expand = [&] {
        const Result<LoadedLevel> loaded = loadStoredLevel(arguments.constLast());
        EditBuilder edit(loaded->level);
        PrefabFiles files(editorFiles());
        const Problems refused = updateInstances(edit, loaded->folder.toStdString(), files);
        return refused.empty() ? QByteArray() : QByteArray::fromStdString(refused.front().message.english());
    };
    return workspace.runInChild(expand, {.twoGigabytes = true});
}

QByteArray levelOfBoxes(int count) {
    QByteArray text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<level version=\"1\">\n";
    for (int i = 0; i < count; ++i) {
        text.append("  <box id=\"b").append(QByteArray::number(i));
        text.append("\" x=\"").append(QByteArray::number(1 + i % 1000));
        text.append("\" y=\"").append(QByteArray::number(1 + i / 1000)).append("\"/>\n");
    }
    return text + "</level>\n";
}

QByteArray mapOfCells(int width, int height, const QByteArray& cells, const QByteArray& compression,
                      const QByteArray& tiles) {
    const QByteArray size = QString(" width='%1' height='%2'").arg(width).arg(height).toUtf8();
    return "<map tilewidth='16' tileheight='16'" + size +
           "><tileset firstgid='1' tilewidth='16' tileheight='16' columns='4'><image source='tiles.png'/>" + tiles +
           "</tileset><layer name='Ground'" + size + "><data encoding='base64' compression='" + compression + "'>" +
           packedCells(cells, compression).toBase64() + "</data></layer></map>";
}

} // namespace jw::test
