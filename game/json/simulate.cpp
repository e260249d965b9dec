#include "game/json/simulate.h"

#include "game/json/state_report.h"
#include "game/session/session.h"

namespace jw::inline json {

Failure simulate(const GameSource& game, const InputScript& script, const SimulateOptions& options,
                 const std::function<void(const std::string&)>& print) {
    Result<Session> session = Session::create(game, firstEntry(game));
    if (!session)
        return session.problem();
    const std::size_t ticks = options.ticks ? static_cast<std::size_t>(*options.ticks) : script.size();
    std::vector<ReportedEvent> events;
    for (std::size_t tick = 0; tick < ticks && !session->failure(); ++tick) {
        session->tick({tick < script.size() ? script[tick] : Buttons{}});
        addReportedEvents(*session, events);
        if (options.trace) {
            print(stateReport(*session, events));
            events.clear();
        }
    }
    if (!options.trace || ticks == 0)
        print(stateReport(*session, events));
    return session->failure();
}

} // namespace jw::inline json
