#include "editor/canvas/features.h"
#include "editor/document/document.h"
#include "editor/tools/create/area_tools.h"
#include "editor/tools/create/bridge_tool.h"
#include "editor/tools/create/joint_tool.h"
#include "editor/tools/create/link_tools.h"
#include "editor/tools/create/outline_tool.h"
#include "editor/tools/create/place_tool.h"
#include "editor/tools/measure_tool.h"
#include "editor/tools/select/select_tool.h"
#include "editor/tools/select/shape_tool.h"
#include "game/hosts/qt/words.h"

#include <QInputDialog>
#include <QSpinBox>

namespace jw::inline canvas {
namespace {

/// Declares tools, each with the icon "tool-NAME" and the action "tool.NAME".
class ToolShelf {
public:
    explicit ToolShelf(Canvas& canvas) : canvas_(canvas) {}

    /// What follows shares a button; with an empty title, each has its own.
    void group(int section, const char* title = "") {
        section_ = section;
        title_ = *title ? translated(title) : QString();
    }
    template <class T>
    T& add(const QString& name, const char* key, const char* text, const char* tooltip, std::unique_ptr<T> tool) {
        T& added = *tool;
        canvas_.addTool({.id = "tool." + name,
                         .text = translated(text),
                         .tooltip = translated(tooltip),
                         .menu = Menu::Tools,
                         .section = section_,
                         .submenu = title_,
                         .icon = "tool-" + QString(name).replace('.', '-'),
                         .shortcuts = *key ? QList{QKeySequence(key)} : QList<QKeySequence>{},
                         .toolbar = Toolbar::Tools},
                        std::move(tool));
        return added;
    }
    void add(const QString& name, const char* key, const char* text, const char* tooltip, Piece piece) {
        add(name, key, text, tooltip, std::make_unique<PlaceTool>(piece));
    }
    void add(const QString& name, const char* key, const char* text, const char* tooltip, Kind kind) {
        add(name, key, text, tooltip, std::make_unique<PlaceTool>(kind));
    }
    void add(const QString& name, const char* key, const char* text, const char* tooltip, JointType type) {
        add("joint." + name, key, text, tooltip, std::make_unique<JointTool>(type));
    }
    void add(const QString& name, const char* key, const char* text, const char* tooltip, OutlineTool::Makes makes) {
        add(name, key, text, tooltip, std::make_unique<OutlineTool>(makes));
    }

private:
    Canvas& canvas_;
    int section_ = 0;
    QString title_;
};

void addBodyTools(ToolShelf& shelf) {
    using Makes = OutlineTool::Makes;
    shelf.group(10);
    shelf.add("box", "B", JW_TEXT("Static Box"), JW_TEXT("Draw floors, walls and ledges."), Piece::Box);
    shelf.group(10, JW_TEXT("Terrain"));
    shelf.add("polygon", "G", JW_TEXT("Polygon"), JW_TEXT("Draw solid ground of any outline."), Makes::Polygon);
    shelf.add("chain", "Shift+G", JW_TEXT("Chain"), JW_TEXT("Draw a solid line, open or closed."), Makes::Chain);
    shelf.add("circle", "O", JW_TEXT("Circle"), JW_TEXT("Draw round ground."), Piece::Circle);
    shelf.add("carve", "Shift+B", JW_TEXT("Carve"), JW_TEXT("Cut an outline out of static ground."), Makes::Carve);
    shelf.group(10, JW_TEXT("Movers"));
    shelf.add("platform", "M", JW_TEXT("Moving Platform"), JW_TEXT("Draw a platform that travels along a path."),
              Piece::Platform);
    shelf.add("path", "Shift+M", JW_TEXT("Waypoints"), JW_TEXT("Add places to a mover's path."),
              std::make_unique<PathTool>());
    shelf.group(10, JW_TEXT("Loose Bodies"));
    shelf.add("crate", "C", JW_TEXT("Crate"), JW_TEXT("Draw a box that falls and can be pushed."), Piece::Crate);
    shelf.add("ball", "Shift+C", JW_TEXT("Ball"), JW_TEXT("Draw a ball or a wheel."), Piece::Ball);
    shelf.group(10, JW_TEXT("Special Ground"));
    shelf.add("one-way", "U", JW_TEXT("One-Way Ledge"), JW_TEXT("Draw a ledge that can be jumped through from below."),
              Piece::OneWay);
    shelf.add("ice", "", JW_TEXT("Ice"), JW_TEXT("Draw ground on which the player slides."), Piece::Ice);
    shelf.add("conveyor", "", JW_TEXT("Conveyor"), JW_TEXT("Draw a belt that carries things along."), Piece::Conveyor);
    shelf.add("springboard", "", JW_TEXT("Springboard"), JW_TEXT("Draw a board that throws up what lands on it."),
              Piece::Springboard);
    shelf.add("crumbling", "", JW_TEXT("Crumbling Ledge"), JW_TEXT("Draw a ledge that gives way under the player."),
              Piece::Crumbling);
    shelf.add("ladder", "L", JW_TEXT("Ladder"), JW_TEXT("Draw a ladder to climb."), Piece::Ladder);
    shelf.add("wind", "", JW_TEXT("Wind"), JW_TEXT("Draw a zone that blows things about."), Piece::Wind);
}

BridgeTool& addJointTools(ToolShelf& shelf) {
    shelf.group(10, JW_TEXT("Joints"));
    shelf.add("revolute", "J", JW_TEXT("Revolute Joint"), JW_TEXT("Pin a body so that it turns, as on a hinge."),
              JointType::Revolute);
    shelf.add("distance", "Shift+J", JW_TEXT("Distance Joint"), JW_TEXT("Join two points with a rod or a spring."),
              JointType::Distance);
    shelf.add("prismatic", "", JW_TEXT("Prismatic Joint"), JW_TEXT("Let a body slide along one axis."),
              JointType::Prismatic);
    shelf.add("rope", "", JW_TEXT("Rope Joint"), JW_TEXT("Tie two points with a rope that can go slack."),
              JointType::Rope);
    shelf.add("pulley", "", JW_TEXT("Pulley Joint"), JW_TEXT("Hang two bodies from one rope over two pulleys."),
              JointType::Pulley);
    shelf.add("gear", "", JW_TEXT("Gear Joint"), JW_TEXT("Make one revolute or prismatic joint drive another."),
              JointType::Gear);
    shelf.add("weld", "", JW_TEXT("Weld Joint"), JW_TEXT("Fix two bodies together."), JointType::Weld);
    shelf.add("wheel", "", JW_TEXT("Wheel Joint"), JW_TEXT("Mount a wheel on a spring."), JointType::Wheel);
    shelf.add("motor", "", JW_TEXT("Motor Joint"), JW_TEXT("Pull a body towards a place and an angle."),
              JointType::Motor);
    shelf.add("friction", "", JW_TEXT("Friction Joint"), JW_TEXT("Brake a body's sliding and turning."),
              JointType::Friction);
    return shelf.add("bridge", "", JW_TEXT("Rope Bridge"), JW_TEXT("Lay linked planks in one drag."),
                     std::make_unique<BridgeTool>());
}

/// That of a note or a sign; otherwise null.
std::string* writtenTextOf(Object& object) {
    if (Note* note = object.as<Note>())
        return &note->text;
    return isZoneOf(&object, ZoneType::Sign) ? &object.as<Zone>()->text : nullptr;
}

void askWrittenText(Workbench& workbench, Handle handle) {
    Document& document = workbench.document();
    Object object = document.level()[handle];
    auto* dialog = new QInputDialog(workbench.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setWindowTitle(translated(kindLabel(object)));
    dialog->setLabelText(translated(JW_TEXT("&Text:")));
    dialog->setTextValue(toQt(*writtenTextOf(object)));
    const char* step = object.as<Note>() ? JW_TEXT("Edit note") : JW_TEXT("Edit sign");
    QObject::connect(dialog, &QInputDialog::textValueSelected, &document,
                     [&document, handle, step, id = object.id](const QString& text) {
                         document.edit(translated(step), [&](EditBuilder& edit) {
                             // A reload may have come in between.
                             if (const Object* now = edit.peek(handle); now && now->id == id)
                                 if (std::string* written = writtenTextOf(edit.change(handle)))
                                     *written = text.toStdString();
                         });
                     });
    dialog->open();
}

/// Alone on a button, "And" would say nothing.
const char* gateToolName(const GatePiece& gate) {
    switch (gate.logic.type) {
    case LogicType::And: return JW_TEXT("And Gate");
    case LogicType::Or: return JW_TEXT("Or Gate");
    case LogicType::Not: return JW_TEXT("Not Gate");
    default: return gate.text;
    }
}

void addGameTools(ToolShelf& shelf, Workbench& workbench) {
    shelf.group(20);
    shelf.add("player", "P", JW_TEXT("Player"), JW_TEXT("Set where the player starts."), Kind::Player);
    shelf.group(20, JW_TEXT("Goals and Pickups"));
    shelf.add("goal", "F", JW_TEXT("Goal"), JW_TEXT("Place the flag that wins the level."), Piece::Goal);
    shelf.add("checkpoint", "K", JW_TEXT("Checkpoint"), JW_TEXT("Place a spot to come back to after a death."),
              Piece::Checkpoint);
    shelf.add("pickup", "I", JW_TEXT("Pickup"), JW_TEXT("Place a coin, which can also send a wire."), Piece::Pickup);
    shelf.add("ability", "Shift+I", JW_TEXT("Ability Pickup"),
              JW_TEXT("Place a pickup that gives the dash or another ability."), Piece::Ability);
    shelf.group(20, JW_TEXT("Doors and Keys"));
    shelf.add("door", "Shift+D", JW_TEXT("Door"), JW_TEXT("Place a door to another level, or to another door."),
              Piece::Door);
    shelf.add("key", "Shift+K", JW_TEXT("Key"), JW_TEXT("Place a key that opens the locked gates of its colour."),
              Piece::Key);
    shelf.add("gate", "", JW_TEXT("Locked Gate"), JW_TEXT("Draw a gate that opens for a key."), Piece::Gate);
    shelf.add("sign", "", JW_TEXT("Sign"), JW_TEXT("Place a sign for the player to read."),
              std::make_unique<PlaceTool>(makePiece(Piece::Sign),
                                          [&workbench](Handle sign) { askWrittenText(workbench, sign); }));
    shelf.add("camera", "", JW_TEXT("Camera Zone"), JW_TEXT("Draw a room in which the camera stays, locks or zooms."),
              Piece::Camera);
    shelf.group(20, JW_TEXT("Dangers"));
    shelf.add("hazard", "H", JW_TEXT("Hazard"), JW_TEXT("Draw spikes that kill on touch."), Piece::Hazard);
    shelf.add("enemy", "E", JW_TEXT("Enemy"), JW_TEXT("Place an enemy that patrols."), Kind::Enemy);
    shelf.add("snake", "Shift+E", JW_TEXT("Snake"), JW_TEXT("Place a snake that follows a path."), Kind::Snake);
    shelf.add("walker", "", JW_TEXT("Walker"), JW_TEXT("Place an enemy that walks, falls and turns at walls."),
              Kind::Walker);
    shelf.add("turret", "", JW_TEXT("Turret"), JW_TEXT("Place a turret that fires along a line."), Kind::Turret);
    shelf.group(20, JW_TEXT("Triggers and Links"));
    shelf.add("trigger", "T", JW_TEXT("Trigger"), JW_TEXT("Draw a zone that acts on other objects."), Piece::Trigger);
    shelf.add("plate", "Shift+T", JW_TEXT("Pressure Plate"), JW_TEXT("Place a plate that acts when it is stood on."),
              Piece::Plate);
    shelf.add("lever", "Shift+L", JW_TEXT("Lever"), JW_TEXT("Place a lever that the player pulls."), Piece::Lever);
    shelf.add("speaker", "", JW_TEXT("Speaker"), JW_TEXT("Place a sound for wires to play."), Kind::Speaker);
    shelf.add("wire", "W", JW_TEXT("Wire"), JW_TEXT("Connect a trigger, plate, lever or logic gate to its target."),
              std::make_unique<WireTool>());
    shelf.add("attach", "Shift+W", JW_TEXT("Attach"), JW_TEXT("Make a zone or sprite ride on a body."),
              std::make_unique<AttachTool>());
    shelf.add("hitbox", "Shift+H", JW_TEXT("Hitbox"), JW_TEXT("Set the part of a zone that acts."),
              std::make_unique<HitboxTool>());
    shelf.group(20, JW_TEXT("Logic Gates"));
    for (const GatePiece& gate : gatePieces())
        shelf.add(QString("logic.") + gate.name, "", gateToolName(gate), gate.tooltip,
                  std::make_unique<PlaceTool>(Object::make({}, {}, gate.logic)));
    shelf.group(30, JW_TEXT("Notes and Markers"));
    shelf.add("note", "Shift+N", JW_TEXT("Note"), JW_TEXT("Write on the canvas."), Kind::Note);
    shelf.add("marker", "", JW_TEXT("Marker"), JW_TEXT("Place a point for your own game."), Kind::Marker);
    shelf.add("region", "", JW_TEXT("Region"), JW_TEXT("Draw an area for your own game."), Kind::Region);
    shelf.group(30, JW_TEXT("Measures"));
    shelf.add("measure", "R", JW_TEXT("Measure"), JW_TEXT("Measure a distance and an angle."),
              std::make_unique<MeasureTool>());
    shelf.add("bounds", "", JW_TEXT("Level Bounds"), JW_TEXT("Set where the player and the camera stop."),
              std::make_unique<BoundsTool>());
}

/// Shown while the bridge tool is in hand.
void addPlankCount(Workbench& workbench, Canvas& canvas, BridgeTool& bridge) {
    auto* planks = new QSpinBox;
    planks->setObjectName("bridge-planks");
    planks->setAccessibleName(translated(JW_TEXT("Planks")));
    planks->setToolTip(translated(JW_TEXT("How many planks the next rope bridge has.")));
    planks->setPrefix(translated(JW_TEXT("Planks: ")));
    planks->setSpecialValueText(translated(JW_TEXT("Planks: automatic")));
    planks->setRange(1, BridgeTool::mostPlanks);
    QObject::connect(planks, &QSpinBox::valueChanged, &canvas,
                     [&bridge](int count) { bridge.setPlankCount(count > 1 ? count : 0); });
    QObject::connect(&canvas, &Canvas::toolChanged, planks,
                     [planks, &canvas] { planks->setVisible(canvas.toolId() == "tool.bridge"); });
    workbench.addStatusWidget(planks);
    planks->hide();
}

} // namespace

SelectTool& addCanvasTools(Workbench& workbench, Canvas& canvas) {
    ToolShelf shelf(canvas);
    auto shapes = std::make_unique<ShapeTool>();
    const auto open = [&workbench, &canvas, shapeTool = shapes.get()](Handle handle) {
        const Object& object = workbench.document().level()[handle];
        if (object.kind() == Kind::Note || isZoneOf(&object, ZoneType::Sign)) {
            askWrittenText(workbench, handle);
        } else if (object.kind() == Kind::Body && !object.size()) {
            workbench.document().select({handle});
            canvas.useTool("tool.shapes");
            shapeTool->chooseShape(canvas.context(), canvas.cursorPosition().value_or(Vec2{}));
        }
    };
    SelectTool& select = shelf.add("select", "V", JW_TEXT("Select"), JW_TEXT("Pick, move, resize and rotate objects."),
                                   std::make_unique<SelectTool>(open));
    shelf.add("shapes", "N", JW_TEXT("Edit Shapes"), JW_TEXT("Edit vertices, and the single shapes of a body."),
              std::move(shapes));
    addBodyTools(shelf);
    addPlankCount(workbench, canvas, addJointTools(shelf));
    addGameTools(shelf, workbench);
    return select;
}

} // namespace jw::inline canvas
