#pragma once

#include "editor/document/fwd.h"

#include <QMessageBox>

/// What the user is asked where their work and someone else's meet.
namespace jw::inline window {

struct Reply {
    QMessageBox::StandardButton button;
    QString label;
};
/// With plain text. The first reply is the default. It deletes itself once it is closed.
QMessageBox* makeQuestion(QWidget* parent, const QString& title, const QString& text,
                          std::initializer_list<Reply> replies);

enum class Overwriting : std::uint8_t { Agreed, SaveElsewhere, CalledOff };
/// Asks only if saving to `path` would replace changes to the document's file that it has not taken in.
Overwriting askToOverwrite(QWidget* parent, const Document& document, const QString& path);
/// Takes in the libraries' changes, and asks where they clash with the user's. False calls the save off.
bool settleSharedTypes(QWidget* parent, Document& document);

} // namespace jw::inline window
