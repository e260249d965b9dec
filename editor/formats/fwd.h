#pragma once

namespace jw::inline formats {

struct ImportOptions;
namespace tmx {
struct Map;
}

} // namespace jw::inline formats
