#include "editor/playtest/play/game_preferences.h"

#include "editor/playtest/play/key_field.h"
#include "editor/workbench/controls.h"
#include "game/hosts/qt/play_settings.h"
#include "game/hosts/qt/words.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace jw::inline playtest {

GamePreferences::GamePreferences(QSettings& settings) : settings_(settings) {
    auto* grid = new QGridLayout(this);
    grid->setVerticalSpacing(4);
    int row = 0;
    for (const Control control : allControls) {
        const QString label = translated(controlLabel(control));
        grid->addWidget(makePlainLabel(label), row, 0);
        int column = 1;
        for (KeyField*& field : fields_.emplace_back()) {
            field = new KeyField(this);
            describeControl(*field, label, tr("Press the key to use in the game."));
            grid->addWidget(field, row, column++);
            connect(field, &KeyField::keyChosen, this, [this, at = fields_.size() - 1] { storeKeys(at); });
        }
        ++row;
    }
    auto* reset = new QPushButton(tr("Reset Keys"));
    describeControl(*reset, reset->text(), tr("Goes back to the game’s usual keys."));
    reset->setAutoDefault(false);
    connect(reset, &QPushButton::clicked, this, [this] {
        resetKeys(settings_);
        showKeys();
    });
    grid->addWidget(reset, row++, 2);

    auto* samples = new QComboBox;
    const QString label = tr("Multisampling (MSAA)");
    describeControl(*samples, label, tr("Smoother edges from the next Play on. Slow without a graphics card."));
    samples->addItem(tr("Off"), 0);
    for (const int count : {2, 4, 8})
        samples->addItem(QString("%1×").arg(count), count);
    samples->setCurrentIndex(std::max(0, samples->findData(multisampling(settings))));
    connect(samples, &QComboBox::currentIndexChanged, this,
            [this, samples] { setMultisampling(settings_, samples->currentData().toInt()); });
    grid->addWidget(makePlainLabel(label), row, 0);
    grid->addWidget(samples, row++, 1);
    grid->setRowStretch(row, 1);
    showKeys();
}

void GamePreferences::storeKeys(std::size_t row) {
    KeyBindings bindings = savedKeys(settings_);
    bindings.bind(allControls[row], {fields_[row][0]->key(), fields_[row][1]->key()});
    saveKeys(settings_, bindings);
    showKeys();
}

void GamePreferences::showKeys() {
    const KeyBindings bindings = savedKeys(settings_);
    const KeyboardLayout keyboard = KeyboardLayout::current();
    for (std::size_t row = 0; row < fields_.size(); ++row) {
        KeyCodes keys = bindings.keysOf(allControls[row]);
        keys.resize(fields_[row].size());
        for (std::size_t i = 0; i < keys.size(); ++i)
            fields_[row][i]->showKey(keys[i], keyboard);
    }
}

} // namespace jw::inline playtest
