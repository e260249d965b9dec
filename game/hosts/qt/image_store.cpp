#include "game/hosts/qt/image_store.h"

#include "game/draw/triangle_batches.h"
#include "game/hosts/qt/drawings.h"
#include "game/hosts/qt/image_files.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"

#include <QCache>

#include <array>
#include <bit>
#include <deque>
#include <map>
#include <unordered_map>

namespace jw::inline qt {
namespace {

constexpr auto artCount = static_cast<std::size_t>(Art::Count);

Colour averageColour(const QImage& image) {
    const QColor mean = image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
    const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
    return {byte(mean.red()), byte(mean.green()), byte(mean.blue()), byte(mean.alpha())};
}

/// The art, drawn from its vectors at each power of two that has lately been asked for.
class ArtSizes {
public:
    const QImage& atLeast(Art art, QSizeF wanted) {
        const QSize size(artSide(wanted.width()), artSide(wanted.height()));
        const std::pair key{static_cast<int>(art), size};
        if (const QImage* known = images_.object(key))
            return *known;
        const QImage image = drawingAt("art/" + toQt(artName(art)), size);
        images_.insert(key, new QImage(image), image.sizeInBytes());
        return *images_.object(key);
    }

    void forget() { images_.clear(); }

private:
    QCache<std::pair<int, QSize>, QImage> images_{qsizetype{32} << 20};
};

} // namespace

struct ImageStore::State {
    ImageFiles files;
    ArtSizes art;
    int generation = 0;
    std::map<QString, QSize> checked;
    qsizetype checkedBytes = 0;
    std::deque<std::deque<QImage>> pictures; ///< Each with its halves, as far as they have been needed.
    std::map<QString, std::unique_ptr<Folder>> folders;
};

class ImageStore::Folder : public PictureSource {
public:
    Folder(State& state, QString path) : state_(state), path_(std::move(path)) {}

    int frameCount(const Sprite& sprite) override { return state_.files.frameCount(fileOf(sprite.image).path, sprite); }

    std::span<const int> frameTimes(const Sprite& sprite) override {
        return state_.files.frameTimes(fileOf(sprite.image).path, sprite);
    }

    Picture frame(const Sprite& sprite, int index) override {
        File& file = fileOf(sprite.image);
        const PixelRect& crop = sprite.crop;
        const auto [place, added] =
            file.regions[sprite.region].try_emplace({crop.x, crop.y, crop.width, crop.height, sprite.columns,
                                                     sprite.rows, index, std::bit_cast<int>(sprite.transparent)});
        if (added) {
            if (const Result<QImage> image = state_.files.frame(file.path, sprite, index); image && !image->isNull()) {
                place->second = {static_cast<PictureId>(artCount + state_.pictures.size()), image->width(),
                                 image->height(), averageColour(*image)};
                state_.pictures.emplace_back().push_back(*image);
            }
        }
        return place->second;
    }

    void forget() { files_.clear(); }

private:
    struct File {
        QString path;
        std::unordered_map<std::string, std::map<std::array<int, 8>, Picture>> regions;
    };

    File& fileOf(const std::string& stored) {
        const auto [place, added] = files_.try_emplace(stored);
        if (added)
            place->second.path = resolvePath(path_, stored);
        return place->second;
    }

    State& state_;
    QString path_;
    std::unordered_map<std::string, File> files_;
};

ImageStore::ImageStore(QObject* parent) : QObject(parent), state_(std::make_unique<State>()) {}

ImageStore::~ImageStore() = default;

void ImageStore::watchFiles() {
    state_->files.watch([this] { forgetPictures(); });
}

void ImageStore::forgetPictures() {
    for (const auto& folder : state_->folders)
        folder.second->forget();
    state_->pictures.clear();
    state_->checked.clear();
    state_->art.forget();
    ++state_->generation;
    emit changed();
}

int ImageStore::generation() const { return state_->generation; }

PictureSource& ImageStore::pictures(const QString& folder) {
    std::unique_ptr<Folder>& known = state_->folders[folder];
    if (!known)
        known = std::make_unique<Folder>(*state_, folder);
    return *known;
}

bool ImageStore::readAhead(const std::vector<std::string>& paths) { return state_->files.readAhead(paths); }

Result<QImage> ImageStore::image(const QString& path) { return state_->files.image(path); }

Result<QSize> ImageStore::checkedSize(const QString& path) {
    if (const auto known = state_->checked.find(path); known != state_->checked.end())
        return known->second;
    // A check or a plain copy may never want the pixels, and must not hold all of a level's art for nothing.
    constexpr qsizetype room = qsizetype{256} << 20;
    const Result<QImage> decoded = state_->checkedBytes < room ? image(path) : loadImage(path);
    if (!decoded)
        return decoded.problem();
    state_->checkedBytes += decoded->sizeInBytes();
    return state_->checked[path] = decoded->size();
}

int ImageStore::frameCount(const QString& folder, const Sprite& sprite) { return pictures(folder).frameCount(sprite); }

Result<QImage> ImageStore::frameImage(const QString& folder, const Sprite& sprite, int index) {
    return state_->files.frame(resolvePath(folder, sprite.image), sprite, index);
}

Result<QStringList> ImageStore::regionNames(const QString& atlasPath) {
    const Result<ImageFiles::IndexedAtlas>& indexed = state_->files.atlas(atlasPath);
    if (!indexed)
        return indexed.problem();
    return indexed->names;
}

const QImage& ImageStore::pixels(PictureId picture, QSizeF wanted) {
    const auto index = static_cast<std::size_t>(picture);
    if (index < artCount || index - artCount >= state_->pictures.size()) {
        const Art art = index < artCount ? static_cast<Art>(index) : Art::Missing;
        return state_->art.atLeast(art, wanted);
    }
    std::deque<QImage>& halves = state_->pictures[index - artCount];
    for (std::size_t level = 0;; ++level) {
        const QSize half(halves[level].width() / 2, halves[level].height() / 2);
        if (half.isEmpty() || half.width() < wanted.width() || half.height() < wanted.height())
            return halves[level];
        if (level + 1 == halves.size())
            halves.push_back(halves[level].scaled(half, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
}

} // namespace jw::inline qt
