#include "game/xml/markup.h"

#include "game/level/limits.h"
#include "game/level/properties/values.h"
#include "game/xml/level_xml.h"

#include <tinyxml2.h>

#include <algorithm>
#include <charconv>

namespace jw::inline xml {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// The "&name;" that the text starts with; empty if its "&" is only an ampersand.
std::string_view entityAt(std::string_view text) {
    constexpr std::size_t longest = 34;
    const std::string_view start = text.substr(0, longest);
    const std::size_t end =
        start.find_first_not_of("#0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", 1);
    return end != nowhere && end > 1 && start[end] == ';' ? start.substr(0, end + 1) : std::string_view();
}

std::optional<std::string> entityText(std::string_view entity) {
    constexpr std::array<std::pair<std::string_view, char>, 5> named{
        {{"&amp;", '&'}, {"&lt;", '<'}, {"&gt;", '>'}, {"&quot;", '"'}, {"&apos;", '\''}}};
    for (const auto& [name, character] : named) {
        if (entity == name)
            return std::string(1, character);
    }
    if (!entity.starts_with("&#"))
        return std::nullopt;
    const bool hex = entity.starts_with("&#x");
    std::uint32_t code = 0;
    const auto read = std::from_chars(entity.data() + (hex ? 3 : 2), &entity.back(), code, hex ? 16 : 10);
    if (read.ec != std::errc() || read.ptr != &entity.back() || code > 0x10ffff || (code >= 0xd800 && code < 0xe000))
        return std::nullopt;
    std::array<char, 8> bytes{};
    int count = 0;
    tinyxml2::XMLUtil::ConvertUTF32ToUTF8(code, bytes.data(), &count);
    return std::string(bytes.data(), static_cast<std::size_t>(count));
}

class Outliner {
public:
    explicit Outliner(std::string_view text) : text_(text) {}

    Result<Markup> run() {
        if (const std::size_t nul = text_.find('\0'); nul != nowhere)
            return refuse(nul, {JW_TEXT("the file has a NUL character, so it is damaged or is not text")});
        while (at_ < text_.size()) {
            if (const Failure failure = text_[at_] == '<' ? takeMarkup() : takeText())
                return *failure;
        }
        if (!open_.empty())
            return refuse(offsetOf(open_.back()),
                          {JW_TEXT("<%1> is never closed; the file may be cut short"), {excerpt(open_.back())}});
        if (markup_.rootTag.text.empty())
            return refuse(0, {JW_TEXT("the file has no root element")});
        return std::move(markup_);
    }

private:
    std::size_t offsetOf(std::string_view part) const { return static_cast<std::size_t>(part.data() - text_.data()); }

    int lineAt(std::size_t offset) {
        if (offset < counted_) {
            counted_ = 0;
            line_ = 1;
        }
        line_ += static_cast<int>(std::count(text_.begin() + counted_, text_.begin() + offset, '\n'));
        counted_ = offset;
        return line_;
    }

    SourceSpan span(std::size_t from, std::size_t to) { return {text_.substr(from, to - from), lineAt(from)}; }

    Problem refuse(std::size_t offset, Message message, std::string_view code = "bad-xml") {
        return {.code = code, .message = std::move(message), .line = lineAt(offset)};
    }

    Failure checkEntities(std::string_view part) {
        for (std::size_t i = part.find('&'); i != nowhere; i = part.find('&', i + 1)) {
            if (const std::string_view entity = entityAt(part.substr(i)); !entity.empty() && !entityText(entity))
                return refuse(offsetOf(entity),
                              {JW_TEXT("XML has no entity %1; write the character itself"), {std::string(entity)}});
        }
        return std::nullopt;
    }

    Failure takeText() {
        const std::string_view text = text_.substr(at_, text_.find('<', at_) - at_);
        at_ += text.size();
        if (open_.empty() && !trimmed(text).empty())
            return refuse(offsetOf(trimmed(text)),
                          {JW_TEXT("the text \"%1\" stands outside the root element"), {excerpt(trimmed(text))}});
        return checkEntities(text);
    }

    Failure takeMarkup() {
        const std::string_view rest = text_.substr(at_);
        if (rest.starts_with("<!--"))
            return takeAside(4, "-->");
        if (rest.starts_with("<?"))
            return takeAside(2, "?>");
        if (rest.starts_with("<![CDATA[") && !open_.empty())
            return takeAside(9, "]]>");
        if (rest.starts_with("<!")) {
            if (rest.substr(0, rest.find('>')).find('[') != nowhere)
                return refuse(
                    at_, {JW_TEXT("a DOCTYPE that defines entities or defaults cannot be read; write the values out")});
            return takeAside(2, ">");
        }
        if (rest.starts_with("<<<<<<<"))
            return refuse(at_, {JW_TEXT("the file has a merge conflict that is not resolved")});
        return takeTag();
    }

    Failure takeAside(std::size_t opening, std::string_view closing) {
        const std::size_t start = at_;
        const std::size_t end = text_.find(closing, start + opening);
        if (end == nowhere)
            return refuse(start, {JW_TEXT("%1 is never closed by %2"),
                                  {std::string(text_.substr(start, opening)), std::string(closing)}});
        at_ = end + closing.size();
        if (open_.empty() && !equalIgnoringCase(trimmed(text_.substr(start, 6)), "<?xml"))
            (markup_.rootTag.text.empty() ? markup_.prologue : markup_.epilogue).push_back(span(start, at_));
        return open_.size() == 1 ? endChild() : std::nullopt;
    }

    Failure takeTag() {
        const std::size_t start = at_;
        const bool closes = text_.substr(start).starts_with("</");
        const std::string_view rest = text_.substr(start + (closes ? 2 : 1));
        const auto endsName = [](char c) {
            return c == '/' || c == '>' || c == '<' || static_cast<unsigned char>(c) <= ' ';
        };
        const std::string_view name =
            rest.substr(0, static_cast<std::size_t>(std::ranges::find_if(rest, endsName) - rest.begin()));
        std::size_t values = 0;
        for (++at_; at_ < text_.size() && text_[at_] != '>' && text_[at_] != '<'; ++at_) {
            if (text_[at_] == '"' || text_[at_] == '\'') {
                at_ = std::min(text_.find(text_[at_], at_ + 1), text_.size() - 1);
                ++values;
            }
        }
        if (at_ >= text_.size() || text_[at_] == '<')
            return refuse(start,
                          {JW_TEXT("the tag <%1 does not end: a quote or the closing > is missing"), {excerpt(name)}});
        ++at_;
        if (values > limits::attributes)
            return refuse(start,
                          {JW_TEXT("<%1> has more attributes than the limit of %2"),
                           {excerpt(name), std::to_string(limits::attributes)}},
                          "too-large");
        if (const Failure failure = checkEntities(text_.substr(start, at_ - start)))
            return failure;
        return closes ? closeElement(name, start) : openElement(name, start);
    }

    Failure openElement(std::string_view name, std::size_t start) {
        if (open_.empty()) {
            if (!markup_.rootTag.text.empty())
                return refuse(start, {JW_TEXT("<%1> stands after the end of the root element"), {excerpt(name)}});
            markup_.rootTag = span(start, at_);
            batchStart_ = at_;
        }
        if (open_.size() >= limits::nesting)
            return refuse(
                start, {JW_TEXT("elements are nested deeper than the limit of %1"), {std::to_string(limits::nesting)}},
                "too-large");
        if (++elements_ > limits::elements)
            return refuse(
                start, {JW_TEXT("the file has more elements than the limit of %1"), {std::to_string(limits::elements)}},
                "too-large");
        if (text_[at_ - 2] != '/')
            open_.push_back(name);
        else if (open_.size() == 1)
            return endChild();
        return std::nullopt;
    }

    Failure closeElement(std::string_view name, std::size_t start) {
        if (open_.empty())
            return refuse(start, {JW_TEXT("</%1> closes nothing"), {excerpt(name)}});
        if (open_.back() != name) {
            const int line = lineAt(start);
            return refuse(offsetOf(open_.back()), {JW_TEXT("<%1> is not closed before </%2> on line %3"),
                                                   {excerpt(open_.back()), excerpt(name), std::to_string(line)}});
        }
        open_.pop_back();
        if (open_.empty())
            markup_.batches.push_back(span(batchStart_, start));
        return open_.size() == 1 ? endChild() : std::nullopt;
    }

    Failure endChild() {
        constexpr std::size_t batchBytes = 32'000;
        if (++children_ > limits::objects)
            return refuse(
                at_, {JW_TEXT("the level has more objects than the limit of %1"), {std::to_string(limits::objects)}},
                "too-large");
        if (at_ - batchStart_ > batchBytes) {
            markup_.batches.push_back(span(batchStart_, at_));
            batchStart_ = at_;
        }
        return std::nullopt;
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t counted_ = 0;
    int line_ = 1;
    std::size_t batchStart_ = 0;
    std::size_t children_ = 0;
    std::size_t elements_ = 0;
    std::vector<std::string_view> open_;
    Markup markup_;
};

} // namespace

Result<Markup> outlineMarkup(std::string_view text) { return Outliner(text).run(); }

std::string unescapeXml(std::string_view text) {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::string_view entity = text[i] == '&' ? entityAt(text.substr(i)) : std::string_view();
        if (!entity.empty()) {
            plain += entityText(entity).value_or(std::string(entity));
            i += entity.size() - 1;
        } else {
            plain += text[i] == '\n' || text[i] == '\t' ? ' ' : text[i];
        }
    }
    return plain;
}

void appendContent(std::string& out, std::string_view text) {
    for (std::size_t i = 0; i < text.size(); ++i)
        out += text[i] == '&' && entityAt(text.substr(i)).empty() ? "&amp;" : text.substr(i, 1);
}

void appendXmlEscaped(std::string& out, std::string_view text) {
    for (const char c : text) {
        switch (c) {
        case '&': out += "&amp;"; break;
        case '<': out += "&lt;"; break;
        case '>': out += "&gt;"; break;
        case '"': out += "&quot;"; break;
        default:
            if (static_cast<unsigned char>(c) < ' ')
                out += "&#" + std::to_string(c) + ';';
            else
                out += c;
        }
    }
}

} // namespace jw::inline xml
