#include "game/hosts/qt/play_settings.h"

#include "game/hosts/qt/words.h"

#include <QKeySequence>
#include <QSettings>

#include <algorithm>

namespace jw::inline qt {
namespace {

struct ControlRow {
    const char* setting;
    const char* label;
    std::array<int, 2> keys; ///< 0 is none.
    Buttons button{};
};

/// In the order of Control.
constexpr std::array<ControlRow, allControls.size()> controlRows{{
    {"play/keys/left", JW_TEXT("Run left"), {Qt::Key_Left, Qt::Key_A}, Button::Left},
    {"play/keys/right", JW_TEXT("Run right"), {Qt::Key_Right, Qt::Key_D}, Button::Right},
    {"play/keys/up", JW_TEXT("Climb up"), {Qt::Key_Up, Qt::Key_W}, Button::Up},
    {"play/keys/down", JW_TEXT("Climb down or drop"), {Qt::Key_Down, Qt::Key_S}, Button::Down},
    {"play/keys/jump", JW_TEXT("Jump"), {Qt::Key_Space, Qt::Key_Z}, Button::Jump},
    {"play/keys/fire", JW_TEXT("Fire"), {Qt::Key_X, Qt::Key_F}, Button::Fire},
    {"play/keys/pause", JW_TEXT("Pause or go on"), {Qt::Key_P, 0}},
    {"play/keys/rewind", JW_TEXT("Rewind or restart"), {Qt::Key_R, 0}},
    {"play/keys/confirm", JW_TEXT("Take over or play on"), {Qt::Key_Enter, Qt::Key_Return}},
    {"play/keys/stepBack", JW_TEXT("Step back"), {Qt::Key_Comma, 0}},
    {"play/keys/stepForward", JW_TEXT("Step forward"), {Qt::Key_Period, 0}},
}};

const ControlRow& controlRow(Control control) { return controlRows[static_cast<std::size_t>(control)]; }

} // namespace

Buttons buttonOf(Control control) { return controlRow(control).button; }

QString controlLabel(Control control) { return translated(controlRow(control).label); }

QList<int> keysOf(const QSettings& settings, Control control) {
    const ControlRow& row = controlRow(control);
    if (!settings.contains(row.setting))
        return {row.keys.begin(), std::ranges::find(row.keys, 0)};
    QList<int> keys;
    for (const QString& name : settings.value(row.setting).toStringList()) {
        const QKeySequence sequence(name, QKeySequence::PortableText);
        if (!sequence.isEmpty() && sequence[0].key() != Qt::Key_unknown)
            keys << sequence[0].key();
    }
    return keys;
}

QString keyName(const QSettings& settings, Control control) {
    const QList<int> keys = keysOf(settings, control);
    return keys.isEmpty() ? QString() : QKeySequence(keys.first()).toString(QKeySequence::NativeText);
}

void bindKeys(QSettings& settings, Control control, const QList<int>& keys) {
    for (const Control each : allControls) {
        QStringList names;
        for (const int key : each == control ? keys : keysOf(settings, each)) {
            if (each == control || !keys.contains(key))
                names << QKeySequence(key).toString(QKeySequence::PortableText);
        }
        names.removeDuplicates();
        settings.setValue(controlRow(each).setting, names);
    }
}

void resetKeys(QSettings& settings) { settings.remove("play/keys"); }

int multisampling(const QSettings& settings) { return std::clamp(settings.value("play/multisampling").toInt(), 0, 16); }

void setMultisampling(QSettings& settings, int samples) { settings.setValue("play/multisampling", samples); }

} // namespace jw::inline qt
