#pragma once

#include "editor/tools/tool.h"

/// What the editor draws about objects that the game does not.
namespace jw::inline canvas {

/// Its path, heading or line of fire, and where it leads.
void paintMarks(Overlay& overlay, const Level& level, const Object& object, bool selected);
/// If it is a zone whose hitbox differs from it.
void paintHitbox(Overlay& overlay, const Object& object, bool selected);
/// Its centre of mass, what it rides on, its wind, and a joint's bodies, axis and limits.
void paintSelectedMarks(Overlay& overlay, const Level& level, const Object& object);
void paintLevelBounds(Overlay& overlay, const Settings& settings);
/// A badge on each object in view that has a problem.
void paintProblemMarks(Overlay& overlay, const ToolContext& context);
/// The words of the badges at that point of the widget, a line for each.
QString problemsAt(const ToolContext& context, QPointF point);

} // namespace jw::inline canvas
