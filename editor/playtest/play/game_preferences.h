#pragma once

#include <QWidget>

#include <array>
#include <vector>

class QSettings;

namespace jw::inline playtest {

class KeyField;

/// The page of the preferences with the game's keys and its multisampling.
class GamePreferences : public QWidget {
    Q_OBJECT

public:
    explicit GamePreferences(QSettings& settings);

private:
    void storeKeys(std::size_t row);
    void showKeys();

    QSettings& settings_;
    std::vector<std::array<KeyField*, 2>> fields_; ///< In the order of allControls.
};

} // namespace jw::inline playtest
