#pragma once

#include "editor/tools/tool.h"

#include <QObject>

namespace jw::inline tools {

/// Turns presses, moves and releases into a tool's gestures, on one document at a time.
class ToolDriver : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~ToolDriver() override;

    /// Both must be given before anything else is called. Each cancels what is under way.
    void setDocument(Document& document);
    void setTool(Tool& tool);
    Tool& tool() const { return *tool_; }
    ToolContext context() const { return {*document_, *picker_, view, snapping}; }

    void press(const Pointer& pointer);
    void doubleClick(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);
    /// Returns whether the tool had a use for it.
    bool key(ToolKey key);
    /// Takes back the drag under way, and leaves what the tool has gathered by clicks. Returns whether there was one.
    bool dropGesture();
    /// Esc. Returns whether there was anything to cancel.
    bool cancel();
    bool inGesture() const { return gesture_ != nullptr; }
    /// That of the drag under way, or else the tool's.
    QString hint() const;
    void paint(Overlay& overlay) const;

    CanvasView view;
    Snapping snapping;

private:
    Document* document_ = nullptr;
    const Picker* picker_ = nullptr; ///< The document's child.
    Tool* tool_ = nullptr;
    std::unique_ptr<Gesture> gesture_;
    QMetaObject::Connection historyConnection_;
    Vec2 pressedAt_;
    Pointer lastDrag_;
    bool dragged_ = false;
};

} // namespace jw::inline tools
