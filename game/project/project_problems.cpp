#include "game/project/project_problems.h"

#include "game/level/properties/values.h"
#include "game/project/game_source.h"
#include "game/project/inheritance.h"
#include "game/project/moving_file.h"
#include "game/project/portable_paths.h"

#include <algorithm>
#include <set>
#include <utility>

namespace jw::inline project {
namespace {

class ProjectCheck {
public:
    ProjectCheck(const ProjectFile& file, const FileSystem& files)
        : file_(file), project_(file.project), files_(files) {}

    std::vector<ProjectProblem> run(Problems ofShared) {
        checkRoot();
        checkList();
        for (Problem& problem : ofShared)
            takeOfShared(std::move(problem));
        for (const Handle handle : project_.shared.handles())
            checkIsShared(handle);
        std::ranges::stable_sort(found_, {}, [](const ProjectProblem& it) { return it.problem.line; });
        return std::move(found_);
    }

private:
    void add(Severity severity, std::string_view code, Message message, int line, const char* label = "",
             std::function<void(Project&)> fix = {}) {
        found_.push_back({{severity, code, std::move(message), line}, label, std::move(fix)});
    }

    static std::function<void(Project&)> editingShared(std::function<void(EditBuilder&)> build) {
        return [build = std::move(build)](Project& project) {
            EditBuilder edit(project.shared);
            build(edit);
            project.shared.apply(edit.finish());
        };
    }

    void checkAttributes(const Foreign& foreign, const std::vector<std::string_view>& known,
                         const std::function<Foreign&(Project&)>& reach) {
        for (const ForeignAttribute& kept : foreign.attributes) {
            if (kept.key == "xmlns" || kept.key.find(':') != std::string::npos)
                continue;
            Message message{
                JW_TEXT("the unknown attribute \"%1\" is kept but not used; the nearest known one is \"%2\""),
                {excerpt(kept.key), std::string(nearestName(excerpt(kept.key), known))}};
            if (kept.badValue)
                message = {JW_TEXT("%1=\"%2\" is no place on the world map; write a number of metres, with a decimal "
                                   "point and no commas"),
                           {kept.key, excerpt(kept.text)}};
            add(kept.badValue ? Severity::Error : Severity::Warning, kept.badValue ? "bad-value" : "unknown-attribute",
                std::move(message), kept.line.number, JW_TEXT("Remove the attribute"),
                [kept, reach](Project& project) { std::erase(reach(project).attributes, kept); });
        }
    }

    void checkSpelling(const std::string& stored, int line, const std::function<std::string&(Project&)>& reach) {
        const std::optional<PathWarning> warning = pathWarning(files_, file_.folder(), stored);
        if (!warning)
            return;
        add(Severity::Warning, warning->code, warning->message, line);
        if (warning->better) {
            found_.back().fixLabel = JW_TEXT("Spell it as the file is");
            found_.back().fix = [reach, better = *warning->better](Project& project) { reach(project) = better; };
        }
    }

    void checkRoot() {
        const Settings& root = project_.shared.settings();
        if (const std::optional<MovingFile> moving = movingFileOf(project_))
            add(Severity::Warning, "unfinished-move",
                {JW_TEXT("moving \"%1\" to \"%2\" was cut short; open the project in the editor to finish it, and if "
                         "the two files differ, first keep the better under the new name and delete the old"),
                 {excerpt(moving->from), excerpt(moving->to)}},
                root.line.number);
        checkAttributes(withMovingFile(project_, std::nullopt).shared.settings().extras->foreign,
                        {"name", "id", "start", "icon", "ending"}, [](Project& project) -> Foreign& {
                            return project.shared.editSettings().extras.edit().foreign;
                        });
        if (const Failure failure = startProblem(gameOfProject(file_.path, project_, files_))) {
            add(Severity::Error, failure->code, failure->message, failure->line);
            if (failure->code == "bad-start") {
                found_.back().fixLabel = JW_TEXT("Start in the first level");
                found_.back().fix = [](Project& project) { project.start.clear(); };
            }
        }
        if (!project_.icon.empty() && !files_.exists(files_.resolvePath(file_.folder(), project_.icon)))
            add(Severity::Warning, "missing-image",
                {JW_TEXT("the icon \"%1\" is missing; choose another"), {excerpt(project_.icon)}}, root.line.number,
                JW_TEXT("Use no icon"), [](Project& project) { project.icon.clear(); });
        checkSpelling(project_.icon, root.line.number, &Project::icon);
        checkSpelling(project_.start, root.line.number, &Project::start);
    }

    void checkList() {
        const std::vector<std::string> paths = listedFiles(file_, files_);
        std::set<std::string> seen;
        for (std::size_t i = 0; i < paths.size(); ++i) {
            const ListedLevel& level = project_.levels[i];
            checkAttributes(level.foreign, {"path", "x", "y"},
                            [i](Project& project) -> Foreign& { return project.levels.at(i).foreign; });
            checkSpelling(level.path, level.line.number,
                          [i](Project& project) -> std::string& { return project.levels.at(i).path; });
            const auto refuse = [&](std::string_view code, const char* text) {
                add(Severity::Error, code, {text, {excerpt(level.path)}}, level.line.number,
                    JW_TEXT("Remove it from the list"), [i](Project& project) {
                        project.levels.erase(project.levels.begin() + static_cast<std::ptrdiff_t>(i));
                    });
            };
            if (paths[i].empty())
                refuse("missing-level", JW_TEXT("this <level> has no path; give it one, or remove it"));
            else if (!seen.insert(files_.realPath(paths[i])).second)
                refuse("duplicate-level", JW_TEXT("the level \"%1\" is listed twice; remove one"));
            else if (!files_.exists(paths[i]))
                refuse("missing-level", JW_TEXT("the level \"%1\" is missing; mend its path, or remove it"));
            else if (!liesIn(file_.folder(), paths[i]))
                add(Severity::Warning, "outside-project",
                    {JW_TEXT(
                         "the level \"%1\" lies outside the project folder, where it does not find the project when "
                         "it is opened alone; move it in"),
                     {excerpt(level.path)}},
                    level.line.number);
        }
    }

    /// A project has no ground for its player, and its runs name what lies in its levels.
    void takeOfShared(Problem problem) {
        static const std::set<std::string_view> warnings{"unknown-attribute", "unknown-element", "stray-text"};
        const Object* object = project_.shared.contains(problem.handle) ? &project_.shared[problem.handle] : nullptr;
        const bool ofRoot = !object && problem.code == "unknown-attribute";
        const bool ofRun = object && object->as<Run>() && problem.code == "missing-object";
        const bool ofPlay = object && (object->as<Player>() || object->as<Run>()) &&
                            problem.severity == Severity::Warning && !warnings.contains(problem.code);
        if (ofRoot || ofRun || ofPlay)
            return;
        const std::optional<Fix> fix = std::exchange(problem.fix, std::nullopt);
        found_.push_back({std::move(problem), fix ? fix->label : "", fix ? editingShared(fix->apply) : nullptr});
    }

    void checkIsShared(Handle handle) {
        const Object& object = project_.shared[handle];
        if (object.as<Player>() || object.as<Run>() || object.as<Verbatim>() || isShareable(project_.shared, handle))
            return;
        add(Severity::Warning, "not-shared",
            {JW_TEXT("a project does not share a <%1>, so \"%2\" is kept but not used; move it to a level"),
             {std::string(elementName(object)), displayName(object)}},
            object.line, JW_TEXT("Remove it"), editingShared([handle](EditBuilder& edit) { edit.remove(handle); }));
        found_.back().problem.id = object.id;
    }

    const ProjectFile& file_;
    const Project& project_;
    const FileSystem& files_;
    std::vector<ProjectProblem> found_;
};

} // namespace

std::vector<ProjectProblem> projectProblems(const ProjectFile& file, const FileSystem& files, Problems ofShared) {
    return ProjectCheck(file, files).run(std::move(ofShared));
}

} // namespace jw::inline project
