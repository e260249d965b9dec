#include "game/base/tasks.h"
#include "game/level/limits.h"
#include "game/level/properties/property.h"
#include "game/xml/level_xml.h"
#include "game/xml/span_reader.h"

#include <algorithm>
#include <map>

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

Result<Level> levelOf(const Markup& markup) {
    Result<RootTag> root = readRootTag(markup.rootTag);
    if (!root)
        return root.problem();
    Settings& settings = root->settings;
    std::ranges::transform(markup.prologue, std::back_inserter(settings.prologue), asideFrom);
    std::ranges::transform(markup.epilogue, std::back_inserter(settings.epilogue), asideFrom);

    std::vector<Result<Batch>> batches(markup.batches.size(), Batch());
    forEachInParallel(batches.size(), [&](std::size_t i) { batches[i] = readBatch(markup.batches[i], root->version); });
    Level level;
    Handles withoutId;
    for (Result<Batch>& batch : batches) {
        if (!batch)
            return batch.problem();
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

} // namespace

Result<Level> readLevel(std::string_view utf8) {
    if (utf8.size() > limits::fileBytes)
        return Problem{.code = "too-large",
                       .message = {JW_TEXT("the file is larger than the limit of %1 MB"),
                                   {std::to_string(limits::fileBytes >> 20)}}};
    if (constexpr std::string_view byteOrderMark = "\xef\xbb\xbf"; utf8.starts_with(byteOrderMark))
        utf8.remove_prefix(byteOrderMark.size());
    const Result<Markup> markup = outlineMarkup(utf8);
    if (!markup)
        return markup.problem();
    return levelOf(*markup);
}

} // namespace jw::inline xml
