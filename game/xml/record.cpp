#include "game/xml/record.h"

#include "game/level/properties/values.h"
#include "game/xml/entities.h"
#include "game/xml/level_xml.h"
#include "game/xml/markup.h"

#include <tinyxml2.h>

#include <algorithm>

namespace jw::inline xml {
namespace {

XmlRecord recordOf(const tinyxml2::XMLElement& element) {
    XmlRecord record{.name = element.Name(), .line = element.GetLineNum()};
    for (const tinyxml2::XMLAttribute* attribute = element.FirstAttribute(); attribute; attribute = attribute->Next())
        record.attributes.emplace_back(attribute->Name(), unescapeXml(attribute->Value()));
    for (const tinyxml2::XMLElement* child = element.FirstChildElement(); child; child = child->NextSiblingElement())
        record.children.push_back(recordOf(*child));
    return record;
}

void appendRecord(std::string& out, const XmlRecord& record, std::size_t depth) {
    out.append(2 * depth, ' ').append("<").append(record.name);
    for (const auto& [key, value] : record.attributes) {
        out.append(" ").append(key).append("=\"");
        appendXmlEscaped(out, value);
        out += '"';
    }
    out += record.children.empty() ? "/>\n" : ">\n";
    for (const XmlRecord& child : record.children)
        appendRecord(out, child, depth + 1);
    if (!record.children.empty())
        out.append(2 * depth, ' ').append("</").append(record.name).append(">\n");
}

} // namespace

XmlRecord& XmlRecord::set(std::string key, std::string value) {
    if (!value.empty())
        attributes.emplace_back(std::move(key), std::move(value));
    return *this;
}

XmlRecord& XmlRecord::setNumber(std::string key, double value) {
    return set(std::move(key), value == 0 ? "" : formatNumber(value));
}

XmlRecord& XmlRecord::setFlag(std::string key, bool value) { return set(std::move(key), value ? "true" : ""); }

std::string XmlRecord::text(std::string_view key) const {
    for (const auto& attribute : attributes) {
        if (attribute.first == key)
            return attribute.second;
    }
    return {};
}

const XmlRecord* XmlRecord::child(std::string_view childName) const {
    const auto found = std::ranges::find(children, childName, &XmlRecord::name);
    return found == children.end() ? nullptr : &*found;
}

Failure checkRecordSize(std::size_t bytes) {
    if (bytes > recordBytes)
        return Problem{
            .code = "too-large",
            .message = {JW_TEXT("the file is larger than the limit of %1 MB"), {std::to_string(recordBytes >> 20)}}};
    return std::nullopt;
}

Result<XmlRecord> readRecord(std::string_view utf8, std::string_view root, int version) {
    if (const Failure failure = checkRecordSize(utf8.size()))
        return *failure;
    if (constexpr std::string_view mark = "\xef\xbb\xbf"; utf8.starts_with(mark))
        utf8.remove_prefix(mark.size());
    if (const Result<Markup> markup = outlineMarkup(utf8); !markup)
        return markup.problem();
    tinyxml2::XMLDocument document(false);
    if (document.Parse(utf8.data(), utf8.size()) != tinyxml2::XML_SUCCESS || !document.RootElement())
        return Problem{.code = "bad-xml",
                       .message = {JW_TEXT("the XML is damaged (%1)"), {document.ErrorName()}},
                       .line = document.ErrorLineNum()};
    if (const Failure failure = checkEntities(document, 0))
        return *failure;
    XmlRecord record = recordOf(*document.RootElement());
    if (record.name != root)
        return Problem{.code = "wrong-root",
                       .message = {JW_TEXT("the file holds <%1>, not <%2>"), {excerpt(record.name), std::string(root)}},
                       .line = record.line};
    RecordValues values;
    const int written = values.count(record, "version", std::numeric_limits<int>::max());
    if (written == 0)
        values.refuse(record, "version");
    if (values.failure())
        return *values.failure();
    if (written > version)
        return Problem{.code = newerRecordCode,
                       .message = {JW_TEXT("the file is of version %1, and this program reads up to version %2"),
                                   {std::to_string(written), std::to_string(version)}},
                       .line = record.line};
    return record;
}

std::string writeRecord(XmlRecord root, int version) {
    root.attributes.emplace(root.attributes.begin(), "version", std::to_string(version));
    std::string out = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    appendRecord(out, root, 0);
    return out;
}

double RecordValues::number(const XmlRecord& record, std::string_view key, double least, double most) {
    const std::string text = record.text(key);
    const std::optional<double> value = text.empty() ? 0 : parseNumber(text);
    if (value && *value >= least && *value <= most)
        return *value;
    refuse(record, key);
    return 0;
}

int RecordValues::count(const XmlRecord& record, std::string_view key, int most) {
    const double value = number(record, key, 0, most);
    if (value != std::floor(value))
        refuse(record, key);
    return static_cast<int>(value);
}

bool RecordValues::flag(const XmlRecord& record, std::string_view key) {
    const std::string text = record.text(key);
    const std::optional<bool> value = text.empty() ? false : parseFlag(text);
    if (!value)
        refuse(record, key);
    return value.value_or(false);
}

void RecordValues::refuse(const XmlRecord& record, std::string_view key) {
    if (!failure_)
        failure_ = Problem{.code = "bad-value",
                           .message = {JW_TEXT("<%1> cannot have %2=\"%3\""),
                                       {record.name, std::string(key), excerpt(record.text(key))}},
                           .line = record.line};
}

const XmlRecord& RecordValues::child(const XmlRecord& record, std::string_view name) {
    static const XmlRecord none;
    const XmlRecord* found = record.child(name);
    if (!found && !failure_)
        failure_ = Problem{.code = "missing-element",
                           .message = {JW_TEXT("<%1> has no <%2>"), {record.name, std::string(name)}},
                           .line = record.line};
    return found ? *found : none;
}

} // namespace jw::inline xml
