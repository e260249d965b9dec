#pragma once

#include <QFrame>
#include <QIcon>

#include <functional>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace jw::inline panels {

/// A search field over a list, which closes once something is picked.
class SearchPopup : public QFrame {
    Q_OBJECT

public:
    struct Item {
        QIcon icon;
        QString text;
        QString detail;
        std::function<void()> pick;
    };
    /// A search need not list more.
    static constexpr std::size_t mostItems = 200;
    struct Matches {
        std::vector<Item> items;
        bool cut = false; ///< More matched than are listed.
    };
    using Search = std::function<Matches(const QStringList& words)>;

    /// It deletes itself when it closes.
    SearchPopup(QWidget* parent, const QString& prompt, Search search);
    /// On the screen's coordinates; it is moved to stay on the screen.
    void showAt(QRect place);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill();
    void pickCurrent();

    Search search_;
    std::vector<Item> items_;
    QLineEdit* field_;
    QTreeWidget* list_;
    QLabel* cutNotice_;
};

} // namespace jw::inline panels
