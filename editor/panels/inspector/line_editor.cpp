#include "editor/document/document.h"
#include "editor/panels/inspector/field_editor.h"
#include "editor/workbench/art_offer.h"
#include "editor/workbench/icons.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/edits/transform.h"

#include "game/hosts/qt/audio/sound_files.h"
#include <QAction>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QPointer>

namespace jw::inline panels {
namespace {

bool isNumberField(const Field& field) { return field.type == ValueType::Number || field.type == ValueType::Integer; }
QString unitTextOf(const Field& field) {
    return field.unit == Unit::None ? QString() : translated(unitSymbol(field.unit));
}

/// Empty for any file.
QString fileFilterOf(const Field& field) {
    if (field.id == "file")
        return soundFilter();
    return field.id == "next" || field.id == "to" ? translated(JW_TEXT("Levels (*.jwl)")) : QString();
}

class FieldLine : public QLineEdit {
public:
    explicit FieldLine(FieldHost& host) : host_(host) {
        setTextMargins(2, 0, 0, 0);
        setMaxLength(std::numeric_limits<int>::max());
        connect(this, &QLineEdit::editingFinished, this, [this] { take(); });
        if (host.field().type == ValueType::File) {
            QAction* browse = addAction(themedIcon("open"), TrailingPosition);
            browse->setText(translated(JW_TEXT("Choose a file")));
            connect(browse, &QAction::triggered, this, [this] { chooseFile(); });
        }
    }

    void showField() {
        const Field& field = host_.field();
        if (const QString unit = unitTextOf(field); unit != unit_) {
            unit_ = unit;
            setTextMargins(2, 0, unit.isEmpty() ? 0 : fontMetrics().horizontalAdvance(unit) + 6, 0);
        }
        setPlaceholderText(field.mixed      ? translated(JW_TEXT("Mixed"))
                           : field.optional ? translated(JW_TEXT("Not set"))
                                            : QString());
        if (isModified())
            return;
        const double* number = std::get_if<double>(&field.value);
        const QString shown = field.mixed ? QString() : number ? shownNumber(*number) : toQt(formatValue(field.value));
        if (shown != text()) {
            setText(shown);
            // Of a long path, the file's name tells most.
            setCursorPosition(field.type == ValueType::File ? static_cast<int>(shown.size()) : 0);
        }
    }

protected:
    bool event(QEvent* event) override {
        // Until something is typed, Undo and Redo are the level's.
        if (event->type() == QEvent::ShortcutOverride) {
            const auto* key = static_cast<QKeyEvent*>(event);
            const bool history =
                key->modifiers() & Qt::ControlModifier && (key->key() == Qt::Key_Z || key->key() == Qt::Key_Y);
            if (history && !isModified())
                return false;
            if (key->key() == Qt::Key_Escape && isModified()) {
                event->accept();
                return true;
            }
        }
        return QLineEdit::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        const Field& field = host_.field();
        const int direction = event->key() == Qt::Key_Up ? 1 : event->key() == Qt::Key_Down ? -1 : 0;
        if (event->key() == Qt::Key_Escape && isModified()) {
            revert();
            host_.refuse({});
        } else if (const auto now = parseTypedNumber(text(), unit_); direction && now && isNumberField(field)) {
            const double step = stepOf(field) * direction * (event->modifiers() & Qt::ShiftModifier ? 10 : 1);
            setModified(false);
            host_.commit(std::clamp(tidy(*now + step), field.range.min, field.range.max));
        } else {
            QLineEdit::keyPressEvent(event);
            // What is refused stays here; otherwise the window takes Return as the end of typing.
            if (std::exchange(refused_, false))
                event->accept();
        }
    }

    void focusInEvent(QFocusEvent* event) override {
        QLineEdit::focusInEvent(event);
        justFocused_ = event->reason() == Qt::MouseFocusReason;
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        QLineEdit::mouseReleaseEvent(event);
        if (std::exchange(justFocused_, false) && !hasSelectedText() && isNumberField(host_.field()))
            selectAll();
    }

    void paintEvent(QPaintEvent* event) override {
        QLineEdit::paintEvent(event);
        QPainter painter(this);
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter, unit_);
    }

private:
    void revert() {
        setModified(false);
        showField();
    }

    void take() {
        if (!isModified())
            return;
        const QString typed = text();
        setModified(false);
        QString why = host_.field().refusal;
        const QPointer<FieldLine> alive(this);
        if (why.isEmpty())
            why = isNumberField(host_.field()) ? takeNumber(typed) : takeText(typed);
        if (!alive)
            return;
        host_.refuse(why);
        refused_ = !why.isEmpty() && hasFocus();
        if (!why.isEmpty())
            revert();
    }

    /// These give the reason if they refuse.
    QString takeNumber(const QString& typed) {
        const Field& field = host_.field();
        if (field.optional && typed.trimmed().isEmpty()) {
            host_.commit({});
            return {};
        }
        const std::optional<double> number = parseTypedNumber(typed, unit_);
        if (!number)
            return translated(JW_TEXT("“%1” is not a number.")).arg(typed.left(40));
        if (field.type == ValueType::Integer && *number != std::floor(*number))
            return translated(JW_TEXT("%1 is not a whole number.")).arg(shownNumber(*number));
        if (!field.range.contains(*number))
            return translated(JW_TEXT("%1 is out of range.")).arg(shownNumber(*number)) + ' ' + rangeText(field);
        host_.commit(*number);
        return {};
    }

    QString takeText(const QString& typed) {
        const Field& field = host_.field();
        const std::string key = field.label.toStdString();
        const PropertyInfo info{.key = key, .type = field.type};
        const std::optional<Value> value = parseValue(info, typed.toStdString());
        if (!value)
            return translated(whyNotAValue(info, typed.toStdString()));
        const QString file = field.type == ValueType::File
                                 ? resolvePath(host_.document().folder(), std::get<std::string>(*value))
                                 : QString();
        const QPointer<FieldLine> alive(this);
        const QString used = QFileInfo(file).isFile() ? fileToUse(file) : file;
        if (alive && used == file)
            host_.commit(*value);
        else if (alive && !used.isEmpty())
            host_.commit(storedPath(host_.document().folder(), used));
        return {};
    }

    void chooseFile() {
        const QPointer<FieldLine> alive(this);
        const QString folder = host_.document().folder();
        const QString path = QFileDialog::getOpenFileName(
            window(), host_.field().label, resolvePath(folder, text().toStdString()), fileFilterOf(host_.field()));
        if (!alive || path.isEmpty())
            return;
        if (const QString used = fileToUse(path); alive && !used.isEmpty())
            host_.commit(storedPath(folder, used));
    }

    /// The file, or a copy of it in the project folder; empty if the user cancels.
    QString fileToUse(const QString& path) {
        if (host_.field().id == "prefab")
            return offerToCopyPrefab(window(), host_.document(), path).value_or(QString());
        return offerToCopyArt(window(), host_.document(), {path}).value_or(QStringList()).value(0);
    }

    FieldHost& host_;
    QString unit_;
    bool justFocused_ = false;
    bool refused_ = false;
};

} // namespace

FieldEditor makeLineEditor(FieldHost& host) {
    auto* line = new FieldLine(host);
    return {line, [line] { line->showField(); }};
}

double stepOf(const Field& field) {
    if (field.type == ValueType::Integer || field.unit == Unit::Degrees || field.unit == Unit::DegreesPerSecond)
        return 1;
    return field.range.max - field.range.min <= 10 ? 0.01 : 0.1;
}

QString rangeText(const Field& field) {
    if (!isNumberField(field) || !std::isfinite(field.range.max - field.range.min))
        return {};
    return translated(JW_TEXT("It takes %1 to %2."))
        .arg(shownNumber(field.range.min), (shownNumber(field.range.max) + ' ' + unitTextOf(field)).trimmed());
}

} // namespace jw::inline panels
