#include "game/view/play_settings.h"

#include "game/view/words.h"

#include <QKeySequence>
#include <QSettings>

namespace jw {
namespace {

struct GameButtonRow {
    Button button;
    const char* setting;
    const char* label;
    std::array<int, 2> keys;
};

constexpr std::array<GameButtonRow, gameButtons.size()> gameButtonRows{{
    {Button::Left, "play/keys/left", JW_TEXT("Run left"), {Qt::Key_Left, Qt::Key_A}},
    {Button::Right, "play/keys/right", JW_TEXT("Run right"), {Qt::Key_Right, Qt::Key_D}},
    {Button::Up, "play/keys/up", JW_TEXT("Climb up"), {Qt::Key_Up, Qt::Key_W}},
    {Button::Down, "play/keys/down", JW_TEXT("Climb down or drop"), {Qt::Key_Down, Qt::Key_S}},
    {Button::Jump, "play/keys/jump", JW_TEXT("Jump"), {Qt::Key_Space, Qt::Key_Z}},
    {Button::Fire, "play/keys/fire", JW_TEXT("Fire"), {Qt::Key_X, Qt::Key_F}},
}};

const GameButtonRow& gameButtonRow(Button button) {
    return *std::ranges::find(gameButtonRows, button, &GameButtonRow::button);
}

} // namespace

QString buttonLabel(Button button) { return translated(gameButtonRow(button).label); }

QList<int> keysOf(const QSettings& settings, Button button) {
    const GameButtonRow& row = gameButtonRow(button);
    if (!settings.contains(row.setting))
        return {row.keys.begin(), row.keys.end()};
    QList<int> keys;
    for (const QString& name : settings.value(row.setting).toStringList()) {
        const QKeySequence sequence(name, QKeySequence::PortableText);
        if (!sequence.isEmpty() && sequence[0].key() != Qt::Key_unknown)
            keys << sequence[0].key();
    }
    return keys;
}

void bindKeys(QSettings& settings, Button button, const QList<int>& keys) {
    for (const GameButtonRow& row : gameButtonRows) {
        QStringList names;
        for (const int key : row.button == button ? keys : keysOf(settings, row.button)) {
            if (row.button == button || !keys.contains(key))
                names << QKeySequence(key).toString(QKeySequence::PortableText);
        }
        names.removeDuplicates();
        settings.setValue(row.setting, names);
    }
}

void resetKeys(QSettings& settings) { settings.remove("play/keys"); }

int multisampling(const QSettings& settings) { return std::clamp(settings.value("play/multisampling").toInt(), 0, 16); }

void setMultisampling(QSettings& settings, int samples) { settings.setValue("play/multisampling", samples); }

} // namespace jw
