#include "game/xml/markup.h"

#include "game/level/limits.h"
#include "game/level/properties/values.h"
#include "game/xml/tags.h"

#include <algorithm>

namespace jw::inline xml {
namespace {

class Outliner {
public:
    explicit Outliner(std::string_view text) : text_(text), counted_(text.begin()) {}

    Result<Markup> run() {
        if (const std::size_t nul = text_.find('\0'); nul != std::string_view::npos)
            return refuse(text_.substr(nul),
                          {JW_TEXT("the file has a NUL character, so it is damaged or is not text")});
        for (std::string_view rest = text_; !rest.empty();) {
            const std::string_view between = rest.substr(0, rest.find('<'));
            if (const std::string_view stray = open_.empty() ? trimmed(between) : ""; !stray.empty())
                return refuse(stray, {JW_TEXT("the text \"%1\" stands outside the root element"), {excerpt(stray)}});
            rest.remove_prefix(between.size());
            if (rest.empty())
                break;
            const Tag tag = tagAt(rest);
            if (!tag.ends)
                return refuse(rest, whyUnended(tag, rest));
            if (tag.attributes > limits::attributes)
                return pastLimit(tag.text, JW_TEXT("an element has more attributes than the limit of %1"),
                                 limits::attributes);
            if (const Failure failure = tag.isElement()              ? takeStart(tag)
                                        : tag.type == Tag::Type::End ? takeEnd(tag)
                                                                     : takeAside(tag))
                return *failure;
            rest.remove_prefix(tag.text.size());
        }
        if (!open_.empty())
            return refuse(open_.back(),
                          {JW_TEXT("<%1> is never closed; the file may be cut short"), {excerpt(open_.back())}});
        if (markup_.rootTag.text.empty())
            return refuse(text_, {JW_TEXT("the file has no root element")});
        return std::move(markup_);
    }

private:
    static Message whyUnended(const Tag& tag, std::string_view rest) {
        if (rest.starts_with("<<<<<<<"))
            return {JW_TEXT("the file has a merge conflict that is not resolved")};
        if (tag.isElement() || tag.type == Tag::Type::End)
            return {JW_TEXT("the tag <%1 does not end: a quote or the closing > is missing"), {excerpt(tag.name)}};
        return {JW_TEXT("%1 is never closed; the file may be cut short"), {excerpt(rest.substr(0, rest.find('\n')))}};
    }

    /// Counts on from the last place that was asked for, to either side.
    SourceSpan span(std::string_view part) {
        const auto lines = std::count(std::min(counted_, part.begin()), std::max(counted_, part.begin()), '\n');
        line_ += static_cast<int>(part.begin() < counted_ ? -lines : lines);
        counted_ = part.begin();
        return {part, line_};
    }

    Problem refuse(std::string_view part, Message message) {
        return {.code = "bad-xml", .message = std::move(message), .line = span(part).line};
    }

    Problem pastLimit(std::string_view part, const char* text, std::size_t limit) {
        return {.code = "too-large", .message = {text, {std::to_string(limit)}}, .line = span(part).line};
    }

    Failure takeAside(const Tag& tag) {
        const bool isDoctype = tag.type == Tag::Type::Doctype || (tag.type == Tag::Type::CData && open_.empty());
        if (isDoctype && tag.text.find('[') != std::string_view::npos)
            return refuse(
                tag.text,
                {JW_TEXT("a DOCTYPE that defines entities or defaults cannot be read; write the values out")});
        if (open_.empty() && !(tag.type == Tag::Type::Instruction && equalIgnoringCase(tag.name, "xml")))
            (markup_.rootTag.text.empty() ? markup_.prologue : markup_.epilogue).push_back(span(tag.text));
        return endNode(tag);
    }

    Failure takeStart(const Tag& tag) {
        if (open_.size() >= limits::nesting)
            return pastLimit(tag.text, JW_TEXT("elements are nested deeper than the limit of %1"), limits::nesting);
        if (++elements_ > limits::elements)
            return pastLimit(tag.text, JW_TEXT("the file has more elements than the limit of %1"), limits::elements);
        if (open_.empty()) {
            if (!markup_.rootTag.text.empty())
                return refuse(tag.text,
                              {JW_TEXT("<%1> stands after the end of the root element"), {excerpt(tag.name)}});
            markup_.rootTag = span(tag.text);
            batchStart_ = tag.text.end();
        }
        if (tag.type == Tag::Type::Empty)
            return endNode(tag);
        open_.push_back(tag.name);
        return std::nullopt;
    }

    Failure takeEnd(const Tag& tag) {
        if (open_.empty())
            return refuse(tag.text, {JW_TEXT("</%1> closes nothing"), {excerpt(tag.name)}});
        if (open_.back() != tag.name)
            return refuse(open_.back(),
                          {JW_TEXT("<%1> is not closed before </%2> on line %3"),
                           {excerpt(open_.back()), excerpt(tag.name), std::to_string(span(tag.text).line)}});
        open_.pop_back();
        if (open_.empty())
            markup_.batches.push_back(span({batchStart_, tag.text.begin()}));
        return endNode(tag);
    }

    /// A batch may end with any child of the root.
    Failure endNode(const Tag& last) {
        constexpr std::ptrdiff_t batchBytes = 32'000;
        if (open_.size() != 1)
            return std::nullopt;
        if (++children_ > limits::objects)
            return pastLimit(last.text, JW_TEXT("the level has more objects than the limit of %1"), limits::objects);
        if (last.text.end() - batchStart_ > batchBytes) {
            markup_.batches.push_back(span({batchStart_, last.text.end()}));
            batchStart_ = last.text.end();
        }
        return std::nullopt;
    }

    std::string_view text_;
    std::string_view::iterator counted_;
    int line_ = 1;
    std::string_view::iterator batchStart_{};
    std::size_t children_ = 0;
    std::size_t elements_ = 0;
    std::vector<std::string_view> open_; ///< The names of the elements that have not ended.
    Markup markup_;
};

} // namespace

Result<Markup> outlineMarkup(std::string_view text) { return Outliner(text).run(); }

} // namespace jw::inline xml
