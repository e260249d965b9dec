#pragma once

#include "editor/document/document.h"
#include "editor/panels/inspector/field_editor.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QToolButton;

namespace jw::inline panels {

/// A field's label, its editor, and its button to reset or remove it. Dragging a number's label changes the number.
class FieldRow : public QWidget, private FieldHost {
    Q_OBJECT

public:
    FieldRow(Document& document, Field field, QWidget* parent);
    /// Whether it has the right editor for that field.
    bool suits(const Field& field) const {
        return field.id == field_.id && field.type == field_.type && !field.redefine == !field_.redefine;
    }
    void showField(Document& document, Field field);
    /// For when the row comes to stand for other objects: finishes what is being typed, and forgets any refusal.
    void leave();
    /// In the order of the Tab key.
    std::vector<QWidget*> controls() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Field& field() const override { return field_; }
    Document& document() override { return *document_; }
    void commit(const Value& value) override;
    void refuse(const QString& why) override;
    void makeRoomForLabel();
    void resetOrRemove();
    bool canScrub() const;
    void scrubTo(double x, Qt::KeyboardModifiers modifiers);
    void endScrub(bool keep);

    struct Scrub {
        double startX;
        double startValue;
        bool moved = false;
    };
    QPointer<Document> document_;
    Field field_;
    QLabel* label_;
    FieldEditor editor_;
    QToolButton* button_;
    QToolButton* redefineButton_ = nullptr;
    QLabel* refusal_ = nullptr;
    std::optional<Scrub> scrub_;
};

} // namespace jw::inline panels
