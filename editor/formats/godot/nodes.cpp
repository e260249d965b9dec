#include "editor/formats/godot/nodes.h"

#include "editor/formats/export/plain_values.h"

namespace jw::inline formats::godot {

const NodePlace& Target::startNode(Handle handle, const NodePlace& parent, const Pose& frame, std::string_view type) {
    const Object& object = level[handle];
    const std::string path = file.node(parent.path, displayName(object), type, file.placed(parent.frame.toLocal(frame)),
                                       elementName(object));
    Assignments metadata{{"id", quotedText(object.id)}};
    if (!object.name.empty())
        metadata.emplace_back("name", quotedText(object.name));
    if (const Object* entityType = entityTypeOf(level, object))
        metadata.emplace_back("type", quotedText(displayName(*entityType)));
    if (const std::vector<CustomProperty> fields = fieldsOf(level, object); !fields.empty())
        metadata.emplace_back("properties", propertyDictionary(fields));
    file.setMetadata(metadata);
    return places[indexOf(handle)] = {path, frame};
}

void Target::setMotion(const Object& object, bool always) {
    if (!object.path())
        return;
    const PathKeys timeline = timelineOf(*object.path());
    const Body* body = object.as<Body>();
    if (!always && timeline.keys.empty() && (!body || (body->velocity == Vec2{} && body->spin == 0)))
        return;
    std::string times;
    Points offsets;
    for (const PathKeys::Key& key : timeline.keys) {
        times += (times.empty() ? "" : ", ") + real(key.time);
        offsets.push_back(key.offset);
    }
    file.set("script", file.script("mover.gd"));
    file.set("times", '[' + times + ']');
    file.set("offsets", file.vectors(offsets));
    file.set("start_time", real(timeline.start));
    file.set("loops", boolean(timeline.loops));
    file.set("running", boolean(!object.path()->paused));
    if (body) {
        file.set("drift", file.vector(body->velocity));
        file.set("spin", real(-toRadians(body->spin)));
    }
}

std::string propertyDictionary(const std::vector<CustomProperty>& properties) {
    Assignments entries;
    for (const CustomProperty& property : properties) {
        const Value value = typedValueOf(property);
        const double* number = std::get_if<double>(&value);
        const bool* flag = std::get_if<bool>(&value);
        entries.emplace_back(property.name, number ? real(*number)
                                            : flag ? boolean(*flag)
                                                   : quotedText(property.value));
    }
    return dictionary(entries);
}

} // namespace jw::inline formats::godot
