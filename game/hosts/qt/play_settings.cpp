#include "game/hosts/qt/play_settings.h"

#include "game/hosts/qt/file_storage.h"
#include "game/hosts/qt/keyboard.h"
#include "game/hosts/qt/words.h"
#include "game/play/saves/options.h"

#include <QKeySequence>
#include <QSettings>

#include <algorithm>

namespace jw::inline qt {
namespace {

constexpr const char* keysByPlace = "play/key-codes";
constexpr const char* keysByCap = "play/keys";

QString settingOf(const char* group, Control control) { return QString(group) + '/' + toQt(controlName(control)); }

/// Each cap's main place comes before any second one, so that the preferences show one key for each.
KeyCodes placesOfCaps(const QStringList& caps) {
    const KeyboardLayout layout = KeyboardLayout::current();
    KeyCodes keys;
    KeyCodes twins;
    for (const QString& cap : caps) {
        const QKeySequence sequence(cap, QKeySequence::PortableText);
        if (sequence.isEmpty() || sequence[0].key() == Qt::Key_unknown)
            continue;
        const KeyCodes places = layout.placesOf(sequence[0].key());
        keys.push_back(places.front());
        twins.insert(twins.end(), places.begin() + 1, places.end());
    }
    keys.insert(keys.end(), twins.begin(), twins.end());
    return keys;
}

} // namespace

KeyBindings savedKeys(const QSettings& settings) {
    KeyBindings bindings;
    for (const Control control : allControls) {
        if (const QString byPlace = settingOf(keysByPlace, control); settings.contains(byPlace)) {
            KeyCodes keys;
            for (const QString& key : settings.value(byPlace).toStringList())
                keys.push_back(key.toStdString());
            bindings.bind(control, keys);
        } else if (const QString byCap = settingOf(keysByCap, control); settings.contains(byCap)) {
            bindings.bind(control, placesOfCaps(settings.value(byCap).toStringList()));
        }
    }
    return bindings;
}

void saveKeys(QSettings& settings, const KeyBindings& bindings) {
    resetKeys(settings);
    for (const Control control : allControls) {
        QStringList keys;
        for (const KeyCode& key : bindings.keysOf(control))
            keys << toQt(key);
        settings.setValue(settingOf(keysByPlace, control), keys);
    }
}

void resetKeys(QSettings& settings) {
    settings.remove(keysByPlace);
    settings.remove(keysByCap);
}

bool wantsLessMotion() {
    const Result<PlayerOptions> options = readOptions(FileStorage().read(optionsName).value_or(""));
    return options && options->lessMotion.value_or(false);
}

int multisampling(const QSettings& settings) { return std::clamp(settings.value("play/multisampling").toInt(), 0, 16); }

void setMultisampling(QSettings& settings, int samples) { settings.setValue("play/multisampling", samples); }

} // namespace jw::inline qt
