#include "game/base/tasks.h"
#include "game/level/limits.h"
#include "game/level/properties/versions.h"
#include "game/xml/level_xml.h"
#include "game/xml/project_xml.h"
#include "game/xml/span_reader.h"

#include <algorithm>
#include <map>
#include <utility>

namespace jw::inline xml {
namespace {

ForeignNode asideFrom(const SourceSpan& span) {
    // As in the rest of the file, a carriage return ends a line, with or without a line feed.
    std::string xml;
    char last = 0;
    for (const char c : span.text) {
        if (c != '\n' || last != '\r')
            xml += c == '\r' ? '\n' : c;
        last = c;
    }
    return {.xml = std::move(xml), .line = {span.line}};
}

/// "box-1", "box-2" and so on, passing over every id that the file has or names.
void deriveIds(Level& level, const Handles& withoutId) {
    std::map<std::string_view, std::size_t> counts;
    for (const Handle handle : withoutId) {
        auto named = std::make_shared<Object>(level[handle]);
        const std::string_view element = elementName(*named);
        while (named->id.empty() || level.find(named->id) || level.isReferredTo(named->id))
            named->id = std::string(element).append("-").append(std::to_string(++counts[element]));
        level.apply({.changes = {{handle, level.share(handle), named}}});
    }
}

/// `take` sees each batch before its objects go into the level.
Result<Level> levelOf(const Markup& markup, RootTag root, RootElement element,
                      const std::function<Failure(Batch&)>& take = {}) {
    Settings& settings = root.settings;
    std::ranges::transform(markup.prologue, std::back_inserter(settings.prologue), asideFrom);
    std::ranges::transform(markup.epilogue, std::back_inserter(settings.epilogue), asideFrom);

    std::vector<Result<Batch>> batches(markup.batches.size(), Batch());
    forEachInParallel(batches.size(),
                      [&](std::size_t i) { batches[i] = readBatch(markup.batches[i], root.version, element); });
    Level level;
    Handles withoutId;
    for (Result<Batch>& batch : batches) {
        if (const Failure failure = !batch ? batch.problem() : take ? take(*batch) : Failure())
            return *failure;
        for (CustomProperty& property : batch->properties)
            settings.extras.edit().properties.push_back(std::move(property));
        const std::size_t first = level.size();
        level.append(std::move(batch->objects));
        for (const Handle handle : level.handles().subspan(first)) {
            if (level[handle].id.empty() && level[handle].kind() != Kind::Verbatim)
                withoutId.push_back(handle);
        }
    }
    level.editSettings() = std::move(settings);
    deriveIds(level, withoutId);
    return level;
}

Result<Markup> outlineFile(std::string_view utf8) {
    if (utf8.size() > limits::fileBytes)
        return Problem{.code = "too-large",
                       .message = {JW_TEXT("the file is larger than the limit of %1 MB"),
                                   {std::to_string(limits::fileBytes >> 20)}}};
    if (constexpr std::string_view byteOrderMark = "\xef\xbb\xbf"; utf8.starts_with(byteOrderMark))
        utf8.remove_prefix(byteOrderMark.size());
    return outlineMarkup(utf8);
}

/// Takes a project's levels out of its batches, each with the foreign nodes that stand in front of it.
class LevelList {
public:
    Failure take(Batch& batch) {
        std::vector<std::shared_ptr<Object>> shared;
        std::size_t next = 0;
        const auto passTo = [&](std::size_t end) {
            for (; next < end; ++next) {
                waiting_.push_back(std::move(batch.objects[next]));
                if (waiting_.back()->kind() != Kind::Verbatim)
                    std::ranges::move(std::exchange(waiting_, {}), std::back_inserter(shared));
            }
        };
        for (std::size_t i = 0; i < batch.levels.size(); ++i) {
            if (levels_.size() == limits::levels)
                return Problem{.code = "too-large",
                               .message = {JW_TEXT("the project lists more levels than the limit of %1; split it"),
                                           {std::to_string(limits::levels)}},
                               .line = batch.levels[i].line.number};
            passTo(batch.objectsBefore[i]);
            std::vector<ForeignNode>& nodes = levels_.emplace_back(std::move(batch.levels[i])).foreign.children;
            for (const std::shared_ptr<Object>& heading : std::exchange(waiting_, {}))
                nodes.emplace_back(heading->as<Verbatim>()->node).place = placeInFront;
        }
        passTo(batch.objects.size());
        batch.objects = std::move(shared);
        return std::nullopt;
    }

    void finish(Project& project) {
        project.levels = std::move(levels_);
        project.shared.append(std::move(waiting_));
    }

private:
    std::vector<ListedLevel> levels_;
    std::vector<std::shared_ptr<Object>> waiting_; ///< Foreign nodes, until it is known what follows them.
};

} // namespace

Result<Level> readLevel(std::string_view utf8) {
    const Result<Markup> markup = outlineFile(utf8);
    Result<RootTag> root = markup ? readRootTag(markup->rootTag) : markup.problem();
    return root ? levelOf(*markup, std::move(*root), RootElement::Level) : root.problem();
}

Result<Project> readProject(std::string_view utf8) {
    const Result<Markup> markup = outlineFile(utf8);
    Result<Project> project = markup ? readProjectTag(markup->rootTag) : markup.problem();
    if (!project)
        return project;
    LevelList list;
    Result<Level> shared = levelOf(*markup, {project->shared.settings(), formatVersion}, RootElement::Project,
                                   [&list](Batch& batch) { return list.take(batch); });
    if (!shared)
        return shared.problem();
    project->shared = std::move(*shared);
    list.finish(*project);
    return project;
}

} // namespace jw::inline xml
