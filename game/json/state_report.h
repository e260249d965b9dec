#pragma once

#include "game/level/level.h"
#include "game/session/fwd.h"
#include "game/sim/frame.h"

namespace jw::inline json {

struct ReportedEvent {
    int tick = 0;
    EventType type = EventType::Jump;
    const Object* object = nullptr; ///< Of the level in which it happened, which the session keeps.
};

/// Appends those of its last tick.
void addReportedEvents(const Session& session, std::vector<ReportedEvent>& events);

/// The object that `simulate` prints, on one line: the state now, with the events that led to it.
std::string stateReport(const Session& session, std::span<const ReportedEvent> events);

} // namespace jw::inline json
