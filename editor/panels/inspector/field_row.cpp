#include "editor/panels/inspector/field_row.h"

#include "editor/workbench/controls.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/theme.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/transform.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QToolButton>

namespace jw::inline panels {

FieldRow::FieldRow(Document& document, Field field, QWidget* parent)
    : QWidget(parent), document_(&document), field_(std::move(field)), label_(makePlainLabel({}, this)),
      editor_(makeFieldEditor(*this)), button_(makeIconButton("reset", {}, this)) {
    label_->setWordWrap(true);
    label_->installEventFilter(this);
    editor_.widget->setObjectName("field." + field_.id);
    button_->setObjectName("reset." + field_.id);
    button_->setIconSize({14, 14});
    button_->setFixedSize(20, 22);
    connect(button_, &QToolButton::clicked, this, &FieldRow::resetOrRemove);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 0, 2, 1);
    grid->setHorizontalSpacing(3);
    grid->setVerticalSpacing(2);
    QSizePolicy wraps(QSizePolicy::Ignored, QSizePolicy::Preferred);
    wraps.setHeightForWidth(true);
    label_->setSizePolicy(wraps);
    editor_.widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (field_.redefine) {
        redefineButton_ = makeIconButton("settings", tr("Change the name or type"), this);
        redefineButton_->setObjectName("redefine." + field_.id);
        redefineButton_->setIconSize(button_->iconSize());
        redefineButton_->setFixedSize(button_->size());
        // Queued, since this row may go while the dialog is open.
        connect(redefineButton_, &QToolButton::clicked, this, [this] {
            QWidget* owner = window();
            QMetaObject::invokeMethod(
                owner, [owner, redefine = field_.redefine] { redefine(*owner); }, Qt::QueuedConnection);
        });
        auto* labelled = new QHBoxLayout;
        labelled->addWidget(label_, 1);
        labelled->addWidget(redefineButton_);
        grid->addLayout(labelled, 0, 0);
    } else {
        grid->addWidget(label_, 0, 0);
    }
    if (field_.type == ValueType::LongText)
        grid->addWidget(editor_.widget, 1, 0, 1, 2);
    else
        grid->addWidget(editor_.widget, 0, 1);
    grid->addWidget(button_, 0, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    QSizePolicy keepsRoom = button_->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    button_->setSizePolicy(keepsRoom);
    showField(document, Field(field_));
}

void FieldRow::showField(Document& document, Field field) {
    const bool reworded = label_->text() != field.label || field.tooltip != field_.tooltip ||
                          field.unit != field_.unit || field.range.max != field_.range.max ||
                          !field.remove != !field_.remove;
    document_ = &document;
    field_ = std::move(field);
    if (reworded) {
        const QString tooltip = (field_.tooltip + '\n' + rangeText(field_)).trimmed();
        label_->setText(field_.label);
        makeRoomForLabel();
        label_->setToolTip(plainTooltip(field_.label + '\n' + tooltip));
        describeControl(*editor_.widget, field_.label, tooltip);
        const QString action = field_.remove ? tr("Remove") : tr("Reset “%1” to its default").arg(field_.label);
        describeControl(*button_, action, action);
        button_->setIcon(themedIcon(field_.remove ? "trash" : "reset"));
        if (field_.type == ValueType::Number || field_.type == ValueType::Integer)
            label_->setCursor(Qt::SizeHorCursor);
    }
    if (QFont font = label_->font(); font.bold() != field_.overridden) {
        font.setBold(field_.overridden);
        label_->setFont(font);
        makeRoomForLabel();
    }
    if (const bool offered = field_.reset || field_.remove; offered == button_->isHidden() || reworded)
        button_->setVisible(offered);
    editor_.show();
}

/// A label wraps between words, so the editor gives way to a long one. A user's own name could be of any length.
void FieldRow::makeRoomForLabel() {
    const QFontMetrics metrics = label_->fontMetrics();
    const int longestWord = metrics.boundingRect(0, 0, 1, 0, Qt::TextWordWrap, field_.label).width();
    label_->setMinimumWidth(std::min(longestWord + 1, 11 * metrics.height()));
}

void FieldRow::leave() {
    if (editor_.widget->hasFocus()) {
        editor_.widget->clearFocus();
        editor_.widget->setFocus();
    }
    refuse({});
}

std::vector<QWidget*> FieldRow::controls() const {
    if (redefineButton_)
        return {redefineButton_, editor_.widget, button_};
    return {editor_.widget, button_};
}

void FieldRow::commit(const Value& value) {
    refuse(field_.refusal);
    if (!field_.refusal.isEmpty())
        return;
    if (field_.choose)
        field_.choose(value);
    else if (document_)
        document_->edit(tr("Change “%1”").arg(field_.label), [&](EditBuilder& edit) { field_.write(edit, value); });
}

void FieldRow::resetOrRemove() {
    refuse({});
    if (!document_)
        return;
    if (field_.remove)
        document_->edit(tr("Remove"), field_.remove);
    else if (field_.reset)
        document_->edit(tr("Reset “%1”").arg(field_.label), field_.reset);
}

void FieldRow::refuse(const QString& why) {
    if (!refusal_ && !why.isEmpty()) {
        refusal_ = makeQuietLabel({}, this);
        refusal_->setObjectName("refusal." + field_.id);
        refusal_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QPalette red;
        red.setColor(QPalette::PlaceholderText, errorColour);
        refusal_->setPalette(red);
        static_cast<QGridLayout*>(layout())->addWidget(refusal_, 2, 0, 1, 3);
    }
    if (refusal_) {
        refusal_->setText(why);
        refusal_->setVisible(!why.isEmpty());
    }
}

bool FieldRow::canScrub() const {
    return document_ && field_.write && field_.refusal.isEmpty() && !field_.mixed && field_.type != ValueType::Bits &&
           std::holds_alternative<double>(field_.value);
}

void FieldRow::scrubTo(double x, Qt::KeyboardModifiers modifiers) {
    constexpr double pixelsPerStep = 4;
    const double steps = std::trunc((x - scrub_->startX) / pixelsPerStep) * (modifiers & Qt::ShiftModifier ? 10 : 1);
    if (!document_ || (steps == 0 && !scrub_->moved))
        return;
    scrub_->moved = true;
    EditBuilder edit(document_->base());
    field_.write(edit,
                 std::clamp(tidy(scrub_->startValue + steps * stepOf(field_)), field_.range.min, field_.range.max));
    document_->preview(edit.finish());
}

void FieldRow::endScrub(bool keep) {
    label_->releaseKeyboard();
    if (!std::exchange(scrub_, std::nullopt)->moved || !document_)
        return;
    if (keep)
        document_->commit(tr("Change “%1”").arg(field_.label));
    else
        document_->cancel();
}

bool FieldRow::eventFilter(QObject*, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress && !scrub_ && canScrub()) {
        if (const auto* press = static_cast<QMouseEvent*>(event); press->button() == Qt::LeftButton) {
            scrub_ = Scrub{press->globalPosition().x(), std::get<double>(field_.value)};
            label_->grabKeyboard();
            return true;
        }
    }
    if (!scrub_)
        return false;
    if (type == QEvent::MouseMove)
        scrubTo(static_cast<QMouseEvent*>(event)->globalPosition().x(), static_cast<QMouseEvent*>(event)->modifiers());
    else if (type == QEvent::MouseButtonRelease || type == QEvent::Hide)
        endScrub(true);
    else if (type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
        endScrub(false);
    else if (type == QEvent::ShortcutOverride)
        event->accept();
    else
        return false;
    return true;
}

} // namespace jw::inline panels
