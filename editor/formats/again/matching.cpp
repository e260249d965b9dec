#include "editor/formats/again/matching.h"

#include "game/hosts/qt/read_file.h"
#include "game/level/edits/references.h"
#include "game/project/level_paths.h"

#include <algorithm>
#include <deque>
#include <set>

namespace jw::inline formats {
namespace {

class IdMatch {
public:
    IdMatch(const Level& fresh, const Level& last, const Level& ours) : fresh_(fresh), last_(last), ours_(ours) {}

    Level run() {
        for (const Kind kind : {Kind::Layer, Kind::Tileset, Kind::EntityType})
            matchByName(kind);
        if (fresh_.player() != Handle::None && last_.player() != Handle::None)
            rename(fresh_[fresh_.player()].id, last_[last_.player()].id);
        if (std::ranges::all_of(ids_, [](const auto& entry) { return entry.first == entry.second; }))
            return fresh_;
        for (const Handle handle : fresh_.handles())
            if (!ids_.contains(fresh_[handle].id))
                followOwner(handle);
        Level level;
        level.editSettings() = fresh_.settings();
        for (const Handle handle : fresh_.handles()) {
            Object object = fresh_[handle];
            object.id = ids_.at(object.id);
            rewriteReferences(object, [this](std::string& id) {
                if (const auto renamed = ids_.find(id); renamed != ids_.end())
                    id = renamed->second;
            });
            level.add(std::move(object));
        }
        return level;
    }

private:
    void rename(const std::string& id, std::string wanted) {
        while (!given_.insert(wanted).second)
            wanted += '+';
        ids_[id] = std::move(wanted);
    }

    void matchByName(Kind kind) {
        Handles unmatched = fresh_.ofKind(kind);
        std::erase_if(unmatched, [&](Handle handle) {
            const Object* same = last_.find(fresh_[handle].id);
            const bool stayed = same && same->kind() == kind && same->name == fresh_[handle].name;
            if (stayed)
                rename(same->id, same->id);
            return stayed;
        });
        Handles left = last_.ofKind(kind);
        const auto isGiven = [this](Handle handle) { return given_.contains(last_[handle].id); };
        std::map<std::string, std::deque<std::string>> byName;
        for (const Handle handle : left)
            if (!isGiven(handle))
                byName[last_[handle].name].push_back(last_[handle].id);
        std::erase_if(unmatched, [&](Handle handle) {
            std::deque<std::string>& namesakes = byName[fresh_[handle].name];
            if (namesakes.empty())
                return false;
            rename(fresh_[handle].id, namesakes.front());
            namesakes.pop_front();
            return true;
        });
        std::erase_if(left, isGiven);
        // As many names have come as have gone, so these were renamed.
        const bool renamed = left.size() == unmatched.size();
        for (std::size_t i = 0; i < unmatched.size(); ++i) {
            const std::string& id = fresh_[unmatched[i]].id;
            rename(id, renamed ? last_[left[i]].id : unusedId(id));
        }
    }

    std::string unusedId(const std::string& wanted) const {
        std::string id = wanted;
        for (int number = 2; last_.find(id) || ours_.find(id) || given_.contains(id); ++number)
            id = wanted + '.' + std::to_string(number);
        return id;
    }

    /// An id that is made of its carrier's or its layer's changes with that.
    void followOwner(Handle handle) {
        const Object& object = fresh_[handle];
        std::vector<std::string> owners{std::string(object.carrier())};
        for (const Handle container : ancestors(fresh_, handle))
            owners.push_back(fresh_[container].id);
        for (const std::string& owner : owners)
            if (const auto renamed = ids_.find(owner); renamed != ids_.end() && object.id.starts_with(owner + '-'))
                return rename(object.id, renamed->second + object.id.substr(owner.size()));
        rename(object.id, object.id);
    }

    const Level& fresh_;
    const Level& last_;
    const Level& ours_;
    std::map<std::string, std::string> ids_;
    std::set<std::string> given_;
};

std::vector<std::string> pathsInObject(const Object& object) {
    std::vector<std::string> files;
    forEachFile(object, [&files](const std::string& path) { files.push_back(path); });
    return files;
}

} // namespace

Level withLastingIds(const Level& fresh, const Level& last, const Level& ours) {
    return IdMatch(fresh, last, ours).run();
}

void ImportPaths::learnCopies(const Level& last, const Level& ours) {
    for (const Handle handle : last.handles()) {
        const Object* same = namesFiles(last[handle]) ? ours.find(last[handle].id) : nullptr;
        if (!same)
            continue;
        const std::vector<std::string> imported = pathsInObject(last[handle]);
        const std::vector<std::string> named = pathsInObject(*same);
        for (std::size_t i = 0; i < std::min(imported.size(), named.size()); ++i)
            if (!files.contains(imported[i]) && fileNameOf(imported[i]) == fileNameOf(named[i]))
                files[imported[i]] = resolvePath(levelFolder, named[i]);
    }
}

Level ImportPaths::relinked(Level imported) const {
    imported.apply(replacePaths(imported, [this](const std::string& stored) {
        const auto known = files.find(stored);
        return storedPath(levelFolder, known == files.end() ? resolvePath(sourceFolder, stored) : known->second);
    }));
    return imported;
}

} // namespace jw::inline formats
