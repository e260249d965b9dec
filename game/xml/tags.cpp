#include "game/xml/tags.h"

#include <algorithm>

namespace jw::inline xml {
namespace {

std::string_view nameAt(std::string_view text) {
    const auto endsName = [](char c) {
        return c == '/' || c == '>' || c == '<' || static_cast<unsigned char>(c) <= ' ';
    };
    return {text.begin(), std::ranges::find_if(text, endsName)};
}

Tag tagUpTo(std::string_view text, Tag::Type type, std::size_t opening, std::string_view closing) {
    const std::size_t end = text.find(closing, opening);
    const bool ends = end != std::string_view::npos;
    return {type, ends ? text.substr(0, end + closing.size()) : text, nameAt(text.substr(opening)), 0, ends};
}

} // namespace

Tag tagAt(std::string_view text) {
    if (text.starts_with("<!--"))
        return tagUpTo(text, Tag::Type::Comment, 4, "-->");
    if (text.starts_with("<![CDATA["))
        return tagUpTo(text, Tag::Type::CData, 9, "]]>");
    if (text.starts_with("<!"))
        return tagUpTo(text, Tag::Type::Doctype, 2, ">");
    if (text.starts_with("<?"))
        return tagUpTo(text, Tag::Type::Instruction, 2, "?>");
    const bool closes = text.starts_with("</");
    Tag tag{.name = nameAt(text.substr(closes ? 2 : 1))};
    std::size_t at = 1;
    for (; at < text.size() && text[at] != '>' && text[at] != '<'; ++at) {
        if (text[at] == '"' || text[at] == '\'') {
            at = std::min(text.find(text[at], at + 1), text.size() - 1);
            ++tag.attributes;
        }
    }
    tag.ends = at < text.size() && text[at] == '>';
    tag.text = text.substr(0, tag.ends ? at + 1 : at);
    tag.type = closes ? Tag::Type::End : tag.text.ends_with("/>") ? Tag::Type::Empty : Tag::Type::Start;
    return tag;
}

} // namespace jw::inline xml
