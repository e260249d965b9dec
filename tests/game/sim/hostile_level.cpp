#include "tests/game/sim/hostile_level.h"

#include "game/level/edits/edit_builder.h"
#include "game/level/objects/wires.h"
#include "game/level/properties/property.h"

#include <algorithm>

namespace jw::test {
namespace {

class HostileBuilder {
public:
    explicit HostileBuilder(Random& random) : random_(random), spite_(random.pick(std::array{0.03, 0.1, 0.3})) {}

    Level build() {
        twist(level_.editSettings());
        level_.editSettings().velocityIterations = random_.integer(1, 12);
        level_.editSettings().positionIterations = random_.integer(1, 6);
        level_.add(makeBox("floor", BodyType::Static, {0, -4}, {40, 1}));
        for (int i = random_.integer(0, 2); i > 0; --i)
            groups_.push_back(add(Object::make("", {}, Group{.spawns = random_.integer(1, 3)})));
        for (int i = random_.integer(2, 8); i > 0; --i)
            addBody();
        for (int i = random_.integer(0, 10); i > 0; --i)
            addJoint();
        for (int i = random_.integer(0, 4); i > 0; --i)
            addZone();
        for (const Kind kind :
             {Kind::Player, Kind::Enemy, Kind::Snake, Kind::Walker, Kind::Turret, Kind::Sprite, Kind::Speaker})
            if (random_.chance(kind == Kind::Player ? 0.8 : 0.2))
                add(Object::of(kind));
        for (int i = random_.integer(0, 5); i > 0; --i)
            add(Object::make("", {}, Logic{.type = static_cast<LogicType>(random_.integer(0, 6)), .seconds = 0.1}));
        addWires();
        return level_;
    }

private:
    /// Mostly inside the range, at its ends or of any magnitude; rarely outside.
    double extreme(Range range) {
        if (random_.chance(0.002))
            return random_.pick(std::array{-1.0, 1e300, -1e39, std::nan(""), Bounds::infinity});
        const double wild = std::pow(10, random_.real(-9, 9)) * (range.min < 0 && random_.chance(0.5) ? -1 : 1);
        const double value = random_.pick(std::array{range.min, range.max, 0.0, 1e-40, wild, wild, wild, wild});
        return std::clamp(value, std::max(range.min, -1e12), std::min(range.max, 1e12));
    }

    /// Walks the property table, so that a new property is tried too.
    template <class Owner> void twist(Owner& owner) {
        for (const Property<Owner>& property : propertiesOf(owner)) {
            if (property.type == ValueType::Flag && random_.chance(0.15))
                property.set(owner, !std::get<bool>(property.get(owner)));
            else if (property.type == ValueType::Number && random_.chance(spite_))
                property.set(owner, extreme(property.range));
            else if (property.type == ValueType::Integer && random_.chance(spite_))
                property.set(owner, std::round(random_.real(std::max(property.range.min, -3.0), 4)));
            else if (property.type == ValueType::Choice && property.key != "type" && random_.chance(0.5))
                property.set(owner, std::string(random_.pick(property.choices).key));
        }
    }

    Vec2 nearby() { return {random_.real(-3, 3), random_.real(-3, 3)}; }

    Points outline() {
        const double scale = random_.chance(spite_) ? std::pow(10, random_.real(-2.5, 4.5)) : 1;
        const double squash = random_.chance(spite_) ? std::pow(10, random_.real(-4, 0)) : 1;
        const Vec2 offset = random_.chance(spite_) ? nearby() * std::pow(10, random_.real(0, 4.4)) : Vec2{};
        const int count = random_.integer(3, 14);
        Points points;
        for (int i = 0; i < count; ++i) {
            const Vec2 spoke = rotated({scale * random_.real(0.3, 1.5), 0}, 360.0 * i / count);
            points.push_back(offset + Vec2{spoke.x, spoke.y * squash});
            if (random_.chance(spite_))
                points.push_back(points.back() + nearby() * random_.pick(std::array{0.0, 1e-9, 1e-4, 0.002}));
        }
        return points;
    }

    std::string add(Object object) {
        object.id = "o" + std::to_string(level_.size());
        object.position = nearby();
        if (!groups_.empty() && random_.chance(0.3))
            object.parent = random_.pick(groups_);
        twist(object);
        if (Joint* joint = object.as<Joint>()) {
            if (joint->lower > joint->upper && random_.chance(0.98))
                std::swap(joint->lower, joint->upper);
            if (joint->type == JointType::Pulley && random_.chance(0.98))
                joint->ratio = std::abs(joint->ratio);
        }
        level_.add(object);
        return object.id;
    }

    void addBody() {
        Body body;
        body.type = random_.chance(0.7) ? BodyType::Dynamic : static_cast<BodyType>(random_.integer(0, 1));
        for (int i = random_.integer(0, 3); i > 0; --i) {
            Shape shape;
            shape.type = static_cast<ShapeType>(random_.integer(0, 3));
            if (shape.type == ShapeType::Polygon || shape.type == ShapeType::Chain)
                shape.points = outline();
            twist(shape);
            body.shapes.push_back(shape);
        }
        if (body.type == BodyType::Kinematic)
            body.path.travel = nearby();
        bodies_.push_back(add(Object::make("", {}, body)));
        if (body.type == BodyType::Dynamic)
            dynamic_.push_back(bodies_.back());
    }

    void addJoint() {
        Joint joint{.type = static_cast<JointType>(random_.integer(0, 9)), .anchorA = nearby(), .anchorB = nearby()};
        if (joint.type == JointType::Gear || random_.chance(0.1)) {
            if (gearable_.size() < 2)
                return;
            joint.type = JointType::Gear;
            joint.joint1 = gearable_.back();
            joint.joint2 = random_.pick(std::span(gearable_).first(gearable_.size() - 1));
        } else {
            joint.a = random_.pick(bodies_);
            joint.b = random_.pick(dynamic_.empty() || random_.chance(0.1) ? bodies_ : dynamic_);
            if (joint.a == joint.b && random_.chance(0.98))
                joint.a.clear();
        }
        joints_.push_back(add(Object::make("", {}, joint)));
        if (joint.type == JointType::Revolute || joint.type == JointType::Prismatic)
            gearable_.push_back(joints_.back());
    }

    void addZone() {
        Zone zone{.type = static_cast<ZoneType>(random_.integer(0, 12)), .size = {3, 3}};
        if (random_.chance(0.3))
            zone.on = random_.pick(bodies_);
        if (random_.chance(0.5))
            zone.wires.push_back({random_.pick(bodies_), WireAction::Remove, {}});
        if (!joints_.empty())
            zone.wires.push_back({random_.pick(joints_), WireAction::Break, {}});
        add(Object::make("", {}, zone));
    }

    /// Of any action that suits its target.
    void addWires() {
        EditBuilder edit(level_);
        for (const Handle sender : level_.handles())
            for (int tries = level_[sender].wires() ? 40 : 0; tries > 0; --tries) {
                const Object& target = level_[random_.pick(level_.handles())];
                Wire wire{target.id, WireAction::Start, {}};
                twist(wire);
                if (canActOn(wire.action, target))
                    edit.change(sender).wires()->push_back(wire);
            }
        level_.apply(edit.finish());
    }

    Random& random_;
    double spite_; ///< The chance that any one value is extreme.
    Level level_;
    std::vector<std::string> groups_;
    std::vector<std::string> bodies_;
    std::vector<std::string> dynamic_;
    std::vector<std::string> joints_;
    std::vector<std::string> gearable_;
};

} // namespace

Level hostileLevel(Random& random) { return HostileBuilder(random).build(); }

} // namespace jw::test
