#include "game/level/properties/property.h"
#include "game/level/properties/values.h"
#include "game/level/validators/validate.h"
#include "game/project/disk_files.h"
#include "game/project/loader.h"
#include "game/runtime/access.h"
#include "game/session/readout.h"
#include "game/xml/level_xml.h"

namespace jumpwright {
namespace {

std::vector<Property> publishedProperties(const std::vector<jw::CustomProperty>& custom) {
    std::vector<Property> properties;
    properties.reserve(custom.size());
    for (const jw::CustomProperty& property : custom)
        properties.push_back(
            {property.name, jw::formatValue(jw::findProperty(property, "type")->get(property)), property.value});
    return properties;
}

const jw::DiskFiles& runtimeDisk() {
    static const jw::DiskFiles disk;
    return disk;
}

Error unreadable(const std::string& path, const jw::Problem& problem) {
    return {0, problem.code == "too-large" ? "too-large" : "unreadable", path + ": " + problem.message.english()};
}

} // namespace

Level detail::Access::level(jw::Level model, std::string path, const jw::FileSystem* files) {
    auto data = std::make_shared<LevelData>(LevelData{std::move(model), {}, std::move(path), files});
    for (const jw::Handle handle : data->level.handles())
        if (const std::string& name = data->level[handle].name; !name.empty())
            data->firstByName.try_emplace(name, handle);
    return Level(std::move(data));
}

std::optional<double> Property::number() const { return jw::parseNumber(value); }
std::optional<bool> Property::flag() const { return jw::parseFlag(value); }

const std::string& Object::id() const { return level_->level[jw::handleAt(index_)].id; }
const std::string& Object::name() const { return level_->level[jw::handleAt(index_)].name; }
std::string_view Object::element() const { return jw::elementName(level_->level[jw::handleAt(index_)]); }
Pose Object::pose() const { return detail::published(level_->level[jw::handleAt(index_)].pose()); }

std::optional<Vec2> Object::size() const {
    const jw::Vec2* size = level_->level[jw::handleAt(index_)].size();
    return size ? std::optional(detail::published(*size)) : std::nullopt;
}

std::optional<std::string> Object::attribute(std::string_view key) const {
    return jw::attributeOf(level_->level[jw::handleAt(index_)], key);
}

std::vector<Property> Object::properties() const {
    return publishedProperties(jw::customPropertiesWithDefaults(level_->level, level_->level[jw::handleAt(index_)]));
}

std::optional<Property> Object::property(std::string_view name) const {
    for (Property& property : properties())
        if (property.name == name)
            return std::move(property);
    return {};
}

Result<Level> Level::load(const std::string& path) {
    const jw::DiskFiles& disk = runtimeDisk();
    const jw::Result<std::string> text = disk.readText(path);
    if (!text)
        return unreadable(path, text.problem());
    jw::Result<jw::Level> level = jw::readLevel(*text);
    if (!level)
        return detail::published(level.problem());
    const std::string absolute = disk.absolutePath(path);
    const std::optional<jw::ProjectFile> project = jw::findProject(absolute, disk);
    jw::bringUpToDate(*level, jw::folderOf(absolute), disk, project ? &*project : nullptr);
    return detail::Access::level(std::move(*level), absolute, &disk);
}

Result<Project> Project::load(const std::string& path) {
    const std::string absolute = runtimeDisk().absolutePath(path);
    jw::Result<jw::ProjectFile> file = jw::loadProject(absolute, runtimeDisk());
    if (!file)
        return file.problem().code == "cannot-read" ? unreadable(path, file.problem())
                                                    : detail::published(file.problem());
    jw::GameSource source = jw::gameOfProject(absolute, std::move(file->project), runtimeDisk());
    if (const jw::Failure failure = jw::startProblem(source))
        return detail::published(*failure);
    return Project(std::make_shared<detail::ProjectData>(detail::ProjectData{std::move(source)}));
}

Result<Level> Level::parse(std::string_view text) {
    jw::Result<jw::Level> level = jw::readLevel(text);
    if (!level)
        return detail::published(level.problem());
    return detail::Access::level(std::move(*level));
}

const std::string& Level::name() const { return data_->level.settings().name; }
std::vector<Property> Level::properties() const {
    return publishedProperties(data_->level.settings().extras->properties);
}

std::vector<Object> Level::objects() const {
    std::vector<Object> objects;
    objects.reserve(data_->level.size());
    for (const jw::Handle handle : data_->level.handles())
        if (data_->level[handle].kind() != jw::Kind::Verbatim)
            objects.push_back(*detail::Access::object(*this, handle));
    return objects;
}

std::optional<Object> Level::find(std::string_view idOrName) const {
    jw::Handle handle = idOrName.empty() ? jw::Handle::None : data_->level.handleOf(idOrName);
    if (const auto named = data_->firstByName.find(idOrName);
        handle == jw::Handle::None && named != data_->firstByName.end())
        handle = named->second;
    return detail::Access::object(*this, handle);
}

std::vector<Error> Level::errors() const {
    std::vector<Error> errors;
    for (const jw::Problem& problem : jw::findErrors(data_->level))
        errors.push_back(detail::published(problem));
    return errors;
}

} // namespace jumpwright
