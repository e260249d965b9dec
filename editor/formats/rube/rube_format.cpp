#include "editor/formats/rube/rube_format.h"

#include "editor/formats/export/plain_ground.h"
#include "editor/formats/json/json_tree.h"
#include "game/hosts/qt/read_file.h"

namespace jw::inline formats {
namespace {

/// Whether the root object has a key of a scene, or of the editor's source file, which the reader explains.
/// It goes by the start of a broken file too, so that the reader can say where that breaks.
bool looksLikeRubeScene(const QByteArray& text) {
    return jsonRootHas(viewOf(text), {"body", "gravity", "metaworld", "autoClearForces"});
}

} // namespace

Format rubeFormat() {
    return {.key = "rube",
            .label = JW_TEXT("R.U.B.E. scene"),
            .extensions = {"json", "rube"},
            .recognises = looksLikeRubeScene,
            .read = rube::readScene,
            .write = forEngine<rube::writeScene>};
}

} // namespace jw::inline formats
