#include "editor/formats/export/plain_ground.h"

#include "editor/formats/export/flat_pictures.h"
#include "game/level/limits.h"
#include "game/level/tiles/baked_ground.h"
#include "game/level/validators/validate.h"

#include <set>
#include <tuple>

namespace jw::inline formats {
namespace {

/// The layer that each added object stands for.
using LayerOfPiece = std::map<Handle, Handle>;

std::size_t groundPiecesIn(const Level& level) {
    std::size_t count = 0;
    for (const Handle layer : groundLayers(level))
        Ground(level, level[layer]).forEachPiece([&](const GroundPiece&) { ++count; });
    return count;
}

/// They are seen only where the layer's own picture is left out.
void addPlainGround(Level& level, Handle handle, LayerOfPiece& layers) {
    const Object layer = level[handle];
    const bool pictured = fitsInPages(level, layer);
    Object group = Object::make(layer.id + "-pieces", {}, Group{.hidden = pictured});
    while (level.find(group.id))
        group.id += '_';
    group.name = displayName(layer);
    group.parent = layer.parent;
    layers[level.add(group)] = handle;
    for (Object& piece : bakedGround(level, layer)) {
        piece.name = group.name;
        piece.parent = group.id;
        if (Body* body = piece.as<Body>())
            body->hidden = pictured;
        layers[level.add(std::move(piece))] = handle;
    }
}

void blameLayers(const Level& level, const LayerOfPiece& layers, Problems& losses) {
    std::set<std::tuple<Handle, const char*, std::vector<std::string>>> told;
    Problems kept;
    for (Problem& loss : losses) {
        if (const auto layer = layers.find(loss.handle); layer == layers.end())
            kept.push_back(std::move(loss));
        else if (told.emplace(layer->second, loss.message.text, loss.message.arguments).second)
            kept.push_back(problemAbout(level, layer->second, loss.severity, loss.code, loss.message));
    }
    std::ranges::stable_sort(kept, {}, [&](const Problem& loss) {
        return loss.handle == Handle::None ? std::numeric_limits<std::int64_t>::min() : level[loss.handle].rank;
    });
    losses = std::move(kept);
}

} // namespace

Result<Exported> exportForEngine(const ExportJob& job, const std::function<Result<Exported>(const ExportJob&)>& write) {
    // An export of such a level could abort the engine that loads it.
    if (Problems errors = findErrors(job.level); !errors.empty())
        return std::move(errors.front());
    if (groundPiecesIn(job.level) > limits::objects)
        return Problem{.code = "too-large",
                       .message = {JW_TEXT("the painted ground falls into more pieces than an export's limit of %1"),
                                   {std::to_string(limits::objects)}}};
    ExportJob plain = job;
    LayerOfPiece layers;
    for (const Handle layer : groundLayers(job.level))
        addPlainGround(plain.level, layer, layers);
    Result<Exported> exported = write(plain);
    if (exported)
        blameLayers(job.level, layers, exported->losses);
    return exported;
}

} // namespace jw::inline formats
