#include "editor/panels/project/level_cards.h"

#include "editor/document/open_project.h"
#include "editor/formats/level_files.h"
#include "editor/formats/writing/project_folder.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/render.h"
#include "game/hosts/qt/words.h"
#include "game/project/door_problems.h"

#include <QEvent>
#include <QWidget>

namespace jw::inline panels {
namespace {

LevelCard cardFor(const GameSource& game, const std::string& path, ImageStore& images) {
    const Result<Level> level = game.load(path);
    if (!level)
        return {.read = true, .failure = level.problem(), .ownErrors = 1};
    const QString folder = toQt(folderOf(path));
    LevelCard card{.read = true, .name = toQt(level->settings().name), .exits = exitsOf(*level)};
    for (const Problem& problem : allProblems({*level, {}, allFormats().data(), folder}))
        ++(problem.severity == Severity::Error ? card.ownErrors : card.ownWarnings);
    card.files = artOf(*level, folder) + soundsOf(*level, folder) + linkedFilesOf(*level, folder);
    // However many levels there are, their pictures take about 100 MB at most.
    const double side = std::clamp(std::sqrt(25e6 / static_cast<double>(game.levels.size())), 112.0, 1200.0);
    const Viewport view = wholeLevelView(*level, 32, side);
    card.extent = view.visible();
    card.picture = renderLevel(*level, folder, images, view, {.asPlayed = true});
    return card;
}

} // namespace

int LevelCard::count(Severity severity) const {
    return (severity == Severity::Error ? ownErrors : ownWarnings) +
           static_cast<int>(std::ranges::count(doorProblems, severity, &Problem::severity));
}

QString problemCounts(const LevelCard& card) {
    QStringList counts;
    if (const int errors = card.count(Severity::Error); errors > 0)
        counts << LevelCards::tr("%n error(s)", nullptr, errors);
    if (const int warnings = card.count(Severity::Warning); warnings > 0)
        counts << LevelCards::tr("%n warning(s)", nullptr, warnings);
    return counts.join(", ");
}

LevelCards::LevelCards(OpenProject& project, QObject* parent) : QObject(parent), project_(project) {
    quiet_.setSingleShot(true);
    quiet_.setInterval(150);
    connect(&quiet_, &QTimer::timeout, this, &LevelCards::renew);
    connect(&project, &OpenProject::changed, this, &LevelCards::followProject);
    connect(&project, &OpenProject::levelChanged, this, [this](const QString& path) {
        if (const auto place = path.isEmpty() ? std::nullopt : placeAmong(listed_, path.toStdString(), editorFiles())) {
            stale_.insert(listed_[*place]);
            renewSoon();
        }
    });
    connect(&watch_, &FileWatch::changed, this, &LevelCards::followFiles);
}

const LevelCard& LevelCards::of(const std::string& path) const {
    static const LevelCard unread;
    const auto found = cards_.find(path);
    return found == cards_.end() ? unread : found->second;
}

void LevelCards::showIn(QWidget& widget) {
    viewers_.push_back(&widget);
    widget.installEventFilter(this);
    connect(&widget, &QObject::destroyed, this, [this, gone = &widget] { std::erase(viewers_, gone); });
}

bool LevelCards::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Show)
        quiet_.start();
    return false;
}

void LevelCards::followProject() {
    const ProjectFile file = project_.file() ? *project_.file() : ProjectFile();
    listed_ = listedFiles(file, editorFiles());
    const std::set<std::string> wanted(listed_.begin(), listed_.end());
    std::erase_if(cards_, [&wanted](const auto& card) { return !wanted.contains(card.first); });
    std::erase_if(stale_, [&wanted](const std::string& path) { return !wanted.contains(path); });
    const bool sharesTheSame = shared_ == file.project.shared;
    shared_ = file.project.shared;
    for (const std::string& path : wanted) {
        if (!sharesTheSame || !cards_.contains(path))
            stale_.insert(path);
    }
    renewSoon();
    emit changed();
}

void LevelCards::followFiles(const QStringList& changed) {
    for (const auto& card : cards_) {
        const QString path = toQt(card.first);
        const auto isItsOwn = [&](const QString& file) { return file == path || card.second.files.contains(file); };
        if (std::ranges::none_of(changed, isItsOwn))
            continue;
        stale_.insert(card.first);
        if (!project_.documentIn(path))
            project_.setBadge(path, {});
    }
    renewSoon();
}

void LevelCards::renewSoon() {
    reading_.cancel();
    quiet_.start();
}

void LevelCards::renew() {
    if (!project_.file() || std::ranges::none_of(viewers_, &QWidget::isVisible))
        return;
    for (const std::string& path : stale_)
        watch_.add(toQt(path));
    reading_.start([this, game = project_.game(), paths = stale_](const Job::Link& link) {
        ImageStore images;
        for (auto path = paths.begin(); path != paths.end() && !link.cancelled(); ++path) {
            link.post([this, path = *path, card = cardFor(game, *path, images)] {
                cards_[path] = card;
                stale_.erase(path);
                emit changed();
            });
        }
        link.post([this] { settle(); });
    });
}

void LevelCards::settle() {
    GameSource game = project_.game();
    game.load = [this](const std::string& path) -> Result<Level> {
        // One that is not listed is an error whatever it holds.
        const LevelCard& card = of(path);
        return card.failure ? Result<Level>(*card.failure) : card.exits;
    };
    DoorCheck doors(game);
    QStringList watched;
    for (auto& [path, card] : cards_) {
        card.doorProblems = doors.of(card.exits, path);
        watched << toQt(path) << card.files;
    }
    watched.removeAll(QString());
    watched.removeDuplicates();
    watch_.setFiles(watched);
    emit changed();
}

} // namespace jw::inline panels
