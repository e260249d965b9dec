#pragma once

namespace jw::inline level {

class EditBuilder;
class Ground;
class Level;
struct Edit;

} // namespace jw::inline level
