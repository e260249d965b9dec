#include "editor/formats/json/json_tree.h"
#include "editor/formats/rube/read_parts.h"
#include "editor/formats/rube/rube_format.h"
#include "editor/formats/rube/single_precision.h"
#include "game/hosts/qt/image_store.h"
#include "game/hosts/qt/read_file.h"
#include "game/level/limits.h"
#include "game/level/properties/values.h"

#include <QFileInfo>

#include <algorithm>
#include <map>

namespace jw::inline formats::rube {
namespace {

constexpr const char* editorSource =
    JW_TEXT("This is the R.U.B.E. editor's own source file. Open it in R.U.B.E. and export the scene as raw JSON.");
constexpr const char* flatExport =
    JW_TEXT("This is a JSON export, which cannot be opened again. Open the level that it was made from.");
constexpr const char* notAScene = JW_TEXT("This is no R.U.B.E. scene: it has neither \"gravity\" nor \"body\".");
constexpr const char* otherStepRate = JW_TEXT("The scene was made for %1 steps a second, but a level runs at 60.");
constexpr const char* flagAlwaysOn = JW_TEXT("The scene turns \"%1\" off, but in a level it is always on.");
constexpr const char* flagAlwaysOff = JW_TEXT("The scene turns \"%1\" on, but in a level it is always off.");
constexpr const char* imageWithoutFile = JW_TEXT("An image names no file and was left out.");
constexpr const char* widthGuessed = JW_TEXT("The image \"%1\" cannot be read, so it was taken to be square.");
constexpr const char* tooManyItems = JW_TEXT("The scene has more than %1 objects.");
constexpr const char* tooManyParts = JW_TEXT("The scene has more than %1 objects, fixtures and properties.");

/// A filter that keeps the bodies, joints and images out of the tree, since a scene may have a million. Each is parsed
/// when its turn comes.
class ItemLists {
public:
    std::span<const JsonPassage> of(std::string_view key) const { return lists_.at(key); }

    Result<JsonChoice> operator()(const JsonPlace& place) {
        if (place.depth == 1) {
            const auto list = lists_.find(place.key);
            open_ = list == lists_.end() ? nullptr : &list->second;
            if (open_)
                open_->clear();
        }
        if (!open_ || !place.listKey)
            return JsonChoice::Keep;
        if (place.depth == 2 && ++items_ > limits::objects)
            return Problem{.code = "too-large", .message = {tooManyItems, {std::to_string(limits::objects)}}};
        if (place.type != Json::Type::Object)
            return JsonChoice::Keep;
        if (++parts_ > limits::elements)
            return Problem{.code = "too-large", .message = {tooManyParts, {std::to_string(limits::elements)}}};
        if (place.depth == 2)
            open_->push_back(place.rest);
        return JsonChoice::Skip;
    }

private:
    std::map<std::string_view, std::vector<JsonPassage>> lists_{{"body", {}}, {"joint", {}}, {"image", {}}};
    std::vector<JsonPassage>* open_ = nullptr;
    std::size_t items_ = 0;
    std::size_t parts_ = 0;
};

/// Such as "body-007": equally long, so that ids sort as the file's list does.
std::string idAt(std::string_view prefix, std::size_t place, std::size_t count) {
    const std::string number = std::to_string(place);
    return std::string(prefix) + '-' + std::string(std::to_string(count).size() - number.size(), '0') + number;
}

class SceneReader {
public:
    SceneReader(const Json& root, const ItemLists& items, const QString& path)
        : world_(root, findings_, {}), items_(items), file_(path) {}

    Result<Imported> read() {
        if (world_.has("metaworld"))
            world_.fail("metaworld", "rube-source", {editorSource});
        else if (world_.has("format") && world_.has("bodies"))
            world_.fail("format", "not-a-scene", {flatExport});
        else if (!world_.has("gravity") && !world_.has("body"))
            world_.fail({}, "not-a-scene", {notAScene});
        readWorld();
        readEach("body", &SceneReader::addBody);
        const std::size_t joints = items_.of("joint").size();
        for (std::size_t place = 0; place < joints; ++place)
            index_.jointIds.push_back(idAt("joint", place, joints));
        readEach("joint", &SceneReader::addJoint);
        readEach("image", &SceneReader::addImage);
        if (findings_.failure)
            return *findings_.failure;
        for (Problem& note : findings_.notes)
            note.handle = level_.handleOf(note.id);
        return Imported{std::move(level_), std::move(findings_.notes)};
    }

private:
    void readEach(std::string_view key, void (SceneReader::*add)(const Fields&)) {
        // What is left in the world's own list is no object, and is refused as such.
        if (const std::span<const Json> others = world_.list(key); !others.empty())
            world_.inner(others.front());
        const std::span<const JsonPassage> items = items_.of(key);
        for (std::size_t place = 0; place < items.size() && !findings_.failure; ++place) {
            if (const Result<Json> item = parseSkippedJson(items[place]))
                (this->*add)(Fields(*item, findings_, idAt(key, place, items.size())));
            else
                findings_.failure = item.problem();
        }
    }

    void readWorld() {
        Settings& settings = level_.editSettings();
        settings.name = file_.completeBaseName().toStdString();
        settings.gravity = world_.vector("gravity");
        settings.velocityIterations = world_.integer("velocityIterations", 8);
        settings.positionIterations = world_.integer("positionIterations", 3);
        world_.readCustomProperties(settings.extras);
        const std::vector<std::string> names = world_.object("collisionbitplanes").texts("names");
        for (std::size_t bit = 0; bit < std::min(names.size(), settings.categories.size()); ++bit)
            if (names[bit] != "bitplane" + std::to_string(bit + 1))
                settings.categories[bit] = names[bit];

        if (const double rate = world_.number("stepsPerSecond", ticksPerSecond); rate != ticksPerSecond)
            world_.note("stepsPerSecond", {otherStepRate, {formatNumber(rate)}});
        for (const char* key : {"autoClearForces", "warmStarting", "continuousPhysics"})
            if (!world_.flag(key))
                world_.note(key, {flagAlwaysOn, {key}});
        if (world_.flag("subStepping"))
            world_.note("subStepping", {flagAlwaysOff, {"subStepping"}});
        allowSleep_ = world_.flag("allowSleep");
    }

    template <class T> Handle add(const Fields& fields, const Pose& pose, T data) {
        Object object = Object::make(fields.id(), pose.position, std::move(data));
        object.angle = pose.angle;
        object.name = fields.text("name");
        object.line = fields.line();
        object.parent = groupFor(fields.text("path"));
        fields.readCustomProperties(object.extras);
        return level_.add(std::move(object));
    }

    /// The editor's folders become groups.
    std::string groupFor(const std::string& path) {
        if (path.empty() || path == "/")
            return {};
        const auto [group, isNew] = groups_.emplace(path, "group-" + std::to_string(groups_.size()));
        if (isNew) {
            Object object = Object::make(group->second, {}, Group{});
            object.name = path;
            level_.add(std::move(object));
        }
        return group->second;
    }

    void addBody(const Fields& fields) {
        Body body = readBody(fields);
        if (body.type == BodyType::Dynamic && !allowSleep_)
            body.canSleep = body.asleep = false;
        index_.bodies.push_back(add(fields, {fields.vector("position"), fields.degrees("angle")}, std::move(body)));
    }

    void addJoint(const Fields& fields) { add(fields, {}, readJoint(fields, level_, index_)); }

    void addImage(const Fields& fields) {
        Sprite sprite;
        sprite.image = fields.text("file");
        if (sprite.image.empty())
            return fields.note({}, {imageWithoutFile});
        std::ranges::replace(sprite.image, '\\', '/');
        Pose pose{fields.vector("center"), fields.degrees("angle")};
        if (fields.integer("body", -1) != -1) {
            if (const auto place = fields.index("body", index_.bodies.size())) {
                const Object& body = level_[index_.bodies[*place]];
                sprite.on = body.id;
                pose = body.pose().toWorld(pose);
            }
        }
        const double height = fields.number("scale");
        const double width = widthOf(fields, sprite.image, height);
        sprite.size = {single(std::abs(width)), std::abs(height)};
        sprite.flipX = fields.flag("flip") != (width < 0);
        sprite.flipY = height < 0;
        sprite.opacity = fields.number("opacity");
        sprite.order = fields.number("renderOrder");
        sprite.smooth = fields.integer("filter", 1) != 0;
        sprite.tint = fields.colour("colorTint");
        add(fields, {{single(pose.position.x), single(pose.position.y)}, single(pose.angle)}, std::move(sprite));
    }

    double widthOf(const Fields& image, const std::string& file, double height) {
        const double stretched = height * image.number("aspectScale", 1);
        if (const QSize pixels = pixelsOf(file); !pixels.isEmpty())
            return stretched * pixels.width() / pixels.height();
        if (const Points corners = image.points("corners"); corners.size() == 4)
            return std::copysign(distance(corners[0], corners[1]), stretched);
        image.note("file", {widthGuessed, {file}});
        return stretched;
    }

    QSize pixelsOf(const std::string& file) {
        const auto [known, isNew] = imageSizes_.try_emplace(file);
        if (isNew)
            known->second = imageSize(resolvePath(file_.absolutePath(), file));
        return known->second;
    }

    Findings findings_;
    Fields world_;
    const ItemLists& items_;
    QFileInfo file_;
    Level level_;
    SceneIndex index_;
    std::map<std::string, std::string> groups_;
    std::map<std::string, QSize> imageSizes_;
    bool allowSleep_ = true;
};

} // namespace

Result<Imported> readScene(const ImportSource& source) {
    ItemLists items;
    const Result<Json> root = parseJson(viewOf(source.text), std::ref(items));
    return root ? SceneReader(*root, items, source.path).read() : root.problem();
}

} // namespace jw::inline formats::rube
