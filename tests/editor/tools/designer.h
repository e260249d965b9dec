#pragma once

#include "editor/document/document.h"
#include "editor/tools/select/select_tool.h"
#include "editor/tools/tool_driver.h"
#include "tests/support/testing.h"

namespace jw::test {

inline constexpr Pointer shiftKey{.shift = true};
inline constexpr Pointer controlKey{.control = true};
inline constexpr Pointer altKey{.alt = true};

/// Works on a level through the real tools, without a window, at 50 pixels a metre.
class Designer {
public:
    explicit Designer(std::string_view objects = {});
    explicit Designer(Level level);

    template <class T, class... Arguments> T& use(Arguments... arguments) {
        auto tool = std::make_unique<T>(arguments...);
        T& taken = *tool;
        driver.setTool(taken);
        tools_.push_back(std::move(tool));
        return taken;
    }
    /// Only the keys of `keys` count.
    void click(Vec2 at, Pointer keys = {});
    void doubleClick(Vec2 at);
    /// Leaves the button down.
    void startDrag(Vec2 from, Vec2 to, Pointer keys = {});
    void drag(Vec2 from, Vec2 to, Pointer keys = {});
    void select(const std::vector<std::string>& ids);
    void edit(const std::function<void(EditBuilder&, const Handles&)>& work);

    const Level& level() const { return document.level(); }
    const Object& operator[](std::string_view id) const;
    const Object& last() const { return level()[level().handles().back()]; }
    /// The selected ids in the order of the file, parted by spaces.
    QString selection() const;
    /// The lines between the root's tags, with each id that the editor made as "#1", "#2" and so on.
    QString xml() const;
    /// Whether that many steps were made, undoing them gives the first bytes, and redoing them the last.
    bool undoesIn(std::size_t steps);

    Document document;

private:
    std::vector<std::unique_ptr<Tool>> tools_;
    std::string original_;

public:
    ToolDriver driver;
};

} // namespace jw::test

namespace jw {
/// For QCOMPARE.
char* toString(const Vec2& v);
} // namespace jw
