#include "game/hosts/qt/keyboard.h"

#include "game/hosts/qt/key_letters.h"
#include "game/hosts/qt/words.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace jw::inline qt {
namespace {

/// A key that types a character, and so moves with the layout.
struct TypingKey {
    quint32 scanCode = 0; ///< As a PC keyboard sends it.
    KeyCode code;
    char us = 0;

    bool isOnNumpad() const { return code.starts_with("Numpad"); }
};

const std::vector<TypingKey>& typingKeys() {
    static const std::vector<TypingKey> keys = [] {
        std::vector<TypingKey> all{{12, "Minus", '-'},          {13, "Equal", '='},          {26, "BracketLeft", '['},
                                   {27, "BracketRight", ']'},   {39, "Semicolon", ';'},      {40, "Quote", '\''},
                                   {41, "Backquote", '`'},      {43, "Backslash", '\\'},     {51, "Comma", ','},
                                   {52, "Period", '.'},         {53, "Slash", '/'},          {86, "IntlBackslash", '<'},
                                   {55, "NumpadMultiply", '*'}, {74, "NumpadSubtract", '-'}, {78, "NumpadAdd", '+'},
                                   {83, "NumpadDecimal", '.'},  {98, "NumpadDivide", '/'}};
        const auto addRow = [&all](quint32 scanCode, const std::string& prefix, std::string_view row) {
            for (const char us : row)
                all.push_back({scanCode++, prefix + us, us});
        };
        addRow(2, "Digit", "1234567890");
        addRow(16, "Key", "QWERTYUIOP");
        addRow(30, "Key", "ASDFGHJKL");
        addRow(44, "Key", "ZXCVBNM");
        addRow(71, "Numpad", "789");
        addRow(75, "Numpad", "456");
        addRow(79, "Numpad", "1230");
        return all;
    }();
    return keys;
}

template <class Value, class Field> const TypingKey* typingKeyWith(Field TypingKey::*field, const Value& value) {
    const auto found = std::ranges::find(typingKeys(), value, field);
    return found == typingKeys().end() ? nullptr : &*found;
}

const TypingKey* typingKeyOf(const QKeyEvent& event) {
    return typingKeyWith(&TypingKey::scanCode, event.nativeScanCode() - scanCodeOffset);
}

/// The other keys mean the same in every layout. Qt and the web have one name for each of them, but for these.
struct NamedKey {
    int key;
    std::string_view code;
};
constexpr std::array<NamedKey, 14> namedKeys{{{Qt::Key_Left, "ArrowLeft"},
                                              {Qt::Key_Right, "ArrowRight"},
                                              {Qt::Key_Up, "ArrowUp"},
                                              {Qt::Key_Down, "ArrowDown"},
                                              {Qt::Key_Return, "Enter"},
                                              {Qt::Key_Enter, "NumpadEnter"},
                                              {Qt::Key_Escape, "Escape"},
                                              {Qt::Key_Insert, "Insert"},
                                              {Qt::Key_Delete, "Delete"},
                                              {Qt::Key_PageUp, "PageUp"},
                                              {Qt::Key_PageDown, "PageDown"},
                                              {Qt::Key_Menu, "ContextMenu"},
                                              {Qt::Key_Tab, "Tab"},
                                              {Qt::Key_Backtab, "Tab"}}};

/// Where a US keyboard has that Qt::Key.
KeyCode usPlaceOf(int key) {
    if (const auto named = std::ranges::find(namedKeys, key, &NamedKey::key); named != namedKeys.end())
        return KeyCode(named->code);
    if (const TypingKey* typing = typingKeyWith(&TypingKey::us, key))
        return typing->code;
    return QKeySequence(key).toString(QKeySequence::PortableText).toStdString();
}

class AnyScriptShortcuts : public QObject {
public:
    using QObject::QObject;

protected:
    /// A key comes to its window only once no shortcut has taken it. Sent again, it is offered to them anew.
    bool eventFilter(QObject* watched, QEvent* event) override {
        if ((event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease) || !watched->isWindowType())
            return false;
        const auto& typed = *static_cast<QKeyEvent*>(event);
        const TypingKey* place = typingKeyOf(typed);
        if (!place || typed.key() >= Qt::Key_Escape ||
            QChar::script(static_cast<char32_t>(typed.key())) <= QChar::Script_Latin)
            return false;
        QKeyEvent latin(typed.type(), place->us, typed.modifiers(), typed.nativeScanCode(), typed.nativeVirtualKey(),
                        typed.nativeModifiers(), typed.text(), typed.isAutoRepeat());
        QCoreApplication::sendEvent(watched, &latin);
        return true;
    }
};

} // namespace

KeyCode keyCodeOf(const QKeyEvent& event) {
    const TypingKey* typing = typingKeyOf(event);
    // Without Num Lock, the numpad has arrows.
    return typing && !(typing->isOnNumpad() && event.key() >= Qt::Key_Escape) ? typing->code : usPlaceOf(event.key());
}

KeyboardLayout KeyboardLayout::current() {
    KeyboardLayout layout;
    const KeyLetters letters = lettersOfKeys();
    for (const TypingKey& key : typingKeys()) {
        if (!key.isOnNumpad() && letters.at(key.scanCode)[0] != 0)
            layout.typed_[key.code] = letters.at(key.scanCode);
    }
    return layout;
}

QString KeyboardLayout::cap(const KeyCode& key) const {
    const auto onNumpad = [](const QString& cap) { return translated(JW_TEXT("Num %1")).arg(cap); };
    const auto nameOf = [](const QKeySequence& sequence) { return sequence.toString(QKeySequence::NativeText); };
    if (const auto typed = typed_.find(key); typed != typed_.end())
        return QString::fromUcs4(typed->second.data(), 1);
    if (const TypingKey* typing = typingKeyWith(&TypingKey::code, key))
        return typing->isOnNumpad() ? onNumpad(QChar(typing->us)) : QChar(typing->us);
    if (key.ends_with("Enter"))
        return key == "Enter" ? nameOf(Qt::Key_Enter) : onNumpad(nameOf(Qt::Key_Enter));
    const auto named = std::ranges::find(namedKeys, key, &NamedKey::code);
    return nameOf(named != namedKeys.end() ? QKeySequence(named->key)
                                           : QKeySequence(toQt(key), QKeySequence::PortableText));
}

KeyCodes KeyboardLayout::placesOf(int key) const {
    KeyCodes places;
    for (const auto& [code, typed] : typed_) {
        if (std::ranges::count(typed, static_cast<char32_t>(key)) > 0)
            places.push_back(code);
    }
    if (places.empty())
        places.push_back(usPlaceOf(key));
    for (const TypingKey& typing : typingKeys()) {
        if (typing.isOnNumpad() && typing.us == key)
            places.push_back(typing.code);
    }
    return places;
}

void matchShortcutsInAnyScript(QObject& owner) {
    QCoreApplication::instance()->installEventFilter(new AnyScriptShortcuts(&owner));
}

} // namespace jw::inline qt
