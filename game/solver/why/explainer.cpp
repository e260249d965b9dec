#include "game/solver/why/explainer.h"

#include "game/solver/why/naming.h"

#include <algorithm>

namespace jw::inline solver {
namespace {

Handles absentAtStart(SearchContext& context) {
    context.worker().recall(Worker::startKey);
    return context.worker().simulation().frame().gone;
}

const char* lackingWords(Ability ability) {
    switch (ability) {
    case Ability::AirJump: return JW_TEXT("An air jump would do it, but the player comes here without one.");
    case Ability::WallJump: return JW_TEXT("The wall jump might do it, but the player comes here without it.");
    case Ability::Dash: return JW_TEXT("The dash would do it, but the player comes here without it.");
    case Ability::None:
    case Ability::Shot: break;
    }
    return nullptr;
}

} // namespace

Explainer::Explainer(SearchContext& context, const SurveyLog& log, const InputScript& furthest, Abilities elsewhere)
    : facts_(context.facts()), log_(log), arrival_(context.arrival()), absent_(absentAtStart(context)),
      blockers_(context, log, furthest), elsewhere_(elsewhere) {}

Why Explainer::explain(const Handles& targets) {
    entered_.clear();
    explainTargets(targets);
    return std::exchange(why_, {});
}

void Explainer::say(std::string_view key, Handle object, const char* text, std::vector<std::string> arguments,
                    std::optional<Vec2> place) {
    const Vec2 where = place ? *place : facts_.hitboxBounds(object).centre();
    why_.chain.push_back({key, object, where, {text, std::move(arguments)}});
}

bool Explainer::enter(Handle object) {
    constexpr std::size_t longest = 24;
    if (entered_.size() >= longest || std::ranges::find(entered_, object) != entered_.end())
        return false;
    entered_.push_back(object);
    return true;
}

Handle Explainer::likeliest(const Handles& objects) const {
    const auto missed = std::ranges::find_if(objects, [&](Handle object) { return !log_.reached(object); });
    return missed == objects.end() ? objects.front() : *missed;
}

void Explainer::explainTargets(const Handles& all) {
    constexpr std::size_t most = 8;
    const Handles targets(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(std::min(all.size(), most)));
    if (targets.size() == 1 && explainPickups(targets.front(), true))
        return;
    const std::optional<Blocker> blocker = targets.empty() ? std::nullopt : blockers_.blockerOf(targets);
    if (!blocker)
        return;
    const Handle target = blocker->target;
    const BlockedJump& jump = blocker->jump;
    const bool isThere = !blocker->need && jump.obstacle == Handle::None && jump.kind == BlockKind::Unknown;
    const bool looksOpen =
        isThere || (!blocker->need && jump.kind == BlockKind::Hazard && !jump.obstacleBox.empty() &&
                    std::ranges::find(facts_.movers, jump.obstacle, &LevelFacts::Mover::handle) != facts_.movers.end());
    if (looksOpen && isAmong(absent_, target))
        explainWires({Need::Kind::Present, target});
    else if (looksOpen && explainPickups(target, false))
        return;
    else if (blocker->need)
        explainNeed(target, *blocker->need);
    else
        explainJump(target, jump);
}

bool Explainer::explainPickups(Handle goal, bool onlyIfTooFewExist) {
    if (!isZoneOf(&facts_.level[goal], ZoneType::Goal) || facts_.zone(goal).pickups <= facts_.pickupsCarried)
        return false;
    Handles missed;
    int reached = facts_.pickupsCarried;
    for (const Handle pickup : facts_.pickups)
        if (log_.reached(pickup))
            ++reached;
        else if (!std::ranges::binary_search(arrival_.done, facts_.level[pickup].id))
            missed.push_back(pickup);
    const int needed = facts_.zone(goal).pickups;
    const auto tell = [&](const char* text, std::ptrdiff_t count) {
        say("pickups", goal, text, {name(goal), std::to_string(needed), std::to_string(count)});
    };
    if (reached + std::ssize(missed) < needed) {
        tell(JW_TEXT("%1 needs more pickups than there are: %2, of %3."), reached + std::ssize(missed));
    } else if (onlyIfTooFewExist) {
        return false;
    } else if (reached < needed) {
        tell(JW_TEXT("%1 needs more pickups than were reached: %2, of %3."), reached);
        if (enter(goal))
            explainTargets(missed);
    } else {
        say("pickups", goal, JW_TEXT("No one way was found that brings %1 all the pickups that it needs."),
            {name(goal)});
    }
    return true;
}

void Explainer::explainNeed(Handle target, const Need& need) {
    if (need.kind == Need::Kind::Ability) {
        Handles givers = facts_.pickups;
        std::erase_if(givers, [&](Handle pickup) { return facts_.zone(pickup).gives != need.ability; });
        const Handle giver = likeliest(givers);
        say("ability", giver, JW_TEXT("The way to %1 needs what %2 gives."), {name(target), name(giver)});
        if (enter(giver))
            explainTargets({giver});
        return;
    }
    const Object& object = facts_.level[need.object];
    const Body* body = object.as<Body>();
    const bool carries = need.kind == Need::Kind::Present ||
                         (body && body->type == BodyType::Kinematic && !facts_.gates.contains(need.object)) ||
                         (body && body->type == BodyType::Kinematic &&
                          facts_.hitboxBounds(need.object).size().x > facts_.hitboxBounds(need.object).size().y);
    say("behind", need.object, carries ? JW_TEXT("The way to %1 needs %2.") : JW_TEXT("%1 is behind %2."),
        {name(target), name(need.object)});
    if (!enter(need.object))
        return;
    if (body && body->key != KeyColour::None && need.kind == Need::Kind::Cleared)
        explainLock(need.object, body->key);
    else
        explainWires(need);
}

void Explainer::explainLock(Handle gate, KeyColour colour) {
    Handles keys;
    for (const LevelFacts::Switch& each : facts_.switches)
        if (facts_.zone(each.handle).type == ZoneType::Key && facts_.zone(each.handle).colour == colour)
            keys.push_back(each.handle);
    if (keys.empty()) {
        say("no-key", gate, JW_TEXT("%1 needs a key of its colour, and this level has none."), {name(gate)});
        return;
    }
    const Handle key = likeliest(keys);
    say("key", key, JW_TEXT("%1 needs %2."), {name(gate), name(key)});
    if (log_.reached(key))
        say("not-brought", key, JW_TEXT("%1 can be had, but no way was found to bring it to %2."),
            {name(key), name(gate)});
    else if (enter(key))
        explainTargets({key});
}

void Explainer::explainWires(const Need& need) {
    const bool comes = need.kind == Need::Kind::Present;
    Handles senders;
    Handles holders;
    for (const LevelFacts::Feed& feed : facts_.feedsOf(need.object)) {
        const WireAction action = feed.action;
        if (comes ? action == WireAction::SwitchOn || action == WireAction::Spawn
                  : action == WireAction::Remove || action == WireAction::SwitchOff || action == WireAction::Start)
            senders.push_back(feed.sender);
        else if (action == (comes ? WireAction::SwitchOff : WireAction::SwitchOn))
            holders.push_back(feed.sender);
    }
    if (senders.empty() && holders.empty()) {
        say("unwired", need.object,
            comes ? JW_TEXT("%1 is off, and nothing switches it on.") : JW_TEXT("Nothing starts %1 or takes it away."),
            {name(need.object)});
        return;
    }
    const Handle sender = likeliest(senders.empty() ? holders : senders);
    say("wire", sender, JW_TEXT("%1 is worked by %2."), {name(need.object), name(sender)});
    explainSender(sender);
}

void Explainer::explainSender(Handle sender) {
    if (!enter(sender))
        return;
    if (const Zone* zone = facts_.level[sender].as<Zone>()) {
        const bool trips = zone->type == ZoneType::Trigger || zone->type == ZoneType::Plate;
        const bool byPlayer =
            zone->by == Tripper::Player || zone->by == Tripper::PlayerOrCrate || zone->by == Tripper::Anything;
        if (!log_.reached(sender) && trips && (!byPlayer || zone->count > 1))
            say("untripped", sender,
                zone->by == Tripper::Crate ? JW_TEXT("%1 needs a crate, and no way was found to bring one.")
                                           : JW_TEXT("The player alone does not trip %1, and nothing else was got to."),
                {name(sender)});
        else if (!log_.reached(sender))
            explainTargets({sender});
        else if (trips && zone->hold)
            say("held", sender, JW_TEXT("%1 works only while something stays on it, and nothing was brought there."),
                {name(sender)});
        else
            say("not-enough", sender, JW_TEXT("%1 can be worked, but no way through was found after that."),
                {name(sender)});
        return;
    }
    const Logic& logic = *facts_.level[sender].as<Logic>();
    Handles inputs;
    for (const LevelFacts::Feed& feed : facts_.feedsOf(sender))
        if (feed.action == WireAction::Signal)
            inputs.push_back(feed.sender);
    if (inputs.empty()) {
        say("unwired", sender, JW_TEXT("Nothing signals to %1."), {name(sender)});
        return;
    }
    const Handle input = likeliest(inputs);
    const std::string count = std::to_string(logic.type == LogicType::Counter ? logic.count : std::ssize(inputs));
    if (log_.reached(sender) && logic.type != LogicType::Not) {
        say("not-enough", sender, JW_TEXT("%1 comes on, but no way through was found while it is."), {name(sender)});
    } else if (log_.reached(input) && logic.type == LogicType::And) {
        say("inputs", sender, JW_TEXT("%1 needs its %2 inputs on at once, and they never were."),
            {name(sender), count});
    } else if (log_.reached(input) && logic.type == LogicType::Counter) {
        say("inputs", sender, JW_TEXT("%1 needs %2 signals, and never got so many."), {name(sender), count});
    } else {
        if (logic.type == LogicType::And && inputs.size() > 1)
            say("inputs", input, JW_TEXT("%1 needs all of its %2 inputs, and %3 stays off."),
                {name(sender), count, name(input)});
        else if (logic.type == LogicType::Counter)
            say("inputs", input, JW_TEXT("%1 needs %2 signals, and none comes from %3."),
                {name(sender), count, name(input)});
        else
            say("wire", input, JW_TEXT("%1 is worked by %2."), {name(sender), name(input)});
        explainSender(input);
    }
}

void Explainer::explainJump(Handle target, const BlockedJump& jump) {
    const Level& level = facts_.level;
    const std::string from = nameAt(level, jump.fromObject, jump.from);
    const std::string to = nameAt(level, jump.toObject, jump.to);
    const Vec2 middle = (jump.from + jump.to) / 2 + Vec2{0, facts_.player.size.y / 2};
    const Bounds& box = jump.obstacleBox;
    const Vec2 spot =
        box.empty() ? middle
                    : Vec2{std::clamp(middle.x, box.min.x, box.max.x), std::clamp(middle.y, box.min.y, box.max.y)};
    const std::string obstacle = nameAt(level, jump.obstacle, spot);
    const std::string by = lengthName(std::max(jump.shortBy, 0.1));
    const bool direct = jump.toObject == target;
    why_.jump = jump;
    switch (jump.kind) {
    case BlockKind::TooHigh:
        if (!direct)
            say("beyond", target, JW_TEXT("The way to %1 leads over %2."), {name(target), to});
        say("too-high", jump.toObject, JW_TEXT("%1 is %2 m higher than a jump reaches."), {to, by},
            direct ? std::nullopt : std::optional(jump.to));
        break;
    case BlockKind::TooFar:
        if (direct) {
            say("too-far", target, JW_TEXT("%1 is %2 m further from %3 than a jump carries."), {to, by, from});
            break;
        }
        say("beyond", target, JW_TEXT("%1 is beyond a gap."), {name(target)});
        say("too-far", jump.toObject, JW_TEXT("The gap from %1 to %2 is %3 m wider than a jump carries."),
            {from, to, by}, middle);
        break;
    case BlockKind::TooLow:
        say("beyond", target, JW_TEXT("%1 is beyond a low opening."), {name(target)});
        say("too-low", jump.obstacle, JW_TEXT("The opening under %1 is %2 m lower than the player."), {obstacle, by},
            spot);
        break;
    case BlockKind::Hazard:
        say("beyond", target, JW_TEXT("%1 is beyond %2."), {name(target), obstacle});
        if (jump.shortBy > 0)
            say("hazard", jump.obstacle, JW_TEXT("%1 is %2 m wider than a jump carries."), {obstacle, by}, spot);
        else
            say("hazard", jump.obstacle, JW_TEXT("No way past %1 was found alive."), {obstacle}, spot);
        break;
    case BlockKind::Wall:
        say("wall", jump.obstacle, JW_TEXT("%1 is behind %2."), {name(target), obstacle}, spot);
        if (const Path* path = level[jump.obstacle].path();
            path && path->paused && facts_.feedsOf(jump.obstacle).empty())
            explainWires({Need::Kind::Cleared, jump.obstacle});
        else if (const auto feeds = facts_.feedsOf(jump.obstacle); !feeds.empty())
            say("wire", feeds.front().sender, JW_TEXT("%1 is worked by %2."), {obstacle, name(feeds.front().sender)});
        break;
    case BlockKind::Unknown:
        say("unknown", jump.toObject, JW_TEXT("The way from %1 to %2 looks open, but the search never got through."),
            {from, to}, middle);
        break;
    }
    for (const Ability ability : allAbilities)
        if (jump.shortBy > 0 && jump.kind != BlockKind::TooLow && elsewhere_.has(ability) && lackingWords(ability) &&
            blockers_.wouldHelp(jump, ability)) {
            say("no-ability", jump.toObject, lackingWords(ability), {}, jump.to);
            break;
        }
}

} // namespace jw::inline solver
