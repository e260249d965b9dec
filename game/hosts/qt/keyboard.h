#pragma once

#include "game/play/keys.h"

#include <QString>

#include <map>

class QKeyEvent;
class QObject;

namespace jw::inline qt {

/// The place of the event's key.
KeyCode keyCodeOf(const QKeyEvent& event);

/// What the user's keys say.
class KeyboardLayout {
public:
    /// The user's layout, as lettersOfKeys() finds it. Without one, the keys are those of the US.
    static KeyboardLayout current();

    /// What is printed on that key, such as "Z" or "Space".
    QString cap(const KeyCode& key) const;
    /// The keys that give that Qt::Key, with or without Shift; for a letter that the layout lacks, its US place.
    KeyCodes placesOf(int key) const;

private:
    std::map<KeyCode, std::array<char32_t, 2>> typed_; ///< Without Shift and with it, in capitals.
};

/// While `owner` lives, a letter of another script, such as Cyrillic, acts in shortcuts as the Latin one in its place,
/// and still types itself. Qt does so only while a Latin layout is active too.
void matchShortcutsInAnyScript(QObject& owner);

} // namespace jw::inline qt
