#include "editor/formats/rube/rube_format.h"

namespace jw {
namespace {

/// Whether the root object has a key of a scene, or of the editor's source file, which the reader explains.
/// It goes by the start of a broken file too, so that the reader can say where that breaks.
bool looksLikeRubeScene(const QByteArray& text) {
    int depth = 0;
    bool found = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '{' || letter == '[') {
            ++depth;
        } else if (letter == '}' || letter == ']') {
            --depth;
        } else if (letter == '<' && depth == 0) {
            return false;
        } else if (letter == '/' && at + 1 < text.size() && text[at + 1] == '/') {
            while (at < text.size() && text[at] != '\n')
                ++at;
        } else if (letter == '"') {
            const qsizetype start = ++at;
            for (; at < text.size() && text[at] != '"'; ++at)
                at += text[at] == '\\' ? 1 : 0;
            if (depth != 1 || at >= text.size())
                continue;
            const std::string_view word(text.constData() + start, static_cast<std::size_t>(at - start));
            found = word == "body" || word == "gravity" || word == "metaworld" || word == "autoClearForces";
            if (found)
                break;
        }
    }
    return found;
}

} // namespace

Format rubeFormat() {
    return {.key = "rube",
            .label = JW_TEXT("R.U.B.E. scene"),
            .extensions = {"json", "rube"},
            .recognises = looksLikeRubeScene,
            .read = rube::readScene,
            .write = rube::writeScene};
}

} // namespace jw
