#include "editor/formats/tmx/read/file_reader.h"
#include "game/hosts/qt/read_file.h"
#include "game/hosts/qt/words.h"
#include "game/level/properties/values.h"

#include <QDir>

#include <algorithm>

/// Custom properties, with what the Tiled project's classes and enums add to them.
namespace jw::inline formats::tmx {
namespace {

constexpr std::size_t longestFieldName = 1000;
constexpr int deepestClass = 64;
constexpr std::size_t mostClassMembers = 10'000;

/// A value that does not fit its type stays the text that it is.
Field typedField(std::string_view type, const std::string& text) {
    if (type == "int" || type == "float" || type == "object") {
        if (const std::optional<double> number = parseNumber(text))
            return {type == "object" ? FieldType::Object : FieldType::Number, formatNumber(*number)};
    } else if (type == "bool") {
        if (const std::optional<bool> flag = parseFlag(text))
            return {FieldType::Bool, *flag ? "true" : "false"};
    } else if (type == "color") {
        if (const std::optional<Colour> colour = parseTiledColour(text))
            return {FieldType::Colour, formatColour(*colour)};
    }
    return {FieldType::String, text};
}

/// The type that Tiled would state for it; empty where its value tells.
std::string_view typeNameOf(const Field& field) {
    switch (field.type) {
    case FieldType::Colour: return "color";
    case FieldType::File: return "file";
    case FieldType::Object: return "object";
    default: return {};
    }
}

/// By name, also where the file has its number.
Field enumField(const CustomTypes::Enum& type, Field field) {
    const double number = field.type == FieldType::Number ? *parseNumber(field.value) : -1;
    const auto append = [](std::string& list, char separator, const std::string& name) {
        (list.empty() ? list : list += separator) += name;
    };
    if (type.flags && number >= 0 && number < 0x1p32) {
        field = {};
        for (std::size_t bit = 0; bit < std::min<std::size_t>(type.values.size(), 32); ++bit)
            if (((static_cast<std::uint32_t>(number) >> bit) & 1U) != 0)
                append(field.value, ',', type.values[bit]);
    } else if (!type.flags && number >= 0 && number < static_cast<double>(type.values.size())) {
        field = {FieldType::String, type.values[static_cast<std::size_t>(number)]};
    }
    const auto isOdd = [](const std::string& name) { return name.empty() || name.find('|') != std::string::npos; };
    if (!type.flags && std::ranges::count(type.values, field.value) > 0 && std::ranges::none_of(type.values, isOdd))
        for (const std::string& name : type.values)
            append(field.choices, '|', name);
    return field;
}

bool hasFolder(const Json& project, const QString& projectFolder, const QString& mapFolder) {
    const Json* folders = project.find("folders");
    return projectFolder == mapFolder ||
           (folders && std::ranges::any_of(folders->items, [&](const Json& folder) {
                return liesIn(resolvePath(projectFolder, folder.text).toStdString(), mapFolder.toStdString());
            }));
}

void takeTypes(const Json& list, CustomTypes& types) {
    for (const Json& type : list.items) {
        const Json* name = type.find("name");
        if (const Json* members = type.find("members"); name && members) {
            types.classes[name->text].members.children = {propertiesElement(*members)};
        } else if (const Json* values = type.find("values"); name && values) {
            CustomTypes::Enum& added = types.enums[name->text];
            added.flags = type.find("valuesAsFlags") && type.find("valuesAsFlags")->number != 0;
            std::ranges::transform(values->items, std::back_inserter(added.values), &Json::text);
        }
    }
}

} // namespace

void readCustomTypes(Reading& reading) {
    for (QDir folder(reading.mapFolder);;) {
        for (const QString& name : folder.entryList({"*.tiled-project"}, QDir::Files, QDir::Name)) {
            const QString path = folder.filePath(name);
            const Result<QByteArray> text = readTextFile(path);
            const Result<Json> project = text ? parseJson(viewOf(*text)) : text.problem();
            if (!project) {
                reading.notes.push_back(foundIn(path.toStdString(), project.problem()));
                reading.notes.back().severity = Severity::Warning;
            } else if (hasFolder(*project, folder.path(), reading.mapFolder)) {
                reading.types.path = path;
                if (const Json* list = project->find("propertyTypes"))
                    takeTypes(*list, reading.types);
                return;
            }
        }
        if (folder.exists(".git") || !folder.cdUp())
            return;
    }
}

void FileReader::addDefaults(const Element& at, std::string_view className, Fields& fields,
                             const std::string& prefix) const {
    const auto found = reading_.types.classes.find(className);
    if (found == reading_.types.classes.end())
        return;
    CustomTypes::Class& type = found->second;
    if (!type.defaults) {
        // Empty meanwhile, so that a class that holds itself ends.
        type.defaults.emplace();
        Fields defaults;
        if (++reading_.types.depth > deepestClass)
            fail(at, "too-deep", {JW_TEXT("Classes are nested more than %1 deep."), {std::to_string(deepestClass)}});
        else
            FileReader(reading_, reading_.types.path).fields(type.members, defaults);
        --reading_.types.depth;
        if (defaults.size() > mostClassMembers)
            fail(at, "too-large",
                 {JW_TEXT("The class \"%1\" has more than %2 members."),
                  {excerpt(className), std::to_string(mostClassMembers)}});
        type.defaults = std::move(defaults);
    }
    if (inherit(at, bytesOf(*type.defaults) + type.defaults->size() * prefix.size()))
        for (const auto& [name, field] : *type.defaults)
            fields.try_emplace(prefix + name, field);
}

void FileReader::fields(const Element& owner, Fields& fields, const std::string& prefix) const {
    if (const Element* list = owner.child("properties"))
        for (const Element& property : list->children)
            field(property, prefix + property.get("name"), fields);
}

void FileReader::fieldsWithClass(const Element& owner, Fields& fields) const {
    Fields own;
    this->fields(owner, own);
    if (const std::string className = owner.get("class"); !className.empty()) {
        addDefaults(owner, className, own);
        own.try_emplace("class", Field{FieldType::String, className});
    }
    own.merge(fields);
    fields = std::move(own);
}

void FileReader::field(const Element& property, const std::string& name, Fields& fields) const {
    // JSON gives no types for the members of a class, whose defaults are there by now.
    const auto old = property.find(Element::untyped) ? fields.find(name) : fields.end();
    const std::string_view implied = old == fields.end() ? std::string_view() : typeNameOf(old->second);
    const std::string type = implied.empty() ? property.get("type") : std::string(implied);
    const std::string customType = old == fields.end() ? property.get("propertytype") : old->second.customType;
    const std::string text(property.find("value").value_or(property.text));
    if ((type == "class" || type == "list") && name.size() > longestFieldName)
        return fail(property, "too-large", {JW_TEXT("The name of a property with members is too long.")});

    Field read;
    if (type == "class") {
        read.value = customType;
        addDefaults(property, customType, fields, name + '.');
        this->fields(property, fields, name + '.');
    } else if (type == "list") {
        fields.erase(fields.lower_bound(name + '.'), fields.lower_bound(name + '/'));
        int number = 0;
        for (const Element& item : property.children) {
            const std::string itemName = name + '.' + std::to_string(++number);
            field(item, itemName, fields);
            read.value.append(number == 1 ? "" : ", ").append(valueOf(fields, itemName));
        }
    } else if (type == "file" && !text.empty()) {
        read = {FieldType::File, fromMap(text)};
    } else {
        read = typedField(type, text);
    }
    if (const auto values = reading_.types.enums.find(customType);
        values != reading_.types.enums.end() && inherit(property, 32 * values->second.values.size()))
        read = enumField(values->second, std::move(read));
    read.customType = customType;
    fields[name] = std::move(read);
}

} // namespace jw::inline formats::tmx
