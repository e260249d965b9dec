#pragma once

#include "game/xml/level_xml.h"
#include "tests/support/testing.h"

namespace jw::test {

/// As levelFrom(), with all that the newest version of the format has.
inline Level newestLevelFrom(std::string_view objects, std::string_view rootAttributes = {}) {
    const Result<Level> level =
        readLevel("<level version='2' " + std::string(rootAttributes) + ">" + std::string(objects) + "</level>");
    if (!level)
        qFatal("The test's level cannot be read.");
    return *level;
}

} // namespace jw::test
