#include "app/commands/commands.h"
#include "game/hosts/qt/words.h"
#include "packaging/describe/describe.h"

namespace jw {
namespace {

QString roff(const QString& text) {
    QString escaped = "\\&";
    for (const QChar c : text.simplified())
        escaped += c == '\\'  ? "\\e"
                   : c == '-' ? "\\-"
                   : c.unicode() > 127
                       ? "\\[u" + QString::number(c.unicode(), 16).toUpper().rightJustified(4, '0') + ']'
                       : QString(c);
    return escaped;
}

QString manEntry(const QString& bold, const QString& italic, const QString& text) {
    return ".TP\n\\fB" + roff(bold) + "\\fR \\fI" + roff(italic) + "\\fR\n" + roff(text) + '\n';
}

QString manCommands() {
    QString text;
    for (const Command& command : allCommands()) {
        text += manEntry(command.name, command.arguments, command.summary);
        if (command.options.isEmpty())
            continue;
        text += ".RS\n";
        for (const QCommandLineOption& option : command.options)
            text += manEntry("--" + option.names().constLast(), option.valueName(), option.description());
        text += ".RE\n";
    }
    return text;
}

QString manFormats() {
    QString text;
    for (const Format& format : allFormats()) {
        const QString use = format.read && format.write ? "read and written" : format.read ? "read" : "written";
        text += manEntry(toQt(format.key), format.extensions.isEmpty() ? "" : '.' + format.extensions.join(" ."),
                         QString(format.label) + ": " + use + '.');
    }
    return text;
}

} // namespace

QString manPage() {
    return ".TH JUMPWRIGHT 1 " JW_DATE " \"Jumpwright " JW_VERSION "\" \"User Commands\"\n"
           ".SH NAME\njumpwright \\- level editor for physics platformers\n"
           ".SH SYNOPSIS\n\\fBjumpwright\\fR [\\fIFILE\\fR...]\n.br\n"
           "\\fBjumpwright\\fR \\fICOMMAND\\fR \\fIARGUMENT\\fR... [\\fIOPTION\\fR...]\n"
           ".SH DESCRIPTION\nWithout a command, it opens the editor on the files. Only that and \\fBplay\\fR need a "
           "display.\n"
           "Wherever a command takes a level, it takes any format that can be read.\n"
           "Results go to standard output, and messages to standard error.\n"
           ".SH COMMANDS\n" +
           manCommands() + ".SH OPTIONS\n" + manEntry("--help", "", "Prints the commands, or the options of one.") +
           manEntry("--version", "", "Prints the version.") + ".SH FORMATS\n" + manFormats() + ".SH EXIT STATUS\n" +
           manEntry("0", "", "Fine, even with warnings.") +
           manEntry("1", "", "The level has errors, a run failed or no route was found.") +
           manEntry("2", "", "Wrong usage, or a file that cannot be read or written.") + ".SH FILES\n" +
           manEntry("$XDG_CONFIG_HOME/jumpwright", "", "Settings.") +
           manEntry("$XDG_DATA_HOME/jumpwright", "", "Recovery data and earlier versions of levels.") +
           manEntry("share/jumpwright", "",
                    "Under the prefix: the examples, the campaign, the prefabs and the schemas.") +
           ".SH SEE ALSO\nThe manual: press F1 in the editor, or read \\fIshare/jumpwright/manual\\fR under the "
           "prefix.\n";
}

} // namespace jw
