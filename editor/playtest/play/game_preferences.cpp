#include "editor/playtest/play/game_preferences.h"

#include "editor/workbench/controls.h"
#include "game/hosts/qt/play_settings.h"

#include <QComboBox>
#include <QGridLayout>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QPushButton>

namespace jw::inline playtest {

GamePreferences::GamePreferences(QSettings& settings) : settings_(settings) {
    auto* grid = new QGridLayout(this);
    grid->setVerticalSpacing(4);
    int row = 0;
    for (const Control control : allControls) {
        grid->addWidget(makePlainLabel(controlLabel(control)), row, 0);
        int column = 1;
        for (QKeySequenceEdit*& field : fields_.emplace_back()) {
            field = new QKeySequenceEdit(this);
            for (QWidget* part : {static_cast<QWidget*>(field), field->findChild<QWidget*>()})
                describeControl(*part, controlLabel(control), tr("Press the key to use in the game."));
            field->setClearButtonEnabled(true);
            grid->addWidget(field, row, column++);
            // Queued, because a key press first empties the field.
            connect(
                field, &QKeySequenceEdit::keySequenceChanged, this, [this, at = fields_.size() - 1] { storeKeys(at); },
                Qt::QueuedConnection);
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
    QList<int> keys;
    for (const QKeySequenceEdit* field : fields_[row]) {
        if (!field->keySequence().isEmpty())
            keys << field->keySequence()[0].key();
    }
    bindKeys(settings_, allControls[row], keys);
    showKeys();
}

void GamePreferences::showKeys() {
    for (std::size_t row = 0; row < fields_.size(); ++row) {
        QList<int> keys = keysOf(settings_, allControls[row]);
        for (QKeySequenceEdit* field : fields_[row]) {
            const QSignalBlocker quiet(field);
            field->setKeySequence(keys.isEmpty() ? QKeySequence() : QKeySequence(keys.takeFirst()));
        }
    }
}

} // namespace jw::inline playtest
