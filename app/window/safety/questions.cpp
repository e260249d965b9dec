#include "app/window/safety/questions.h"

#include "editor/document/document.h"
#include "editor/document/file_version.h"
#include "editor/document/linked_types.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"

#include <QFileInfo>
#include <QPushButton>

namespace jw::inline window {
namespace {

QString shortValue(const Object& type, const std::string& part) {
    constexpr qsizetype longest = 30;
    const std::optional<std::string> value = partValue(type, part);
    if (!value)
        return translated(JW_TEXT("removed"));
    const QString text = toQt(*value).simplified();
    return translated(JW_TEXT("“%1”")).arg(text.size() > longest ? text.first(longest) + "…" : text);
}

QString conflictList(const Level& level, const LinkedTypes& types) {
    constexpr qsizetype mostLines = 12;
    QStringList lines;
    for (const auto& [handle, parts] : types.conflicts()) {
        for (const std::string& part : parts)
            lines << translated(JW_TEXT("%1, %2: yours is %3, theirs is %4"))
                         .arg(toQt(displayName(level[handle])), toQt(partTitle(part)), shortValue(level[handle], part),
                              shortValue(types.theirVersion(handle), part));
    }
    return lines.size() > mostLines ? lines.first(mostLines).join('\n') + "\n…" : lines.join('\n');
}

} // namespace

QMessageBox* makeQuestion(QWidget* parent, const QString& title, const QString& text,
                          std::initializer_list<Reply> replies) {
    auto* question = new QMessageBox(QMessageBox::Question, title, {}, QMessageBox::NoButton, parent);
    question->setTextFormat(Qt::PlainText);
    question->setText(text);
    for (const Reply& reply : replies)
        question->addButton(reply.button)->setText(reply.label);
    question->setDefaultButton(replies.begin()->button);
    question->setAttribute(Qt::WA_DeleteOnClose);
    return question;
}

Overwriting askToOverwrite(QWidget* parent, const Document& document, const QString& path) {
    if (document.path().isEmpty() || !QFileInfo(path).isFile() || realPath(path) != realPath(document.path()) ||
        versionOfFile(path) == document.fileVersion())
        return Overwriting::Agreed;
    const int reply =
        makeQuestion(parent, translated(JW_TEXT("File Changed")),
                     translated(JW_TEXT("Another program has changed “%1”, and those changes are not in your level.\n\n"
                                        "Save yours under another name to keep both."))
                         .arg(document.title()),
                     {{QMessageBox::Save, translated(JW_TEXT("Save As…"))},
                      {QMessageBox::Yes, translated(JW_TEXT("Overwrite"))},
                      {QMessageBox::Cancel, translated(JW_TEXT("Cancel"))}})
            ->exec();
    return reply == QMessageBox::Yes    ? Overwriting::Agreed
           : reply == QMessageBox::Save ? Overwriting::SaveElsewhere
                                        : Overwriting::CalledOff;
}

bool settleSharedTypes(QWidget* parent, Document& document) {
    LinkedTypes& types = LinkedTypes::of(document);
    types.update();
    if (types.conflicts().empty())
        return true;
    const int reply =
        makeQuestion(parent, translated(JW_TEXT("Shared Types Changed")),
                     translated(JW_TEXT("You and someone else have changed the same parts of shared types:\n\n%1\n\n"
                                        "Whose should stay? All other changes are kept either way."))
                         .arg(conflictList(document.level(), types)),
                     {{QMessageBox::Cancel, translated(JW_TEXT("Cancel"))},
                      {QMessageBox::Yes, translated(JW_TEXT("Keep Mine"))},
                      {QMessageBox::No, translated(JW_TEXT("Take Theirs"))}})
            ->exec();
    if (reply == QMessageBox::Yes)
        types.keepMine();
    if (reply == QMessageBox::No)
        types.takeTheirs();
    return reply == QMessageBox::Yes || reply == QMessageBox::No;
}

} // namespace jw::inline window
