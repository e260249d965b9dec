#include "editor/formats/json/json_tree.h"

#include "game/level/limits.h"

#include <nlohmann/json.hpp>

#include <utility>

namespace jw::inline formats {
namespace {

constexpr const char* malformedJson = JW_TEXT("This is not valid JSON: %1");
constexpr const char* nestedTooDeeply = JW_TEXT("Lists and objects are nested more than %1 deep.");

/// Counts the lines that the parser has passed, since it tells its handler no positions.
struct LineCountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    struct Count {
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
        return *this;
    }
};

/// A handler for nlohmann::json::sax_parse, which fixes the names of the methods.
class TreeBuilder {
public:
    /// Unless it `keeps` them, each value takes the place of the one before.
    TreeBuilder(const int& line, bool keeps) : line_(line), keeps_(keeps) {}

    Json root;
    Failure failure;

    bool null() { return add(Json::Type::Null); }
    bool boolean(bool value) { return add(Json::Type::Bool, value ? 1 : 0); }
    bool number_integer(std::int64_t value) { return add(Json::Type::Number, static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return add(Json::Type::Number, static_cast<double>(value)); }
    bool number_float(double value, const std::string&) { return add(Json::Type::Number, value); }
    bool string(std::string& value) { return add(Json::Type::String, 0, std::move(value)); }
    bool binary(nlohmann::json::binary_t&) { return null(); }
    bool start_object(std::size_t) { return open(Json::Type::Object); }
    bool start_array(std::size_t) { return open(Json::Type::Array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }
    bool key(std::string& name) {
        key_ = std::move(name);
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
    bool fail(std::string_view code, Message message) {
        failure = Problem{.code = code, .message = std::move(message), .line = line_};
        return false;
    }
    bool add(Json::Type type, double number = 0, std::string text = {}) {
        if (!keeps_ && !open_.empty())
            open_.back()->items.clear();
        Json& value = open_.empty() ? root : open_.back()->items.emplace_back();
        value.type = type;
        value.line = line_;
        value.number = number;
        value.key.swap(key_);
        value.text = std::move(text);
        return true;
    }
    bool open(Json::Type type) {
        if (open_.size() >= limits::nesting)
            return fail("too-deep", {nestedTooDeeply, {std::to_string(limits::nesting)}});
        if (!add(type))
            return false;
        open_.push_back(open_.empty() ? &root : &open_.back()->items.back());
        return true;
    }
    bool close() {
        open_.back()->items.shrink_to_fit();
        open_.pop_back();
        return true;
    }

    const int& line_;
    bool keeps_;
    std::vector<Json*> open_;
    std::string key_;
};

Result<Json> runJsonParser(const JsonPassage& passage, bool keepsValues) {
    LineCountingIterator::Count count{passage.line};
    TreeBuilder builder(count.line, keepsValues);
    const LineCountingIterator begin{passage.text.data(), &count};
    const LineCountingIterator end{passage.text.data() + passage.text.size(), &count};
    nlohmann::json::sax_parse(begin, end, &builder, nlohmann::json::input_format_t::json, true, true);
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

Result<Json> parseJson(const JsonPassage& passage) { return runJsonParser(passage, true); }

Failure checkJsonSyntax(std::string_view utf8) {
    const Result<Json> json = runJsonParser({utf8}, false);
    return json ? Failure() : json.problem();
}

} // namespace jw::inline formats
