#include "editor/formats/json/json_outline.h"

#include "game/level/limits.h"

#include <algorithm>

namespace jw::inline formats {
namespace {

constexpr const char* tooManyJsonValues = JW_TEXT("The file holds more than %1 values.");
constexpr const char* tooManyJsonItems = JW_TEXT("The scene has more than %1 objects.");
constexpr const char* tooManyJsonParts = JW_TEXT("The scene has more than %1 objects, fixtures and properties.");
/// About a gigabyte as a tree.
constexpr std::size_t maxJsonValues = 8'000'000;

/// Stops at each bracket, comma and colon outside strings and comments.
class JsonScanner {
public:
    explicit JsonScanner(std::string_view text) : text_(text) {}

    char mark = 0;
    char markBefore = 0;
    bool afterValue = false; ///< Whether a string, a number or a word lies between the two marks.
    std::string_view quoted; ///< The last string, with its quotes.
    int depth = 0;           ///< Just after the mark.
    int line = 1;

    /// Just after the mark.
    std::size_t at() const { return at_; }
    /// Whether the mark ends an item of a list or a member of an object.
    bool countsValue() const { return mark == ',' || (closes() && !closesEmpty()); }
    bool closes() const { return mark == ']' || mark == '}'; }
    bool closesEmpty() const { return closes() && !afterValue && (markBefore == '[' || markBefore == '{'); }

    bool next() {
        const char* const text = text_.data();
        const std::size_t size = text_.size();
        markBefore = mark;
        afterValue = false;
        while (at_ < size) {
            switch (const char letter = text[at_++]) {
            case '{':
            case '[': return stopAt(letter, 1);
            case '}':
            case ']': return stopAt(letter, -1);
            case ',':
            case ':': return stopAt(letter, 0);
            case '\n': ++line; break;
            case ' ':
            case '\t':
            case '\r': break;
            case '/': skipComment(); break;
            case '"': skipString(); [[fallthrough]];
            default: afterValue = true;
            }
        }
        return false;
    }

private:
    bool stopAt(char letter, int deeper) {
        mark = letter;
        depth += deeper;
        return true;
    }

    void skipString() {
        const char* const text = text_.data();
        const std::size_t size = text_.size();
        const std::size_t start = at_ - 1;
        while (at_ < size && text[at_] != '"')
            at_ += text[at_] == '\\' ? 2 : 1;
        at_ = std::min(at_ + 1, size);
        quoted = {text + start, at_ - start};
    }

    void skipComment() {
        const std::string_view rest = text_.substr(at_);
        if (rest.starts_with('/')) {
            at_ += std::min(rest.find_first_of("\r\n"), rest.size());
        } else if (rest.starts_with('*')) {
            const std::size_t length = std::min(rest.find("*/", 1), rest.size());
            line += static_cast<int>(std::ranges::count(rest.substr(0, length), '\n'));
            at_ += std::min(length + 2, rest.size());
        } else {
            afterValue = true;
        }
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

Problem pastJsonLimit(const char* text, std::size_t limit, int line) {
    return {.code = "too-large", .message = {text, {std::to_string(limit)}}, .line = line};
}

std::string unquotedKey(std::string_view quoted) {
    if (quoted.size() >= 2 && quoted.find('\\') == std::string_view::npos)
        return std::string(quoted.substr(1, quoted.size() - 2));
    const Result<Json> key = parseJson({quoted});
    return key ? key->text : std::string();
}

class JsonOutliner {
public:
    explicit JsonOutliner(std::string_view text) : text_(text), scanner_(text) {}

    Result<JsonOutline> run(std::span<const std::string_view> listKeys) {
        for (std::size_t values = 0; scanner_.next();) {
            if (scanner_.countsValue() && ++values > maxJsonValues)
                return pastJsonLimit(tooManyJsonValues, maxJsonValues, scanner_.line);
            if (scanner_.mark != '[' || scanner_.markBefore != ':' || scanner_.depth != 2)
                continue;
            const std::string key = unquotedKey(scanner_.quoted);
            if (std::ranges::find(listKeys, key) == listKeys.end())
                continue;
            if (Failure failure = takeList(outline_.lists[key]))
                return *failure;
        }
        outline_.rest += text_.substr(copied_);
        return std::move(outline_);
    }

private:
    /// From its opening bracket. One that is never closed stays in the rest, for the parser to complain of.
    Failure takeList(std::vector<JsonPassage>& items) {
        items.clear();
        const std::size_t listStart = scanner_.at();
        const int listLine = scanner_.line;
        std::size_t start = listStart;
        int line = listLine;
        for (std::size_t values = 0; scanner_.next();) {
            if (scanner_.countsValue() && ++values > maxJsonValues)
                return pastJsonLimit(tooManyJsonValues, maxJsonValues, scanner_.line);
            if (scanner_.mark == '{' && scanner_.markBefore != ':' && ++parts_ > limits::elements)
                return pastJsonLimit(tooManyJsonParts, limits::elements, scanner_.line);
            const bool ends = scanner_.depth == 1;
            if (!ends && !(scanner_.depth == 2 && scanner_.mark == ','))
                continue;
            if (!scanner_.closesEmpty()) {
                if (++items_ > limits::objects)
                    return pastJsonLimit(tooManyJsonItems, limits::objects, scanner_.line);
                items.push_back({text_.substr(start, scanner_.at() - 1 - start), line});
            }
            if (ends) {
                outline_.rest += text_.substr(copied_, listStart - copied_);
                outline_.rest.append(static_cast<std::size_t>(scanner_.line - listLine), '\n');
                copied_ = scanner_.at() - 1;
                break;
            }
            start = scanner_.at();
            line = scanner_.line;
            values = 0;
        }
        return {};
    }

    std::string_view text_;
    JsonScanner scanner_;
    JsonOutline outline_;
    std::size_t copied_ = 0;
    std::size_t items_ = 0;
    std::size_t parts_ = 0;
};

} // namespace

Result<JsonOutline> outlineJson(std::string_view utf8, std::span<const std::string_view> listKeys) {
    return JsonOutliner(utf8).run(listKeys);
}

Failure checkJsonSize(std::string_view utf8) {
    JsonScanner scanner(utf8);
    for (std::size_t values = 0; scanner.next();)
        if (scanner.countsValue() && ++values > maxJsonValues)
            return pastJsonLimit(tooManyJsonValues, maxJsonValues, scanner.line);
    return {};
}

std::optional<int> lineOfItemPast(std::string_view utf8, std::string_view listKey, std::size_t limit) {
    JsonScanner scanner(utf8);
    std::size_t items = 0;
    while (scanner.next()) {
        if (scanner.mark != '[' || scanner.markBefore != ':' || unquotedKey(scanner.quoted) != listKey)
            continue;
        for (const int inside = scanner.depth; scanner.depth >= inside && scanner.next();)
            if (scanner.countsValue() && scanner.depth == (scanner.closes() ? inside - 1 : inside) && ++items > limit)
                return scanner.line;
    }
    return {};
}

bool jsonRootHas(std::string_view utf8, std::initializer_list<std::string_view> keys) {
    JsonScanner scanner(utf8);
    if (!scanner.next() || scanner.mark != '{' || scanner.afterValue)
        return false;
    while (scanner.next())
        if (scanner.mark == ':' && scanner.depth == 1 && std::ranges::count(keys, unquotedKey(scanner.quoted)) > 0)
            return true;
    return false;
}

} // namespace jw::inline formats
