#include "app/window/help/welcome_page.h"

#include "app/window/docks.h"
#include "app/window/examples.h"
#include "app/window/help/showcase.h"
#include "app/window/help/start_card.h"
#include "app/window/main_window.h"
#include "app/window/recent_files.h"
#include "app/window/tutorial/tutorial.h"
#include "editor/formats/level_files.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/icons.h"
#include "game/hosts/qt/data_folder.h"
#include "game/hosts/qt/drawings.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/render.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/edit_builder.h"
#include "game/level/objects/extent.h"

#include <QBoxLayout>
#include <QDir>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace jw::inline window {
namespace {

constexpr QSize thumbnailSize(184, 104);
constexpr QSize cardPictureSize(640, 420);

/// Without the signs, which are too small to read. A long level shows only its first screens.
QImage exampleThumbnail(const LoadedLevel& loaded, QSize size) {
    Level level = loaded.level;
    EditBuilder edit(loaded.level);
    for (const Handle note : level.ofKind(Kind::Note))
        edit.remove(note);
    level.apply(edit.finish());
    constexpr double widest = 48;
    constexpr double shown = 24;
    if (levelBounds(level).size().x <= widest || level.player() == Handle::None)
        return renderLevel(level, loaded.folder, size);
    ImageStore images;
    const Viewport start{level[level.player()].position + Vec2{shown * 0.42, 2},
                         size.width() / shown,
                         {1.0 * size.width(), 1.0 * size.height()}};
    return renderLevel(level, loaded.folder, images, start, {.asPlayed = true});
}

/// A picture with round corners over its title.
class ExampleCard : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return thumbnailSize + QSize(16, option.fontMetrics.height() + 26);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect frame(option.rect.topLeft() + QPoint(3, 3), thumbnailSize);
        const auto picture = index.data(Qt::DecorationRole).value<QImage>();
        const bool lit = option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setBrushOrigin(frame.topLeft());
        painter->setBrush(picture.isNull() ? option.palette.window() : QBrush(picture));
        painter->setPen(lit ? QPen(option.palette.highlight(), 3) : QPen(Qt::NoPen));
        painter->drawRoundedRect(frame, 7, 7);
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(frame.left() + 2, frame.bottom() + 7 + option.fontMetrics.ascent(),
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, frame.width()));
        painter->restore();
    }
};

/// A list whose entries open a file on a single click.
QListWidget* makeFileList(const QString& name, const QString& title, const std::function<void(const QString&)>& open) {
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setFrameShape(QFrame::NoFrame);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->viewport()->setAttribute(Qt::WA_Hover);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        QObject::connect(list, signal, list, [list, open](const QListWidgetItem* item) {
            // Some desktops count one click as both.
            if (list->isVisible())
                open(item->data(Qt::UserRole).toString());
        });
    return list;
}

} // namespace

WelcomePage::WelcomePage(MainWindow& window, Tutorial& tutorial)
    : window_(window), tutorial_(tutorial),
      recent_(
          makeFileList("welcome.recent", tr("Recent files"), [&window](const QString& path) { window.open(path); })),
      examples_(
          makeFileList("welcome.examples", tr("Examples"), [&window](const QString& path) { window.openCopy(path); })) {
    setObjectName("welcome");
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    recent_->viewport()->setAutoFillBackground(false);
    recent_->setTextElideMode(Qt::ElideMiddle);
    examples_->setViewMode(QListView::IconMode);
    examples_->setMovement(QListView::Static);
    examples_->setResizeMode(QListView::Adjust);
    examples_->setItemDelegate(new ExampleCard(examples_));

    QToolButton* close = makeIconButton("close", tr("Go to the editor (Esc)"));
    close->setIconSize({20, 20});
    connect(close, &QToolButton::clicked, this, [this] { window_.showFrontPage(false); });
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(3, 0, 16, 0);
    heading->addWidget(makeHeading(tr("Make a game"), 1.6), 1);
    heading->addWidget(close);
    QLabel* note = makeQuietLabel(tr("Each opens as a copy: change it, and press F5 to play."));
    note->setWordWrap(false);
    auto* examplesHeading = new QHBoxLayout;
    examplesHeading->setContentsMargins(3, 16, 16, 4);
    examplesHeading->setSpacing(12);
    examplesHeading->addWidget(makeHeading(tr("Examples"), 1.25));
    examplesHeading->addWidget(note, 1);
    auto* gallery = new QVBoxLayout;
    gallery->setContentsMargins(24, 18, 0, 0);
    gallery->addLayout(heading);
    gallery->addLayout(makeCards(), 1);
    gallery->addLayout(examplesHeading);
    gallery->addWidget(examples_, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(makeSidebar());
    layout->addLayout(gallery, 1);
    gallery->setSpacing(4);
    listExamples();
    setFocusProxy(goOn_);
}

QLayout* WelcomePage::makeCards() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(3, 6, 24, 0);
    row->setSpacing(16);
    const auto add = [this, row](const QString& title, const QString& words, const QString& level) {
        auto* card = new StartCard(title, words);
        row->addWidget(card, 1);
        paintLevel(level, cardPictureSize, [card](const QImage& picture) { card->setPicture(picture); });
        return card;
    };
    StartCard* learn = add(tr("Tutorial"),
                           tr("New here? Paint a level, wire it up, play, rewind, prove and publish it, one step at a "
                              "time."),
                           dataPath("tutorial/finished.jwl"));
    goOn_ = learn->addButton("welcome.tutorial", {}, [this] { tutorial_.goOn(); });
    beginAgain_ = learn->addButton("welcome.tutorialAgain", tr("Start Again…"), [this] { tutorial_.begin(); });
    add(tr("New project"), tr("A game of two rooms with a key, a gate and music, which plays at once. Make it yours."),
        dataPath("template/meadow.jwl"))
        ->addButton("welcome.newProject", tr("New Project…"),
                    [this] { window_.actions().find("file.newProject")->trigger(); });
    if (const QString start = showcaseStart(); !start.isEmpty()) {
        StartCard* showcase =
            add(tr("Showcase"),
                tr("A whole game made with Jumpwright. Play it, or open a copy to see how it is built."), start);
        showcase->addButton("welcome.playShowcase", tr("Play"), [this] { playShowcase(window_); });
        showcase->addButton("welcome.editShowcase", tr("Edit a Copy…"), [this] { editShowcaseCopy(window_); });
    }
    return row;
}

void WelcomePage::offerTutorial() {
    const TutorialProgress& progress = tutorial_.progress();
    goOn_->setText(progress.canGoOn() ? tr("Go On at Step %1").arg(progress.step + 1) : tr("Start the Tutorial…"));
    beginAgain_->setVisible(progress.canGoOn());
}

QWidget* WelcomePage::makeSidebar() {
    auto* sidebar = new QWidget;
    sidebar->setAutoFillBackground(true);
    sidebar->setBackgroundRole(QPalette::Window);
    sidebar->setFixedWidth(19 * fontMetrics().height());
    auto* logo = new QLabel;
    QImage mark = programPicture(qRound(56 * devicePixelRatio()));
    mark.setDevicePixelRatio(devicePixelRatio());
    logo->setPixmap(QPixmap::fromImage(std::move(mark)));
    auto* title = new QHBoxLayout;
    title->addWidget(logo);
    title->addWidget(makeHeading("Jumpwright", 1.9), 1);
    auto* column = new QVBoxLayout(sidebar);
    column->setContentsMargins(22, 22, 18, 16);
    column->addLayout(title);
    column->addWidget(makeQuietLabel(tr("Draw a level, play it, and prove that it can be won.")));
    column->addSpacing(14);
    for (const char* id : {"file.new", "file.open", "help.manual", "help.shortcuts"}) {
        auto* button = new QToolButton;
        button->setDefaultAction(window_.actions().find(id));
        button->setObjectName(QString("welcome.") + id);
        button->setAccessibleName(plainText(*button->defaultAction()));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setIconSize({34, 22});
        button->setAutoRaise(true);
        column->addWidget(button);
    }
    column->addSpacing(14);
    column->addWidget(makeHeading(tr("Recent files"), 1));
    column->addWidget(recent_, 1);
    return sidebar;
}

void WelcomePage::listRecent() {
    recent_->clear();
    for (const QString& path : recentFiles(window_.settings())) {
        auto* item = new QListWidgetItem(themedIcon(isProjectPath(path.toStdString()) ? "project" : "kind-level"),
                                         QFileInfo(path).fileName(), recent_);
        item->setData(Qt::UserRole, path);
        item->setToolTip(plainTooltip(QDir::toNativeSeparators(path)));
    }
    if (recent_->count() == 0)
        (new QListWidgetItem(tr("None yet"), recent_))->setFlags({});
}

void WelcomePage::paintLevel(const QString& path, QSize size, std::function<void(const QImage&)> take) {
    painter_.enqueue([path, size = size * devicePixelRatio(), take = std::move(take)](const Job::Link& link) {
        if (const Result<LoadedLevel> loaded = loadLevel(path))
            link.post([take, picture = exampleThumbnail(*loaded, size)] { take(picture); });
    });
}

void WelcomePage::listExamples() {
    std::vector<Example> examples = examplesIn({});
    std::ranges::copy(examplesIn("examples"), std::back_inserter(examples));
    for (const Example& example : examples) {
        auto* item = new QListWidgetItem(example.title, examples_);
        item->setData(Qt::UserRole, example.path);
        paintLevel(example.path, thumbnailSize, [item, scale = devicePixelRatio()](QImage picture) {
            picture.setDevicePixelRatio(scale);
            item->setData(Qt::DecorationRole, picture);
        });
    }
}

bool WelcomePage::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const bool isEscape = isKey && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
    if (event->type() == QEvent::Show) {
        listRecent();
        offerTutorial();
    }
    if (!isEscape && !offersNavigationKey(*event))
        return QWidget::event(event);
    if (event->type() == QEvent::KeyPress)
        window_.showFrontPage(false);
    event->accept();
    return true;
}

} // namespace jw::inline window
