/// What the JavaScript package tells of a run, as JSON. js/library/index.d.ts has the shapes.

#include "game/hosts/web/bridge.h"
#include "game/hosts/web/held_run.h"
#include "game/hosts/web/opened_game.h"
#include "game/json/data_writer.h"
#include "game/level/properties/property.h"
#include "game/level/properties/values.h"
#include "game/session/readout.h"

namespace jw::inline web {
namespace {

void writeFault(DataWriter& out, const Failure& failure) {
    if (!failure)
        return out.null();
    out.beginObject();
    out.key("file").text(failure->file);
    out.key("line").number(failure->line);
    out.key("code").text(failure->code);
    out.key("reason").text(failure->message.english());
    out.end();
}

void writePlace(DataWriter& out, Vec2 place) {
    out.key("x").number(place.x);
    out.key("y").number(place.y);
}

/// Leaves the object open.
void beginPosed(DataWriter& out, const Object& object, const Pose& pose) {
    out.beginObject();
    out.key("id").text(object.id);
    writePlace(out, pose.position);
    out.key("angle").number(pose.angle);
}

/// A value that is not of its type stays text.
void writeCustomValue(DataWriter& out, const CustomProperty& property) {
    if (const auto number = parseNumber(property.value); number && property.type == CustomType::Number)
        out.number(*number);
    else if (const auto flag = parseFlag(property.value); flag && property.type == CustomType::Bool)
        out.flag(*flag);
    else
        out.text(property.value);
}

} // namespace

/// Why the last export that failed did so.
JW_EXPORT(reportRefusal) void jwReportRefusal() {
    DataWriter out;
    writeFault(out, openedGame().refusal);
    answer(out.finish());
}

/// All that costs little whatever the level's size.
JW_EXPORT(reportProgress) void jwReportProgress(const HeldRun& run) {
    const Session& session = run.session;
    DataWriter out;
    out.beginObject();
    out.key("ticks").number(session.ticks());
    out.key("won").flag(session.won());
    out.key("deaths").number(session.simulation().deaths());
    out.key("pickups").number(session.simulation().pickups());
    out.key("level").text(session.game().nameOf(session.entry().path));
    writeFault(out.key("fault"), session.failure());
    out.key("events").beginArray();
    for (const Event& event : session.events()) {
        out.beginObject();
        out.key("type").text(eventName(event.type));
        if (event.object == Handle::None)
            out.key("id").null();
        else
            out.key("id").text(session.eventsVisit()->level()[event.object].id);
        writePlace(out, event.position);
        out.end();
    }
    out.end();
    out.end();
    answer(out.finish());
}

JW_EXPORT(reportBodies) void jwReportBodies(const HeldRun& run) {
    const Simulation& simulation = run.session.simulation();
    DataWriter out;
    out.beginArray(DataWriter::Layout::Compact);
    for (const MovingBody& body : movingBodies(simulation, simulation.frame())) {
        beginPosed(out, simulation.level()[body.handle], body.pose);
        out.key("vx").number(body.velocity.x);
        out.key("vy").number(body.velocity.y);
        out.key("spin").number(body.spin);
        out.key("copy").number(body.copy);
        out.end();
    }
    out.end();
    answer(out.finish());
}

JW_EXPORT(reportObjects) void jwReportObjects(const HeldRun& run) {
    const Level& level = run.session.visit()->level();
    DataWriter out;
    out.beginArray(DataWriter::Layout::Compact);
    for (const Handle handle : level.handles()) {
        const Object& object = level[handle];
        if (object.kind() == Kind::Verbatim)
            continue;
        beginPosed(out, object, object.pose());
        out.key("name").text(object.name);
        out.key("element").text(elementName(object));
        out.key("width").number(object.size() ? object.size()->x : 0);
        out.key("height").number(object.size() ? object.size()->y : 0);
        out.key("properties").beginObject();
        for (const CustomProperty& property : customPropertiesWithDefaults(level, object))
            writeCustomValue(out.key(property.name), property);
        out.end();
        out.end();
    }
    out.end();
    answer(out.finish());
}

/// Takes an object's id and an attribute's key.
JW_EXPORT(reportAttribute) void jwReportAttribute(const HeldRun& run) {
    const std::string id = takeText();
    const std::string key = takeText();
    const Object* object = run.session.visit()->level().find(id);
    DataWriter out;
    if (const std::optional<std::string> value = object ? attributeOf(*object, key) : std::nullopt)
        out.text(*value);
    else
        out.null();
    answer(out.finish());
}

} // namespace jw::inline web
