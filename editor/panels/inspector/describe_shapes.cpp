#include "editor/document/document.h"
#include "editor/panels/inspector/describe.h"
#include "game/hosts/qt/words.h"

namespace jw::inline panels {
namespace {

struct MaterialPreset {
    std::string_view key;
    const char* label;
    double density;
    double friction;
    double restitution;
    double grip;
};

constexpr std::array materialPresets{
    MaterialPreset{"default", JW_TEXT("Default"), 1, 0.6, 0, 1},
    MaterialPreset{"wood", JW_TEXT("Wood"), 0.7, 0.5, 0.1, 1},
    MaterialPreset{"stone", JW_TEXT("Stone"), 2.6, 0.8, 0, 1},
    MaterialPreset{"ice", JW_TEXT("Ice"), 0.9, 0.02, 0, 0.08},
    MaterialPreset{"rubber", JW_TEXT("Rubber"), 1.1, 1, 0.8, 1},
};

Field materialField(FieldSections& sections, const Shape& first, const OwnerEditor<Shape>& editEach) {
    Field field{.id = "shape.material",
                .label = translated(JW_TEXT("Preset")),
                .tooltip = translated(JW_TEXT("Sets the density, friction, restitution and grip, all at once.")),
                .type = ValueType::Choice,
                .value = std::string()};
    for (const MaterialPreset& m : materialPresets) {
        field.options.push_back({std::string(m.key), translated(m.label)});
        if (std::tie(first.density, first.friction, first.restitution, first.grip) ==
            std::tie(m.density, m.friction, m.restitution, m.grip))
            field.value = std::string(m.key);
    }
    for (const char* id : {"shape.density", "shape.friction", "shape.restitution", "shape.grip"})
        field.mixed |= findField(sections, id)->mixed;
    field.write = [editEach](EditBuilder& edit, const Value& value) {
        for (const MaterialPreset& m : materialPresets)
            if (m.key == std::get<std::string>(value))
                editEach(edit, [&m](Shape& shape) {
                    std::tie(shape.density, shape.friction, shape.restitution, shape.grip) =
                        std::tie(m.density, m.friction, m.restitution, m.grip);
                });
    };
    return field;
}

Field shapeChooser(const Inspected& inspected, const Body& body, int chosen) {
    Field field{.id = "shape",
                .label = translated(JW_TEXT("Editing")),
                .tooltip = translated(JW_TEXT("Which of the body's shapes the fields below show and change.")),
                .type = ValueType::Choice,
                .options = {{"-1", translated(JW_TEXT("All shapes"))}},
                .value = std::to_string(chosen)};
    for (std::size_t i = 0; i < body.shapes.size(); ++i) {
        const Shape& shape = body.shapes[i];
        const QString name = shape.name.empty() ? translated(shapeLabel(shape.type)) : toQt(shape.name);
        field.options.push_back({std::to_string(i), QString::number(i + 1) + ". " + name});
    }
    field.choose = [choose = inspected.chooseShape](const Value& v) { choose(std::stoi(std::get<std::string>(v))); };
    if (chosen >= 0)
        field.remove = [editEach = inspected.objectEditor(), chosen](EditBuilder& edit) {
            editEach(edit, [chosen](Object& object) {
                if (std::vector<Shape>& shapes = object.as<Body>()->shapes; chosen < std::ssize(shapes))
                    shapes.erase(shapes.begin() + chosen);
            });
        };
    return field;
}

void nameCategories(Field& field, const Settings& settings) {
    for (std::size_t bit = 0; bit < settings.categories.size(); ++bit) {
        const std::string& name = settings.categories[bit];
        field.options.push_back({{}, name.empty() ? translated(JW_TEXT("Category %1")).arg(bit + 1) : toQt(name)});
    }
}

} // namespace

void describeShapes(FieldSections& sections, const Inspected& inspected) {
    const Level& level = inspected.document.level();
    const Body& firstBody = *level[inspected.handles->front()].as<Body>();
    const bool choosable = inspected.handles->size() == 1 && firstBody.shapes.size() > 1;
    const int chosen = choosable && inspected.shape < std::ssize(firstBody.shapes) ? inspected.shape : -1;
    const auto part = [chosen](auto& shapes) {
        const std::span all(shapes);
        if (chosen < 0)
            return all;
        return chosen < std::ssize(all) ? all.subspan(static_cast<std::size_t>(chosen), 1) : all.first(0);
    };
    SharedRows<Shape> shared;
    for (const Handle handle : *inspected.handles)
        for (const Shape& shape : part(level[handle].as<Body>()->shapes))
            shared.add(shape);
    if (!shared.first)
        return;
    const OwnerEditor<Shape> editEach = [editObjects = inspected.objectEditor(), part](EditBuilder& edit,
                                                                                       const auto& change) {
        editObjects(edit, [&](Object& object) {
            for (Shape& shape : part(object.as<Body>()->shapes))
                change(shape);
        });
    };

    if (choosable)
        sectionOf(sections, "Shape").fields.push_back(shapeChooser(inspected, firstBody, chosen));
    addTableFields(sections, shared, "shape.", editEach);
    if (inspected.handles->size() == 1 && (!choosable || chosen >= 0))
        describeShapeData(sections, inspected.document, *shared.first, editEach);
    Field material = materialField(sections, *shared.first, editEach);
    std::vector<Field>& materials = sectionOf(sections, "Material").fields;
    materials.insert(materials.begin(), std::move(material));
    for (const char* id : {"shape.category", "shape.mask"})
        nameCategories(*findField(sections, id), level.settings());

    // A lone shape that sits on its body's centre has no use for a name and a place of its own.
    std::erase_if(sectionOf(sections, "Shape").fields, [&](const Field& field) {
        return !choosable && !field.reset &&
               QStringList{"shape.name", "shape.x", "shape.y", "shape.angle"}.contains(field.id);
    });
}

} // namespace jw::inline panels
