#include "game/xml/entities.h"

#include "game/level/properties/values.h"
#include "game/xml/level_xml.h"

#include <tinyxml2.h>

#include <algorithm>
#include <charconv>

namespace jw::inline xml {
namespace {

/// The "&name;" that the text starts with; empty if its "&" is only an ampersand.
std::string_view entityAt(std::string_view text) {
    constexpr std::size_t longest = 34;
    const std::string_view start = text.substr(0, longest);
    const std::size_t end =
        start.find_first_not_of("#0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", 1);
    return end != std::string_view::npos && end > 1 && start[end] == ';' ? start.substr(0, end + 1)
                                                                         : std::string_view();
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

class EntityChecker : public tinyxml2::XMLVisitor {
public:
    Failure failure;

    bool VisitEnter(const tinyxml2::XMLElement&, const tinyxml2::XMLAttribute* attribute) override {
        for (; attribute; attribute = attribute->Next())
            check(attribute->Value(), attribute->GetLineNum());
        return !failure;
    }
    bool Visit(const tinyxml2::XMLText& text) override {
        if (!text.CData())
            check(trimmed(text.Value()), text.GetLineNum());
        return !failure;
    }
    using XMLVisitor::Visit;
    using XMLVisitor::VisitEnter;

private:
    void check(std::string_view text, int line) {
        for (std::size_t i = text.find('&'); i != std::string_view::npos && !failure; i = text.find('&', i + 1)) {
            if (const std::string_view entity = entityAt(text.substr(i)); !entity.empty() && !entityText(entity))
                failure = Problem{
                    .code = "bad-xml",
                    .message = {JW_TEXT("XML has no entity %1; write the character itself"), {std::string(entity)}},
                    .line = line + static_cast<int>(std::ranges::count(text.substr(0, i), '\n'))};
        }
    }
};

} // namespace

Failure checkEntities(const tinyxml2::XMLDocument& document, int linesBefore) {
    EntityChecker checker;
    document.Accept(&checker);
    if (checker.failure)
        checker.failure->line += linesBefore;
    return checker.failure;
}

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
