#pragma once

#include "editor/document/fwd.h"
#include "game/hosts/qt/file_watch.h"
#include "game/hosts/qt/job.h"
#include "game/level/problem.h"

#include <QImage>

#include <set>

namespace jw::inline panels {

/// What the Project panel and the world map show of a level.
struct LevelCard {
    bool read = false;
    Failure failure{};
    QString name{};
    Bounds extent{{0, -2}, {20, 8}};
    QImage picture{};    ///< Of all of `extent`.
    Level exits{};       ///< See exitsOf().
    QStringList files{}; ///< Those that it names, but for levels.
    int ownErrors = 0;
    int ownWarnings = 0;
    Problems doorProblems{};

    int count(Severity severity) const;
};

/// Keeps a card for each level of the open project, in the background, while anyone looks at them.
class LevelCards : public QObject {
    Q_OBJECT

public:
    LevelCards(OpenProject& project, QObject* parent);

    /// The file of each entry of the project's list.
    const std::vector<std::string>& listed() const { return listed_; }
    const LevelCard& of(const std::string& path) const;
    bool isCurrent() const { return stale_.empty(); }
    /// The cards are kept up to date while any such widget can be seen.
    void showIn(QWidget& widget);

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followProject();
    void followFiles(const QStringList& changed);
    void renewSoon();
    void renew();
    void settle();

    OpenProject& project_;
    std::vector<std::string> listed_;
    Level shared_;
    std::map<std::string, LevelCard> cards_;
    std::set<std::string> stale_;
    std::vector<const QWidget*> viewers_;
    QTimer quiet_;
    FileWatch watch_;
    Job reading_;
};

/// "2 errors, 1 warning"; empty if it has none.
QString problemCounts(const LevelCard& card);

} // namespace jw::inline panels
