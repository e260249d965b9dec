#pragma once

#include "editor/formats/format.h"
#include "game/sim/simulation.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace jw::test {

/// Text that would end a string, a comment or a node's path in one format or another.
inline constexpr std::string_view hostileText = "a\"b'\\c\n]]--[[ %s/../x.y:@z\t</q> é水😀 \") os.exit(7) #;";

/// The words of a failure; empty if there is none.
template <class T> QString whyNot(const Result<T>& result) {
    return result ? QString()
                  : QString::fromStdString(problemLine(result.problem(), "", result.problem().message.english()));
}
QStringList wordsOf(const Problems& problems);

/// Makes the export and writes it. `folder` is what the level's paths are relative to. Ends the test program if it
/// fails.
Exported exportTo(const Format& format, const Level& level, const QString& path, const QString& folder = {},
                  const ExportOptions& options = {});
Result<Imported> importRube(const QString& path);
/// The scenes among the shared R.U.B.E. samples, each with the fields of its line in the manifest.
QList<QStringList> rubeSamples();
/// The levels of the gallery and of release 0.1.
QStringList shippedLevels();
Level withoutPlayer(const Level& level);
/// A level with every kind of object, whose images it writes to the folder.
Level levelOfEverything(const QString& folder);

struct Outcome {
    int status = -1;
    QString output;
    QString errors;
};
/// A program that is missing, crashes or hangs has the status -1.
Outcome runProgram(const QString& program, const QStringList& arguments);

/// A simulation whose objects are asked for by id. Ends the test program if the level has errors.
class Playing {
public:
    explicit Playing(const Level& level);
    Playing& run(int ticks, Buttons buttons = {});
    Simulation& simulation() { return *simulation_; }
    BodyMotion motion(std::string_view id) const;
    Vec2 position(std::string_view id) const { return motion(id).pose.position; }
    double angle(std::string_view id) const { return motion(id).pose.angle; }
    bool isGone(std::string_view id) const;
    /// In metres: how far the joint that holds worst is from where it should hold its bodies.
    double worstJointError() const;

private:
    Result<Simulation> simulation_;
};

} // namespace jw::test
