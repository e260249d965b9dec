#include "editor/formats/json/json_tree.h"

#include "game/level/limits.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace jw::inline formats {
namespace {

constexpr const char* malformedJson = JW_TEXT("This is not valid JSON: %1");
constexpr const char* nestedTooDeeply = JW_TEXT("Lists and objects are nested more than %1 deep.");
constexpr const char* tooManyJsonValues = JW_TEXT("The file holds more than %1 values.");
/// About a gigabyte as a tree.
constexpr std::size_t maxJsonValues = 8'000'000;

/// Counts the lines that the parser has passed, since it tells its handler no positions.
struct LineCountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    struct Count {
        const char* next = nullptr;
        int line = 1;
        bool atLineEnd = false; ///< The parser reads one character past a number, which must not count yet.
    };
    const char* at;
    Count* count;

    reference operator*() const { return *at; }
    bool operator==(const LineCountingIterator& other) const { return at == other.at; }
    LineCountingIterator& operator++() {
        count->line += count->atLineEnd ? 1 : 0;
        count->atLineEnd = *at++ == '\n';
        count->next = at;
        return *this;
    }
};

/// A handler for nlohmann::json::sax_parse, which fixes the names of the methods.
class TreeBuilder {
public:
    TreeBuilder(const LineCountingIterator::Count& count, const char* end, const JsonFilter& filter)
        : count_(count), end_(end), filter_(filter) {}

    Json root;
    Failure failure;

    bool null() { return add(Json::Type::Null); }
    bool boolean(bool value) { return add(Json::Type::Bool, value ? 1 : 0); }
    bool number_integer(std::int64_t value) { return add(Json::Type::Number, static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return add(Json::Type::Number, static_cast<double>(value)); }
    bool number_float(double value, const std::string&) { return add(Json::Type::Number, value); }
    bool string(std::string& value) { return add(Json::Type::String, 0, &value); }
    bool binary(nlohmann::json::binary_t&) { return null(); }
    bool start_object(std::size_t) { return add(Json::Type::Object); }
    bool start_array(std::size_t) { return add(Json::Type::Array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }
    bool key(std::string& name) {
        key_ = name;
        return true;
    }
    bool parse_error(std::size_t, const std::string&, const std::exception& error) {
        std::string_view cause = error.what();
        for (const std::string_view lead : {"] ", " - "})
            if (const std::size_t at = cause.find(lead); at != std::string_view::npos)
                cause.remove_prefix(at + lead.size());
        cause = cause.substr(0, cause.find("; last read")).substr(0, 160);
        return fail("malformed-json", {malformedJson, {std::string(cause)}});
    }

private:
    /// A list or an object that has not ended.
    struct Open {
        Json* value; ///< Null if it is skipped.
        bool isList;
        std::string key;
    };

    bool fail(std::string_view code, Message message) {
        failure = Problem{.code = code, .message = std::move(message), .line = count_.line};
        return false;
    }

    JsonChoice choose(Json::Type type) {
        if (!filter_)
            return JsonChoice::Keep;
        JsonPlace place{type, open_.size(), key_, std::nullopt, {{count_.next - 1, end_}, count_.line}};
        if (!open_.empty() && open_.back().isList)
            place.listKey = open_.back().key;
        const Result<JsonChoice> choice = filter_(place);
        if (!choice)
            fail(choice.problem().code, choice.problem().message);
        return choice ? *choice : JsonChoice::Stop;
    }

    bool add(Json::Type type, double number = 0, std::string* text = nullptr) {
        const JsonChoice choice = choose(type);
        if (choice == JsonChoice::Stop)
            return false;
        const bool inSkipped = !open_.empty() && !open_.back().value;
        const bool kept = choice == JsonChoice::Keep && !inSkipped;
        skipped_ = inSkipped ? skipped_ + 1 : 0;
        kept_ += kept && !open_.empty() ? 1 : 0;
        if (std::max(kept_, skipped_) > maxJsonValues)
            return fail("too-large", {tooManyJsonValues, {std::to_string(maxJsonValues)}});
        Json* value = !kept ? nullptr : open_.empty() ? &root : &open_.back().value->items.emplace_back();
        if (value)
            *value = {type, count_.line, number, key_, text ? std::move(*text) : std::string(), {}};
        if (type == Json::Type::Array || type == Json::Type::Object) {
            if (open_.size() >= limits::nesting)
                return fail("too-deep", {nestedTooDeeply, {std::to_string(limits::nesting)}});
            open_.push_back({value, type == Json::Type::Array, key_});
        }
        key_.clear();
        return true;
    }

    bool close() {
        if (Json* value = open_.back().value)
            value->items.shrink_to_fit();
        open_.pop_back();
        return true;
    }

    const LineCountingIterator::Count& count_;
    const char* end_;
    const JsonFilter& filter_;
    std::vector<Open> open_;
    std::string key_;
    std::size_t kept_ = 0;
    std::size_t skipped_ = 0; ///< Inside the value that is being skipped.
};

/// Unless it takes the `whole` text, it ends with the first value.
Result<Json> runJsonParser(const JsonPassage& passage, const JsonFilter& filter, bool whole) {
    LineCountingIterator::Count count{passage.text.data(), passage.line};
    const LineCountingIterator begin{passage.text.data(), &count};
    const LineCountingIterator end{passage.text.data() + passage.text.size(), &count};
    TreeBuilder builder(count, end.at, filter);
    nlohmann::json::sax_parse(begin, end, &builder, nlohmann::json::input_format_t::json, whole, true);
    if (builder.failure)
        return *builder.failure;
    return std::move(builder.root);
}

} // namespace

const Json* Json::find(std::string_view name) const {
    for (auto item = items.rbegin(); item != items.rend(); ++item)
        if (item->key == name)
            return item->type == Type::Null ? nullptr : &*item;
    return nullptr;
}

Result<Json> parseJson(std::string_view utf8, const JsonFilter& filter) { return runJsonParser({utf8}, filter, true); }

Result<Json> parseSkippedJson(const JsonPassage& rest) { return runJsonParser(rest, {}, false); }

bool jsonRootHas(std::string_view utf8, std::initializer_list<std::string_view> keys) {
    bool found = false;
    // A list's items are skipped one by one, so that the limit on values holds for each alone.
    static_cast<void>(parseJson(utf8, [&](const JsonPlace& place) {
        found = place.depth == 1 && std::ranges::count(keys, place.key) > 0;
        return found ? JsonChoice::Stop : place.depth < 2 ? JsonChoice::Keep : JsonChoice::Skip;
    }));
    return found;
}

} // namespace jw::inline formats
