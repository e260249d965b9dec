#include "editor/playtest/play/key_field.h"

#include <QKeyEvent>

namespace jw::inline playtest {

KeyField::KeyField(QWidget* parent) : QLineEdit(parent) {
    setPlaceholderText(tr("Press a key"));
    setClearButtonEnabled(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(false);
    setAttribute(Qt::WA_InputMethodEnabled, false);
    connect(this, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.isEmpty())
            key_.clear();
        emit keyChosen();
    });
}

void KeyField::showKey(KeyCode key, const KeyboardLayout& layout) {
    key_ = std::move(key);
    setText(key_.empty() ? QString() : layout.cap(key_));
}

bool KeyField::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return QLineEdit::event(event);
    event->accept();
    return true;
}

void KeyField::keyPressEvent(QKeyEvent* event) {
    // Esc is the way out of the dialog and of the game.
    constexpr std::array notForTheGame{Qt::Key_Escape, Qt::Key_Shift,   Qt::Key_Control, Qt::Key_Alt,    Qt::Key_AltGr,
                                       Qt::Key_Meta,   Qt::Key_Super_L, Qt::Key_Super_R, Qt::Key_unknown};
    if (std::ranges::count(notForTheGame, event->key()) > 0) {
        event->ignore();
        return;
    }
    key_ = keyCodeOf(*event);
    emit keyChosen();
}

} // namespace jw::inline playtest
