#pragma once

#include "game/level/problem.h"

/// The small files that the game writes for itself: saved games, options and attempts.
namespace jw::inline xml {

/// An element with its attributes and its child elements.
struct XmlRecord {
    std::string name;
    std::vector<std::pair<std::string, std::string>> attributes{};
    std::vector<XmlRecord> children{};
    int line = 0;

    /// An empty value is left out, and so are 0 and false.
    XmlRecord& set(std::string key, std::string value);
    XmlRecord& setNumber(std::string key, double value);
    XmlRecord& setFlag(std::string key, bool value);
    /// Empty if it is absent.
    std::string text(std::string_view key) const;
    /// The first of that name, or null.
    const XmlRecord* child(std::string_view childName) const;
};

inline constexpr std::size_t recordBytes = std::size_t{16} << 20;
/// The code of the problem with a record that a later release wrote.
inline constexpr std::string_view newerRecordCode = "newer-version";

/// Refuses more than recordBytes, so that a larger file need not be read.
Failure checkRecordSize(std::size_t bytes);
/// Reads UTF-8 whose root has that name, and a `version` of at most that.
Result<XmlRecord> readRecord(std::string_view utf8, std::string_view root, int version);
std::string writeRecord(XmlRecord root, int version);

/// Takes values out of records, and keeps the first that is bad. What is absent is 0 or false.
class RecordValues {
public:
    double number(const XmlRecord& record, std::string_view key, double least, double most);
    int count(const XmlRecord& record, std::string_view key, int most);
    bool flag(const XmlRecord& record, std::string_view key);
    /// Notes that the attribute's value will not do.
    void refuse(const XmlRecord& record, std::string_view key);
    /// Notes it if there is none, and then gives an empty one.
    const XmlRecord& child(const XmlRecord& record, std::string_view name);
    const Failure& failure() const { return failure_; }

private:
    Failure failure_;
};

} // namespace jw::inline xml
