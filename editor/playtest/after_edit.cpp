#include "editor/playtest/after_edit.h"

#include "editor/document/document.h"

#include <algorithm>

namespace jw::inline playtest {

bool affectsPlay(const Edit& edit) {
    const auto plays = [](const ObjectPtr& object) {
        return object && object->kind() != Kind::Run && object->kind() != Kind::Note;
    };
    return edit.settingsAfter ||
           std::ranges::any_of(edit.changes, [&](const Change& c) { return plays(c.before) || plays(c.after); });
}

int delayAfterEdit(const Document& document) {
    constexpr std::size_t objectsPerMillisecond = 50;
    return (document.inGesture() ? 120 : 10) +
           static_cast<int>(std::min<std::size_t>(document.level().size() / objectsPerMillisecond, 5000));
}

} // namespace jw::inline playtest
