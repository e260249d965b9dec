#include "editor/panels/inspector/field_editor.h"

#include "editor/document/document.h"
#include "editor/panels/inspector/object_picker.h"
#include "editor/panels/object_icon.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/elided_label.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/object_words.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/properties/values.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPointer>
#include <QWheelEvent>

namespace jw::inline panels {
namespace {

QString mixedText() { return translated(JW_TEXT("Mixed")); }

/// Leaves the wheel to the scrolling of the form. With `open`, that takes the place of its list.
class FieldCombo : public QComboBox {
public:
    FieldCombo() {
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    }
    void showOnly(const QIcon& icon, const QString& text) {
        if (count() == 0)
            addItem({});
        setItemIcon(0, icon);
        setItemText(0, text);
    }
    void showPopup() override {
        if (open) {
            open();
            return;
        }
        view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, 480));
        QComboBox::showPopup();
    }
    std::function<void()> open;

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class FieldText : public QPlainTextEdit {
public:
    explicit FieldText(FieldHost& host) : host_(host) {
        setTabChangesFocus(true);
        setFixedHeight(fontMetrics().lineSpacing() * 6);
    }

protected:
    void focusOutEvent(QFocusEvent* event) override {
        QPlainTextEdit::focusOutEvent(event);
        if (document()->isModified()) {
            document()->setModified(false);
            host_.commit(toPlainText().toStdString());
        }
    }

private:
    FieldHost& host_;
};

FieldEditor makeReadout(FieldHost& host) {
    auto* label = new ElidedLabel;
    label->setContentsMargins(4, 4, 0, 4);
    return {label, [&host, label] { label->setText(toQt(formatValue(host.field().value))); }};
}

FieldEditor makeFlagEditor(FieldHost& host) {
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box,
                     [&host] { host.commit(host.field().mixed || !std::get<bool>(host.field().value)); });
    return {box, [&host, box] {
                const Field& field = host.field();
                box->setTristate(field.mixed);
                box->setCheckState(field.mixed                   ? Qt::PartiallyChecked
                                   : std::get<bool>(field.value) ? Qt::Checked
                                                                 : Qt::Unchecked);
            }};
}

void showChoice(QComboBox& combo, const Field& field) {
    const auto& key = std::get<std::string>(field.value);
    const auto found = std::ranges::find(field.options, key, &FieldOption::key);
    combo.setPlaceholderText(field.mixed ? mixedText() : key.empty() ? translated(JW_TEXT("Custom")) : toQt(key));
    combo.setCurrentIndex(
        field.mixed || found == field.options.end() ? -1 : static_cast<int>(found - field.options.begin()));
}

void browseForChoice(FieldHost& host, QComboBox& combo) {
    const QPointer<QWidget> alive(&combo);
    const QString folder = host.document().folder();
    showChoice(combo, host.field());
    const QString path =
        QFileDialog::getOpenFileName(combo.window(), host.field().label, folder, host.field().browseFilter);
    if (alive && !path.isEmpty())
        host.commit(storedPath(folder, path));
}

FieldEditor makeChoiceEditor(FieldHost& host) {
    auto* combo = new FieldCombo;
    QObject::connect(combo, &QComboBox::activated, combo, [&host, combo](int index) {
        if (index == std::ssize(host.field().options))
            browseForChoice(host, *combo);
        else if (index >= 0)
            host.commit(host.field().options[static_cast<std::size_t>(index)].key);
    });
    return {combo, [&host, combo, listed = std::vector<FieldOption>()]() mutable {
                const Field& field = host.field();
                if (listed != field.options) {
                    listed = field.options;
                    combo->clear();
                    for (const FieldOption& option : listed)
                        combo->addItem(option.label);
                    if (!field.browseFilter.isEmpty())
                        combo->addItem(themedIcon("open"), translated(JW_TEXT("Browse…")));
                }
                showChoice(*combo, field);
            }};
}

FieldEditor makeColourEditor(FieldHost& host) {
    auto* combo = new FieldCombo;
    combo->open = [&host, combo] {
        const QPointer<QWidget> alive(combo);
        const auto now = std::get<Colour>(host.field().value);
        // Whoever picks a colour for something that has none wants to see it.
        const QColor start = now.a ? QColor(now.r, now.g, now.b, now.a) : QColor(Qt::white);
        const QColor c =
            QColorDialog::getColor(start, combo->window(), host.field().label, QColorDialog::ShowAlphaChannel);
        const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
        if (alive && c.isValid())
            host.commit(Colour{byte(c.red()), byte(c.green()), byte(c.blue()), byte(c.alpha())});
    };
    return {combo, [&host, combo] {
                const auto colour = std::get<Colour>(host.field().value);
                if (host.field().mixed || colour.a == 0) {
                    combo->showOnly({}, host.field().mixed ? mixedText() : translated(JW_TEXT("None")));
                    return;
                }
                QPixmap swatch(32, 32);
                swatch.fill(QColor(colour.r, colour.g, colour.b, colour.a));
                combo->showOnly(swatch, toQt(formatColour(colour)));
            }};
}

FieldEditor makeReferenceEditor(FieldHost& host) {
    auto* combo = new FieldCombo;
    const QString none = translated(JW_TEXT("None"));
    combo->open = [&host, combo, none] {
        pickObject(*combo, host.document(), host.field().targets, none,
                   [&host](const std::string& id) { host.commit(id); });
    };
    return {combo, [&host, combo, none] {
                const auto& id = std::get<std::string>(host.field().value);
                if (host.field().mixed || id.empty())
                    combo->showOnly({}, host.field().mixed ? mixedText() : none);
                else if (const Object* object = host.document().level().find(id))
                    combo->showOnly(objectIcon(*object), objectTitle(host.document().level(), *object));
                else
                    combo->showOnly(severityIcon(Severity::Error), toQt(id));
            }};
}

FieldEditor makeBitsEditor(FieldHost& host) {
    static constexpr unsigned all = 0xffff;
    auto* combo = new FieldCombo;
    const auto bits = [&host] { return static_cast<unsigned>(std::get<double>(host.field().value)); };
    combo->open = [&host, combo, bits] {
        auto* menu = new QMenu(combo);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const auto add = [&](const QString& text, unsigned value) {
            return menu->addAction(withoutMnemonics(text), combo,
                                   [&host, value] { host.commit(static_cast<double>(value)); });
        };
        add(translated(JW_TEXT("All")), all);
        add(translated(JW_TEXT("None")), 0);
        menu->addSeparator();
        unsigned bit = 1;
        for (const FieldOption& option : host.field().options) {
            QAction* action = add(option.label, bits() ^ bit);
            action->setCheckable(true);
            action->setChecked(bits() & bit);
            bit <<= 1;
        }
        menu->popup(combo->mapToGlobal(combo->rect().bottomLeft()));
    };
    return {combo, [&host, combo, bits] {
                const Field& field = host.field();
                std::array<QStringList, 2> names;
                for (std::size_t bit = 0; bit < field.options.size(); ++bit)
                    names[bits() >> bit & 1] << field.options[bit].label;
                QString text = names[1].join(", ");
                if (field.mixed)
                    text = mixedText();
                else if (bits() == all || bits() == 0)
                    text = translated(bits() ? JW_TEXT("All") : JW_TEXT("None"));
                else if (names[0].size() < 4)
                    text = translated(JW_TEXT("All but %1")).arg(names[0].join(", "));
                combo->showOnly({}, text);
            }};
}

FieldEditor makeLongTextEditor(FieldHost& host) {
    auto* box = new FieldText(host);
    return {box, [&host, box] {
                const Field& field = host.field();
                const QString text = field.mixed ? QString() : toQt(std::get<std::string>(field.value));
                box->setPlaceholderText(field.mixed ? mixedText() : QString());
                if (!box->document()->isModified() && box->toPlainText() != text)
                    box->setPlainText(text);
            }};
}

} // namespace

FieldEditor makeFieldEditor(FieldHost& host) {
    const Field& field = host.field();
    if (!field.write && !field.choose)
        return makeReadout(host);
    switch (field.type) {
    case ValueType::Flag: return makeFlagEditor(host);
    case ValueType::Choice: return makeChoiceEditor(host);
    case ValueType::Colour: return makeColourEditor(host);
    case ValueType::Reference: return makeReferenceEditor(host);
    case ValueType::Bits: return makeBitsEditor(host);
    case ValueType::LongText: return makeLongTextEditor(host);
    default: return makeLineEditor(host);
    }
}

} // namespace jw::inline panels
