#include "app/commands/commands.h"
#include "game/hosts/qt/words.h"
#include "packaging/describe/describe.h"

namespace jw {

QString bashCompletion() {
    QStringList names;
    QStringList withValues;
    QString optionCases;
    for (const Command& command : allCommands()) {
        names.append(command.name);
        QStringList options{"--help"};
        for (const QCommandLineOption& option : command.options) {
            options.append("--" + option.names().constLast());
            if (!option.valueName().isEmpty() && options.constLast() != "--to" && option.valueName() != "OUT" &&
                option.valueName() != "FILE")
                withValues.append(options.constLast());
        }
        optionCases += "    " + command.name + ") options='" + options.join(' ') + "' ;;\n";
    }
    withValues.removeDuplicates();
    QStringList targets;
    for (const Format& format : allFormats())
        if (format.write)
            targets.append(toQt(format.key));

    return QString(R"bash(# Completes jumpwright's commands, options and formats. Anything else is a file.
_jumpwright() {
    local word=${COMP_WORDS[COMP_CWORD]} options='--help --version'
    COMPREPLY=()
    case ${COMP_WORDS[1]} in
%1    esac
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --to) mapfile -t COMPREPLY < <(compgen -W '%2' -- "$word"); return ;;
    %3) return ;;
    esac
    if [[ $word == -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$options" -- "$word")
    else
        ((COMP_CWORD > 1)) || mapfile -t COMPREPLY < <(compgen -W '%4' -- "$word")
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
    fi
}
complete -o filenames -F _jumpwright jumpwright
)bash")
        .arg(optionCases, targets.join(' '), withValues.join('|'), names.join(' '));
}

} // namespace jw
