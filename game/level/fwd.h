#pragma once

namespace jw::inline level {

class EditBuilder;
class Level;
struct Edit;

} // namespace jw::inline level
