#pragma once

#include "editor/tools/tool.h"

namespace jw::inline tools {

/// A tool that joins two places: by two clicks, or by a drag from the first to the second.
class PairTool : public Tool {
public:
    /// It names what a click would pick.
    QString hint() const final;
    std::unique_ptr<Gesture> press(const ToolContext& context, const Pointer& pointer) final;
    void hover(const ToolContext& context, const Pointer& pointer) final;
    void leave() final { now_.reset(); }
    bool reset() final;
    void paint(const ToolContext& context, Overlay& overlay) const final;

protected:
    struct End {
        Vec2 at;
        std::string id{}; ///< Of what was picked there; empty for nothing.
    };
    explicit PairTool(QColor colour) : colour_(colour) {}

    /// How to choose the next end.
    virtual QString advice() const = 0;
    /// What a click there would pick. Nothing if it cannot be the next end.
    virtual std::optional<End> endAt(const ToolContext& context, const Pointer& pointer) const = 0;
    /// Both ids are empty or in the level.
    virtual void join(const ToolContext& context, const End& first, const End& second) const = 0;
    const std::optional<End>& first() const { return first_; }
    /// The id of the topmost object there that `wanted` accepts, other than the first end's.
    std::string idAt(const ToolContext& context, Vec2 point, const std::function<bool(const Object&)>& wanted) const;

private:
    class Drag;
    void complete(const ToolContext& context, const Pointer& pointer);
    void forgetIfGone(const ToolContext& context);

    QColor colour_;
    std::optional<End> first_;
    Kind firstKind_ = Kind::Body; ///< An undo between the two clicks may give the id to something else.
    std::optional<End> now_;
    const char* nowKind_ = nullptr;
};

} // namespace jw::inline tools
