-- Zones and enemies: each is a sensor that meets nothing, and is asked what overlaps it.
local engine = require("jumpwright.engine")
local hero = require("jumpwright.hero")
local joints = require("jumpwright.joints")
local movers = require("jumpwright.movers")
local units = require("jumpwright.units")

local zones = {}

local function addSensor(thing, body, x, y, width, height, angle)
  thing.fixture = engine.attach(body, "Rectangle", x, y, units.length(width), units.length(height), angle)
  thing.fixture:setSensor(true)
  thing.fixture:setFilterData(0, 0, 0)
  thing.fixture:setUserData(thing)
end

local function addEnemy(game, data, width, height)
  local thing = game:add(data)
  thing.kind = "enemy"
  thing.body = love.physics.newBody(game.world, 0, 0, "kinematic")
  addSensor(thing, thing.body, 0, 0, width, height, 0)
  movers.add(game, thing)
end

function zones.build(game)
  local level = game.level
  local ground = {body = love.physics.newBody(game.world, 0, 0, "static"), data = {x = 0, y = 0, angle = 0}}
  game.triggers, game.winds = {}, {}
  for _, data in ipairs(level.enemies) do
    addEnemy(game, data, data.width, data.height)
  end
  for _, data in ipairs(level.snakes) do
    addEnemy(game, data, 2 * data.radius, 2 * data.radius)
  end
  for _, data in ipairs(level.zones) do
    local thing = game:add(data)
    local turn, dx, dy = math.rad(data.angle), data["hitbox-x"], data["hitbox-y"]
    thing.kind, thing.carrier = data.type, game.things[data.on] or ground
    local x, y = units.within(thing.carrier.data, data.x + dx * math.cos(turn) - dy * math.sin(turn),
                              data.y + dx * math.sin(turn) + dy * math.cos(turn))
    thing.turn = units.angle(data.angle - (thing.carrier.data.angle or 0))
    addSensor(thing, thing.carrier.body, x, y, data["hitbox-width"], data["hitbox-height"], thing.turn)
    if data.type == "wind" then
      table.insert(game.winds, thing)
    elseif data.type == "trigger" or data.type == "plate" then
      table.insert(game.triggers, thing)
    end
  end
  for _, list in ipairs({level.markers, level.regions, level.notes}) do
    for _, data in ipairs(list) do
      game:add(data)
    end
  end
end

local function overlapping(game, fixture)
  local found = {}
  if fixture:getBody():isActive() then
    local left, top, right, bottom = fixture:getBoundingBox()
    engine.query(game.world, left, top, right, bottom, function(other)
      if other:getBody() ~= fixture:getBody() and love.physics.getDistance(fixture, other) <= 0 then
        table.insert(found, other)
      end
      return true
    end)
  end
  return found
end

-- Each body that is in the zone, once.
local function bodiesIn(game, zone)
  local seen, found = {}, {}
  for _, fixture in ipairs(zone.gone and {} or overlapping(game, zone.fixture)) do
    local body = fixture:getBody()
    if (not fixture:isSensor() or game.hero and fixture == game.hero.outline) and not seen[body] then
      seen[body] = true
      table.insert(found, body)
    end
  end
  return found
end

function zones.blow(game)
  for _, zone in ipairs(game.winds) do
    local turn = zone.carrier.body:getAngle() + zone.turn
    local x, y = units.vector(zone.data["wind-x"], zone.data["wind-y"])
    x, y = x * math.cos(turn) - y * math.sin(turn), x * math.sin(turn) + y * math.cos(turn)
    for _, body in ipairs(bodiesIn(game, zone)) do
      if body:getType() == "dynamic" and zone.fixture:testPoint(body:getWorldCenter()) then
        body:applyForce(x * body:getMass(), y * body:getMass())
      end
    end
  end
end

local function remove(thing)
  if thing.joint then
    joints.snap(thing)
  elseif thing.body then
    for _, joint in ipairs(thing.body:getJoints()) do
      if not joint:isDestroyed() then
        joints.snap(joint:getUserData())
      end
    end
    for _, contact in ipairs(thing.body:getContacts()) do
      for _, fixture in ipairs({engine.fixturesOf(contact)}) do
        fixture:getBody():setAwake(true)
      end
    end
    thing.body:setActive(false)
  end
  thing.gone = true
end

local function act(target, action, tripped)
  if action == "start" and target.data.mode == "once" then
    target.running, target.backwards = true, not tripped
  elseif action == "start" or action == "pause" then
    target.running = (action == "start") == tripped
  elseif action == "reverse" then
    target.backwards = not target.backwards
  elseif action == "motor-on" or action == "motor-off" then
    target.motorOn = (action == "motor-on") == tripped
  elseif action == "motor-toggle" then
    target.motorOn = not target.motorOn
  elseif tripped and (action == "remove" or action == "break") then
    remove(target)
  end
end

-- Counts the zones that hold a target with one action, and says whether this press or release is to act.
local function countHolder(target, action, tripped)
  target.holders = target.holders or {}
  local before = target.holders[action] or 0
  target.holders[action] = before + (tripped and 1 or -1)
  if tripped then
    return before == 0 or not (action == "reverse" or action == "motor-toggle")
  end
  return before == 1
end

-- Does what the zone's wires say or, when it is released, takes that back.
local function fire(game, zone, tripped)
  for _, wire in ipairs(zone.data.wires) do
    local target, action = game.things[wire.target] or {data = {}}, wire.action
    local holds = zone.data.hold and zone.kind ~= "pickup"
    if not holds or countHolder(target, action, tripped) then
      act(target, action, tripped)
    end
  end
end

local function checkTrigger(game, zone)
  local data = zone.data
  local count = zone.shotAt == game.ticks and (data.by == "shot" or data.by == "anything") and 1 or 0
  for _, body in ipairs(bodiesIn(game, zone)) do
    local what = game.hero and body == game.hero.body and "player"
      or ({dynamic = "crate", kinematic = "platform"})[body:getType()]
    if what and (data.by == "anything" or data.by:find(what, 1, true)) then
      count = count + 1
    end
  end
  local pressed = count >= data.count
  if pressed ~= (zone.pressed or false) and not (zone.spent and not (zone.pressed and data.hold)) then
    zone.pressed, zone.spent = pressed, data.once
    if pressed or data.hold then
      fire(game, zone, pressed)
    end
  end
end

local touch = {hazard = hero.die}

function touch.goal(game, zone)
  if not game.won and game.pickups >= zone.data.pickups then
    game.won, game.goal = true, zone
  end
end

function touch.checkpoint(game, zone)
  game.hero.checkpoint = zone
end

function touch.pickup(game, zone)
  zone.gone, game.pickups = true, game.pickups + 1
  fire(game, zone, true)
end

-- A door works only once the hero has left it.
function touch.door(game, zone)
  game.door = zone.touchedAt ~= game.ticks - 1 and not game.won and zone or nil
  zone.touchedAt = game.ticks
end

function touch.ladder(game)
  game.hero.atLadder = true
end

function touch.enemy(game, enemy)
  if enemy.data.stompable and hero.stomps(game, enemy.body) then
    remove(enemy)
  else
    hero.die(game)
  end
end

-- Takes away the pickups of earlier visits, and puts the hero at the door that it comes in by.
function zones.arrive(game, from)
  for id in pairs(game.taken[game.module] or {}) do
    game.things[id].gone = true
    fire(game, game.things[id], true)
  end
  local door = from.door and game.hero and game.things[from.door.data.at]
  if not door or door.kind ~= "door" then
    return
  end
  local x, y = units.vector(door.data.x, door.data.y)
  if from.door.data.seamless then
    local heroX, heroY = from.hero.body:getPosition()
    local doorX, doorY = units.vector(from.door.data.x, from.door.data.y)
    x, y = x + heroX - doorX, y + heroY - doorY
    game.hero.body:setLinearVelocity(from.hero.body:getLinearVelocity())
  end
  game.hero.body:setPosition(x, y)
  game.hero.facing, game.hero.checkpoint, door.touchedAt = from.hero.facing, door, game.ticks
end

function zones.apply(game)
  for _, zone in ipairs(game.triggers) do
    checkTrigger(game, zone)
  end
  if game.hero then
    game.hero.atLadder = false
    local deaths = game.deaths
    for _, fixture in ipairs(overlapping(game, game.hero.outline)) do
      local thing = fixture:getUserData()
      if thing and touch[thing.kind] and not thing.gone and game.deaths == deaths then
        touch[thing.kind](game, thing)
      end
    end
  end
end

return zones
