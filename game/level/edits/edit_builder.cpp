#include "game/level/edits/edit_builder.h"

#include <bitset>

namespace jw::inline level {
namespace {

constexpr std::size_t draftsPerLine = 64;
constexpr std::size_t linesPerPage = 64;
constexpr std::size_t draftsPerPage = draftsPerLine * linesPerPage;

struct DraftLine {
    std::bitset<draftsPerLine> changed;
    std::array<ObjectPtr, draftsPerLine> originals; ///< Shared while they are being read anyway, which is much quicker.
    std::array<std::shared_ptr<Object>, draftsPerLine> drafts; ///< Null for what is removed.
};

bool changesNothing(const Change& change) {
    if (!change.before || !change.after)
        return change.before == change.after;
    return change.before->position == change.after->position && change.before->rank == change.after->rank &&
           *change.before == *change.after;
}

} // namespace

/// Two steps from a handle to its draft keep a small edit of a vast level small.
struct EditBuilder::Page {
    std::array<std::unique_ptr<DraftLine>, linesPerPage> lines;

    std::unique_ptr<DraftLine>& lineOf(Handle handle) { return lines[indexOf(handle) / draftsPerLine % linesPerPage]; }
};

EditBuilder::EditBuilder(const Level& level)
    : level_(level), nextHandle_(level.handleLimit()),
      nextRank_(level.size() == 0 ? 0 : level[level.handles().back()].rank + 1) {}

EditBuilder::~EditBuilder() = default;

std::shared_ptr<Object>& EditBuilder::draftOf(Handle handle) {
    const std::size_t number = indexOf(handle) / draftsPerPage;
    if (number >= pages_.size())
        pages_.resize(number + 1);
    if (!pages_[number])
        pages_[number] = std::make_unique<Page>();
    std::unique_ptr<DraftLine>& line = pages_[number]->lineOf(handle);
    if (!line)
        line = std::make_unique<DraftLine>();
    const std::size_t place = indexOf(handle) % draftsPerLine;
    if (!line->changed[place] && level_.contains(handle))
        line->originals[place] = level_.share(handle);
    line->changed.set(place);
    return line->drafts[place];
}

const Object* EditBuilder::peek(Handle handle) const {
    const std::size_t number = indexOf(handle) / draftsPerPage;
    const DraftLine* line = number < pages_.size() && pages_[number] ? pages_[number]->lineOf(handle).get() : nullptr;
    if (const std::size_t place = indexOf(handle) % draftsPerLine; line && line->changed[place])
        return line->drafts[place].get();
    return level_.contains(handle) ? &level_[handle] : nullptr;
}

Object& EditBuilder::change(Handle handle) {
    std::shared_ptr<Object>& object = draftOf(handle);
    if (!object)
        object = std::make_shared<Object>(level_[handle]);
    return *object;
}

Handle EditBuilder::add(Object object) {
    const Handle handle = handleAt(nextHandle_++);
    object.rank = nextRank_++;
    object.line = 0;
    draftOf(handle) = std::make_shared<Object>(std::move(object));
    return handle;
}

void EditBuilder::remove(Handle handle) {
    if (peek(handle))
        draftOf(handle) = nullptr;
}

Settings& EditBuilder::settings() {
    if (!settings_)
        settings_ = std::make_shared<Settings>(level_.settings());
    return *settings_;
}

Edit EditBuilder::finish() {
    const auto forEachLine = [this](const auto& visit) {
        for (std::size_t number = 0; number < pages_.size(); ++number)
            for (std::size_t i = 0; pages_[number] && i < linesPerPage; ++i)
                if (DraftLine* line = pages_[number]->lines[i].get())
                    visit(*line, number * draftsPerPage + i * draftsPerLine);
    };
    std::size_t drafted = 0;
    forEachLine([&](const DraftLine& line, std::size_t) { drafted += line.changed.count(); });
    Edit edit;
    edit.changes.reserve(drafted);
    forEachLine([&](DraftLine& line, std::size_t first) {
        for (std::size_t place = 0; place < draftsPerLine; ++place)
            if (line.changed[place])
                edit.changes.push_back(
                    {handleAt(first + place), std::move(line.originals[place]), std::move(line.drafts[place])});
    });
    pages_.clear();
    const std::size_t count = edit.changes.size();
    std::size_t kept = 0;
    for (std::size_t i = 0; i < count; ++i) {
        Change change = std::move(edit.changes[i]);
        if (!changesNothing(change))
            edit.changes[kept++] = std::move(change);
    }
    edit.changes.resize(kept);
    if (settings_ && *settings_ != level_.settings()) {
        edit.settingsBefore = std::make_shared<const Settings>(level_.settings());
        edit.settingsAfter = settings_;
    }
    settings_.reset();
    return edit;
}

} // namespace jw::inline level
