#include "game/hosts/web/bridge.h"

#include <deque>

namespace jw::inline web {
namespace {

std::deque<std::string> givenTexts;

} // namespace

JW_IMPORT(answer) void hostAnswer(const HostText& text);

/// Makes room for a text, for JavaScript to fill.
JW_EXPORT(putText) char* jwPutText(std::size_t size) { return givenTexts.emplace_back(size, '\0').data(); }

std::string takeText() {
    std::string text = std::move(givenTexts.front());
    givenTexts.pop_front();
    return text;
}

void answer(std::string_view text) { hostAnswer(text); }

} // namespace jw::inline web
