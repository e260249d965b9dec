#pragma once

#include "editor/document/problem_tracker.h"
#include "tests/editor/project/project_driver.h"

#include <QDirIterator>
#include <QImage>

namespace jw::test {

/// The window on a project of three rooms, of which the hall and the tower are joined. The hall is open.
struct ProjectWindow : ProjectDriver {
    ProjectWindow() {
        put("cave.jwp",
            "<project name='Cave' icon='art/hero.png'><level path='hall.jwl'/>"
            "<level path='rooms/tower.jwl'/><level path='yard.jwl'/><player id='p' run-speed='7'/>"
            "<sprite id='skin' on='p' image='art/hero.png'/><material id='rock' friction='0.9'/></project>");
        putRoom("hall.jwl", "<door id='up' x='8' y='1' height='2' to='rooms/tower.jwl' at='down'/>"
                            "<door id='out' x='-8' y='1' height='2'/><instance id='i' prefab='prefabs/tree.jwl'/>"
                            "<terrain id='t' x='3' y='4' materials='rock'><row cells='1*3'/></terrain>");
        putRoom("rooms/tower.jwl", "<door id='down' x='-8' y='1' height='2' to='../hall.jwl' at='up'/>"
                                   "<door id='roof' x='8' y='1' height='2'/><goal x='4' y='0.5' next='../yard.jwl'/>");
        putRoom("yard.jwl", "<goal x='5' y='0.5'/>");
        put("prefabs/tree.jwl", "<level><sprite id='s' x='-4' y='1' image='../art/hero.png'/></level>");
        put("art/all.atlas", "hero.png\nsize:4,4\nmine:1\nface\nbounds:0,0,2,2\n");
        QImage picture(4, 4, QImage::Format_RGB32);
        picture.fill(Qt::red);
        picture.save(filePath("art/hero.png"));
        workbench().open(filePath("cave.jwp"));
        settle();
    }

    void put(const QString& name, const QByteArray& text) { putFile(filePath(name), text); }
    void putRoom(const QString& name, const QByteArray& objects) {
        put(name, "<level version='2' top='8' bottom='-2'><box id='floor' y='-1' width='20' height='2'/>"
                  "<player id='hero' y='0.4'/>" +
                      objects + "</level>");
    }
    QByteArray read(const QString& name) { return contentsOf(filePath(name)); }
    QMap<QString, QByteArray> gameFiles() {
        QMap<QString, QByteArray> all;
        for (QDirIterator it(folder(), {"*.jw?", "*.png", "*.atlas"}, QDir::Files, QDirIterator::Subdirectories);
             it.hasNext();) {
            const QString path = it.next();
            all.insert(path, contentsOf(path));
        }
        return all;
    }
    const Player& feel() { return *level()[level().player()].as<Player>(); }
    QString problemCodes() { return codesOf(ProblemTracker::of(document()).problems()); }
};

} // namespace jw::test
