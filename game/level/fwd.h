#pragma once

namespace jw::inline level {

class EditBuilder;
class Ground;
class Level;
struct Edit;
struct Project;

} // namespace jw::inline level
