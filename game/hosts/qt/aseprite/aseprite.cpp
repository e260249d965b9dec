#include "game/hosts/qt/aseprite/aseprite.h"

#include "game/hosts/qt/aseprite/blending.h"
#include "game/hosts/qt/aseprite/cel_pictures.h"
#include "game/hosts/qt/image_kinds.h"

#include <algorithm>
#include <numeric>

namespace jw::inline qt {
namespace {

struct AsepriteHeader {
    bool recognised = false;
    int frames = 0;
    QSize size;
    int bitsPerPixel = 0;
    bool layersFade = false;  ///< Their opacity counts.
    bool groupsBlend = false; ///< A group is merged by itself, and then laid on as one picture.
    int milliseconds = 0;     ///< For a frame without a time of its own.
    int clearIndex = 0;

    explicit AsepriteHeader(ByteCursor header) {
        header.take(4);
        recognised = header.word() == 0xa5e0;
        frames = header.word();
        size = QSize{header.word(), header.word()};
        bitsPerPixel = header.word();
        const quint32 flags = header.doubleWord();
        layersFade = (flags & 1) != 0;
        groupsBlend = (flags & 2) != 0;
        milliseconds = header.word();
        header.take(8);
        clearIndex = header.byte();
    }
};

/// Reads a file's frames in turn. Each step says whether it found its part sound.
class AsepriteReader {
public:
    explicit AsepriteReader(const AsepriteHeader& header)
        : header_(header), pictures_(header.bitsPerPixel, header.clearIndex) {}

    bool readFrame(ByteCursor& file) {
        ByteCursor frame(file.take(qint64{file.doubleWord()} - 4));
        if (frame.word() != 0xf1fa)
            return false;
        const auto fewChunks = static_cast<quint32>(frame.word());
        const int milliseconds = frame.word();
        frame.take(2);
        const quint32 manyChunks = frame.doubleWord();
        cels_.emplace_back();
        for (quint32 left = manyChunks > 0 ? manyChunks : fewChunks; left > 0 && !frame.overran(); --left) {
            if (ByteCursor chunk(frame.take(qint64{frame.doubleWord()} - 4)); !readChunk(chunk) || chunk.overran())
                return false;
        }
        read_.milliseconds.push_back(milliseconds > 0 ? milliseconds : std::max(header_.milliseconds, 1));
        return !frame.overran() && mergeCels();
    }

    bool overspent() const { return pictures_.overspent(); }
    Aseprite take() { return std::move(read_); }

private:
    struct AsepriteLayer {
        bool shown = true;
        bool background = false;
        int blend = 0;
        double opacity = 1;
        quint32 tileset = 0;
        std::vector<std::size_t> groups; ///< Round it, from the outermost in.
    };
    struct Cel {
        std::size_t layer = 0;
        QPoint at;
        double opacity = 1;
        CelType type = CelType::Raw;
        int lift = 0; ///< By how many layers it is drawn later.
        QByteArrayView data;
    };
    struct OpenGroup {
        std::size_t layer;
        QImage picture;
    };

    bool readChunk(ByteCursor& chunk) {
        switch (chunk.word()) {
        case 0x0004: pictures_.readOldPalette(chunk, 255); break;
        case 0x0011: pictures_.readOldPalette(chunk, 63); break;
        case 0x2004: return readLayer(chunk);
        case 0x2005: return readCel(chunk);
        case 0x2018: return readTags(chunk);
        case 0x2019: pictures_.readPalette(chunk); break;
        case 0x2023: pictures_.readTileset(chunk); break;
        default: break;
        }
        return pictures_.spend(0);
    }

    bool readLayer(ByteCursor& chunk) {
        constexpr int visible = 1, background = 8, reference = 64, ofTiles = 2;
        constexpr std::size_t deepest = 64;
        const int flags = chunk.word();
        const int type = chunk.word();
        const auto depth = static_cast<std::size_t>(chunk.word());
        chunk.take(4);
        AsepriteLayer layer{.shown = (flags & (visible | reference)) == visible,
                            .background = (flags & background) != 0,
                            .blend = chunk.word(),
                            .opacity = chunk.byte() / 255.0};
        if (!header_.layersFade)
            layer.opacity = 1;
        chunk.take(3);
        chunk.text();
        layer.tileset = type == ofTiles ? chunk.doubleWord() : 0;
        if (depth > 0 && !layers_.empty()) {
            layer.groups = layers_.back().groups;
            layer.groups.push_back(layers_.size() - 1);
            layer.groups.resize(std::min(depth, layer.groups.size()));
            layer.shown = layer.shown && layers_[layer.groups.back()].shown;
        }
        layers_.push_back(std::move(layer));
        return depth <= deepest && layers_.size() <= 0x10000;
    }

    bool readCel(ByteCursor& chunk) {
        Cel cel{.layer = static_cast<std::size_t>(chunk.word()),
                .at = {chunk.signedWord(), chunk.signedWord()},
                .opacity = chunk.byte() / 255.0,
                .type = static_cast<CelType>(chunk.word()),
                .lift = chunk.signedWord()};
        chunk.take(5);
        cel.data = chunk.rest();
        if (cel.type == CelType::Linked) {
            const auto frame = static_cast<std::size_t>(chunk.word());
            if (frame >= cels_.size() || !cels_[frame].contains(cel.layer))
                return false;
            cel.type = cels_[frame][cel.layer].type;
            cel.data = cels_[frame][cel.layer].data;
        }
        cels_.back()[cel.layer] = cel;
        return cel.layer < layers_.size() && cel.type <= CelType::Tilemap && pictures_.spend(0);
    }

    bool readTags(ByteCursor& chunk) {
        constexpr int backwards = 1, andBack = 2;
        int left = chunk.word();
        for (chunk.take(8); left > 0; --left) {
            // Aseprite can leave a tag reaching past frames that were deleted.
            const int from = std::min(chunk.word(), header_.frames - 1);
            const int count = std::min(chunk.word(), header_.frames - 1) - from + 1;
            const int direction = chunk.byte();
            chunk.take(12);
            const QByteArrayView name = chunk.text();
            if (chunk.overran() || count < 1 || !pictures_.spend(qint64{64} * count))
                return false;
            std::vector<std::size_t> frames(static_cast<std::size_t>(count));
            std::iota(frames.begin(), frames.end(), static_cast<std::size_t>(from));
            if (direction & backwards)
                std::ranges::reverse(frames);
            for (int i = count - 2; (direction & andBack) && i > 0; --i)
                frames.push_back(frames[static_cast<std::size_t>(i)]);
            read_.tags.push_back({QString::fromUtf8(name).toStdString(), std::move(frames)});
        }
        return true;
    }

    bool openGroup(std::vector<OpenGroup>& open, std::size_t layer) {
        if (!pictures_.spend(qint64{header_.size.width()} * header_.size.height()))
            return false;
        open.push_back({layer, QImage(header_.size, QImage::Format_ARGB32_Premultiplied)});
        open.back().picture.fill(0);
        return true;
    }

    /// `open` begins with the frame itself.
    void closeGroupsBut(std::vector<OpenGroup>& open, std::span<const std::size_t> kept) const {
        while (open.size() > 1 && std::ranges::find(kept, open.back().layer) == kept.end()) {
            const OpenGroup group = std::move(open.back());
            open.pop_back();
            blendOnto(open.back().picture, group.picture, {}, layers_[group.layer].blend, layers_[group.layer].opacity);
        }
    }

    bool mergeCels() {
        std::vector<Cel> shown;
        for (const auto& entry : cels_.back())
            if (layers_[entry.first].shown)
                shown.push_back(entry.second);
        std::ranges::sort(shown, {},
                          [](const Cel& cel) { return std::pair(static_cast<int>(cel.layer) + cel.lift, cel.lift); });
        std::vector<OpenGroup> open;
        if (!openGroup(open, 0))
            return false;
        for (const Cel& cel : shown) {
            const AsepriteLayer& layer = layers_[cel.layer];
            const auto groups = std::span(layer.groups).first(header_.groupsBlend ? layer.groups.size() : 0);
            closeGroupsBut(open, groups);
            for (const std::size_t group : groups.subspan(open.size() - 1))
                if (!openGroup(open, group))
                    return false;
            const QImage picture = cel.type == CelType::Tilemap
                                       ? pictures_.tilemap(cel.data, layer.tileset)
                                       : pictures_.image(cel.data, cel.type == CelType::Compressed, layer.background);
            if (picture.isNull())
                return false;
            blendOnto(open.back().picture, picture, cel.at, layer.blend, layer.opacity * cel.opacity);
        }
        closeGroupsBut(open, {});
        read_.frames.push_back(open.front().picture);
        return true;
    }

    AsepriteHeader header_;
    CelPictures pictures_;
    std::vector<AsepriteLayer> layers_;
    std::vector<std::map<std::size_t, Cel>> cels_; ///< Of each frame, by layer.
    Aseprite read_;
};

} // namespace

QSize asepriteSize(QByteArrayView start) {
    const AsepriteHeader header{ByteCursor(start)};
    return header.recognised ? header.size : QSize(0, 0);
}

Result<Aseprite> readAseprite(QByteArrayView bytes, const QString& path) {
    ByteCursor file(bytes);
    const AsepriteHeader header{ByteCursor(file.take(128))};
    if (!header.recognised || header.frames == 0 || header.size.isEmpty() ||
        (header.bitsPerPixel != 8 && header.bitsPerPixel != 16 && header.bitsPerPixel != 32))
        return badImage(path, {JW_TEXT("The file is damaged, or is not an Aseprite file.")});
    if (!withinImageLimits(header.size))
        return imageTooLarge(path, header.size);
    if (qint64{header.size.width()} * header.size.height() * header.frames > mostImagePixels)
        return badImage(path, {JW_TEXT("It has %1 frames of %2 by %3 pixels. The limit is 64 megapixels in all."),
                               {std::to_string(header.frames), std::to_string(header.size.width()),
                                std::to_string(header.size.height())}});
    AsepriteReader reader(header);
    for (int frame = 1; frame <= header.frames; ++frame) {
        if (reader.readFrame(file))
            continue;
        if (reader.overspent())
            return badImage(path, {JW_TEXT("Its layers are too large. The limit is 64 megapixels for one, and 256 for "
                                           "all layers of all frames.")});
        return badImage(path,
                        {JW_TEXT("Frame %1 of the Aseprite file is damaged or cut short."), {std::to_string(frame)}});
    }
    return reader.take();
}

} // namespace jw::inline qt
