#include "game/level/validators/check.h"

#include "game/level/edits/references.h"
#include "game/level/properties/values.h"

namespace jw::inline level {

Problem& Check::error(std::string_view code, const char* text, std::vector<std::string> more) const {
    more.insert(more.begin(), excerpt(displayName(object)));
    return found.emplace_back(Problem{
        .code = code, .message = {text, std::move(more)}, .line = object.line, .id = object.id, .handle = handle});
}

Problem& Check::warning(std::string_view code, const char* text, std::vector<std::string> more) const {
    Problem& problem = error(code, text, std::move(more));
    problem.severity = Severity::Warning;
    return problem;
}

Fix Check::change(const char* label, std::function<void(Object&)> mend) const {
    // A fix is for the object as it was checked. Once that has changed, it does nothing.
    return {label, [target = handle, seen = level.share(handle), mend = std::move(mend)](EditBuilder& edit) {
                if (const Object* now = edit.peek(target); now && *now == *seen)
                    mend(edit.change(target));
            }};
}

Fix Check::removal() const {
    return {JW_TEXT("Delete it"), [target = handle, id = object.id](EditBuilder& edit) {
                if (const Object* now = edit.peek(target); now && now->id == id)
                    removeWithDependants(edit, std::array{target});
            }};
}

const Body* Check::bodyCalled(const std::string& id) const {
    const Object* named = level.find(id);
    return named ? named->as<Body>() : nullptr;
}

} // namespace jw::inline level
