#include "app/commands/command.h"
#include "packaging/describe/describe.h"

#include <QCoreApplication>
#include <QDir>

/// Writes the files into the folder that it is given.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QDir folder(QCoreApplication::arguments().value(1));
    for (const auto& [name, text] : {std::pair{"jumpwright.1", jw::manPage()},
                                     {"jumpwright.bash", jw::bashCompletion()},
                                     {"level.xsd", jw::levelSchema()}}) {
        if (const jw::Failure failure = jw::WriteGate().write(folder.filePath(name), text.toUtf8())) {
            jw::printProblem(*failure, folder.filePath(name));
            return 1;
        }
    }
    return 0;
}
