#pragma once

#include "game/hosts/qt/keyboard.h"

#include <QLineEdit>

namespace jw::inline playtest {

/// Takes one key by its place, and shows what is printed on it.
class KeyField : public QLineEdit {
    Q_OBJECT

public:
    explicit KeyField(QWidget* parent);

    /// Empty for none.
    const KeyCode& key() const { return key_; }
    void showKey(KeyCode key, const KeyboardLayout& layout);

signals:
    /// By the user.
    void keyChosen();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    KeyCode key_;
};

} // namespace jw::inline playtest
