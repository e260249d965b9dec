#include "editor/panels/inspector/inspector.h"

#include "editor/document/document.h"
#include "editor/document/open_project.h"
#include "editor/panels/inspector/describe.h"
#include "editor/panels/inspector/section_box.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/elided_label.h"
#include "editor/workbench/object_words.h"
#include "editor/workbench/workbench.h"
#include "game/hosts/qt/words.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>

namespace jw::inline panels {
namespace {

QString sectionSettingKey(std::string_view key) { return "inspector/" + toQt(key); }

} // namespace

Inspector::Inspector(Workbench& workbench)
    : workbench_(workbench), refresher_(*this, [this] { refresh(); }),
      doors_([&workbench] { return workbench.project().gameOf(workbench.document()); }), title_(makeHeading({}, 1.1)),
      subtitle_(new ElidedLabel), scroll_(new QScrollArea), form_(new QWidget), sections_(new QVBoxLayout) {
    title_->setObjectName("inspector.title");
    subtitle_->setForegroundRole(QPalette::PlaceholderText);
    subtitle_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(10, 0, 10, 3);
    heading->setSpacing(10);
    heading->addWidget(title_);
    heading->addWidget(subtitle_, 1);

    auto* column = new QVBoxLayout(form_);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(sections_);
    column->addStretch();
    scroll_->setFrameShape(QFrame::NoFrame);
    scroll_->setFocusPolicy(Qt::NoFocus);
    scroll_->setWidgetResizable(true);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll_->setWidget(form_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(scroll_);
    setMinimumWidth(18 * fontMetrics().height());

    const auto lookElsewhere = [this] {
        handles_.reset();
        shape_ = -1;
        doors_.forget();
        refreshSoon();
    };
    connect(&workbench, &Workbench::selectionChanged, this, lookElsewhere);
    connect(&workbench, &Workbench::documentSwitched, this, lookElsewhere);
    connect(&workbench.project(), &OpenProject::changed, this, [this] {
        doors_.forget();
        refreshSoon();
    });
    connect(&workbench.project(), &OpenProject::levelChanged, this, [this](const QString& path) {
        if (path != workbench_.document().path())
            doors_.forget();
    });
    connect(&workbench, &Workbench::levelChanged, this, &Inspector::refreshSoon);
    connect(&workbench, &Workbench::historyChanged, this, &Inspector::refreshSoon);
}

QSize Inspector::sizeHint() const { return QSize(23, 30) * fontMetrics().height(); }

void Inspector::refreshSoon() {
    const Document& document = workbench_.document();
    if (document.selection().size() <= Refresher::manyObjects) {
        refresher_.request();
    } else if (!document.inGesture()) {
        // Until then, the fields must not pass for those of the new selection.
        if (!handles_) {
            form_->hide();
            showHeading();
        }
        refresher_.request(Refresher::pause);
    }
}

void Inspector::refresh() {
    Document& document = workbench_.document();
    if (!handles_) {
        for (SectionBox* box : shown_)
            box->leave();
        handles_ = std::make_shared<const Handles>(document.selection());
    }
    showHeading();
    form_->show();
    const auto chooseShape = [this](int shape) {
        shape_ = shape;
        refresher_.request();
    };
    std::vector<SectionBox*> shown;
    bool rearranged = false;
    for (FieldSection& section : describe({document, handles_, shape_, chooseShape, &doors_})) {
        const bool open = workbench_.settings().value(sectionSettingKey(section.key), !section.rare).toBool();
        shown.push_back(&boxFor(section.key));
        rearranged |= shown.back()->showSection(document, std::move(section), open);
    }
    if (shown != shown_) {
        for (SectionBox* box : std::exchange(shown_, shown)) {
            sections_->removeWidget(box);
            if (std::ranges::find(shown, box) == shown.end())
                box->hide();
        }
        for (SectionBox* box : shown) {
            sections_->addWidget(box);
            box->show();
        }
    } else if (!rearranged) {
        return;
    }
    QWidget* before = nullptr;
    for (const SectionBox* box : shown_)
        for (QWidget* control : box->controls())
            if (QWidget* last = std::exchange(before, control))
                setTabOrder(last, control);
}

void Inspector::showHeading() {
    const Level& level = workbench_.document().level();
    const Handles& selection = workbench_.document().selection();
    const auto count = static_cast<int>(selection.size());
    const QString before = title_->text();
    if (count == 1) {
        const Object& object = level[selection.front()];
        title_->setText(translated(kindLabel(object)));
        const QString role = translated(roleLabel(object));
        subtitle_->setText((role == title_->text() ? QString() : role + "  ·  ") + toQt(object.id));
    } else {
        title_->setText(count == 0 ? tr("Level") : tr("%n object(s)", nullptr, count));
        subtitle_->setText(count == 0 ? tr("Nothing is selected") : QString());
    }
    // The place in the form is worth keeping only among things of one kind.
    if (title_->text() != before)
        scroll_->verticalScrollBar()->setValue(0);
}

SectionBox& Inspector::boxFor(std::string_view key) {
    SectionBox*& box = boxes_[key];
    if (!box) {
        box = new SectionBox(key, form_);
        connect(box, &SectionBox::opened, this, [this, key](bool open) {
            workbench_.settings().setValue(sectionSettingKey(key), open);
            refresher_.request();
        });
    }
    return *box;
}

} // namespace jw::inline panels
