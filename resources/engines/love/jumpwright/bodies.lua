-- Bodies, and what their surfaces do. The user data of a body is its thing, and that of a fixture its shape's data.
local engine = require("jumpwright.engine")
local movers = require("jumpwright.movers")
local units = require("jumpwright.units")

local bodies = {}

-- A chain is solid from both sides. LÖVE 12's have one side, so there it is laid both ways; an open one as a loop that
-- goes out and back.
local function attachChain(body, line, loop)
  if not engine.isTwelve then
    return {engine.attach(body, "Chain", loop, units.points(line))}
  elseif #line == 2 then
    return {engine.attach(body, "Edge", unpack(units.points(line)))}
  end
  local back = {}
  for i = #line, 1, -1 do
    table.insert(back, line[i])
  end
  if loop then
    return {engine.attach(body, "Chain", true, units.points(line)), engine.attach(body, "Chain", true, units.points(back))}
  end
  for i = 2, #line - 1 do
    table.insert(back, line[i])
  end
  return {engine.attach(body, "Chain", true, units.points(back))}
end

local function attachShape(body, data)
  if data.type == "circle" then
    local x, y = units.vector(data.x, data.y)
    return {engine.attach(body, "Circle", x, y, units.length(data.radius))}
  elseif data.type == "chain" then
    return attachChain(body, data.pieces[1], data.loop and #data.pieces[1] > 2)
  end
  local fixtures = {}
  for i, piece in ipairs(data.pieces) do
    fixtures[i] = engine.attach(body, "Polygon", units.points(piece))
  end
  return fixtures
end

local function setDynamics(body, data)
  local mass = data["mass-data"]
  local x, y = mass.centre[1], mass.centre[2]
  local aboutOrigin = mass.inertia > 0 and mass.inertia + mass.mass * (x * x + y * y) or 0
  x, y = units.vector(x, y)
  body:setFixedRotation(data["fixed-rotation"])
  body:setMassData(x, y, mass.mass, units.moment(aboutOrigin))
  body:setBullet(data.bullet)
  body:setGravityScale(data["gravity-scale"])
  body:setLinearDamping(data["linear-damping"])
  body:setAngularDamping(data["angular-damping"])
  body:setSleepingAllowed(data["can-sleep"])
end

local function build(game, data)
  local thing = game:add(data)
  local x, y = units.vector(data.x, data.y)
  local body = love.physics.newBody(game.world, x, y, data.type)
  thing.body = body
  body:setUserData(thing)
  body:setAngle(units.angle(data.angle))
  -- Before the shapes, from which LÖVE 12 would otherwise work out a mass of its own.
  if data.type == "dynamic" then
    setDynamics(body, data)
  end
  for _, shapeData in ipairs(data.shapes) do
    for _, fixture in ipairs(attachShape(body, shapeData)) do
      fixture:setDensity(shapeData.density)
      fixture:setFriction(shapeData.friction)
      fixture:setRestitution(shapeData.restitution)
      fixture:setSensor(shapeData.sensor)
      fixture:setFilterData(shapeData.category, shapeData.mask, shapeData.group)
      fixture:setUserData(shapeData)
    end
  end
  if data.type == "dynamic" then
    body:setLinearVelocity(units.vector(data["velocity-x"], data["velocity-y"]))
    body:setAngularVelocity(units.angle(data.spin))
    body:setAwake(not (data.asleep and data["can-sleep"]))
    if data["force-x"] ~= 0 or data["force-y"] ~= 0 or data.torque ~= 0 then
      table.insert(game.pushed, thing)
    end
  elseif data.type == "kinematic" then
    movers.add(game, thing)
  end
  body:setActive(data.enabled)
end

-- Whether the other body has come down on a one-way shape, and is not on its way up through it.
local function cameFromAbove(contact, upward, shelf, other)
  local x, y = contact:getPositions()
  if upward < 0.5 or not x then
    return false
  end
  local _, shelfSpeed = shelf:getBody():getLinearVelocityFromWorldPoint(x, y)
  local _, otherSpeed = other:getBody():getLinearVelocityFromWorldPoint(x, y)
  local reach = units.length(0.08) + math.max(otherSpeed - shelfSpeed, 0) * units.tick
  return not shelf:testPoint(x, y - reach / 2) and otherSpeed - shelfSpeed > -units.length(1)
end

local function preSolve(game, a, b, contact)
  local hero = game.hero and game.hero.body
  local _, normalY = contact:getNormal()
  local belt = 0
  for side, fixture in ipairs({a, b}) do
    local shape, other = fixture:getUserData(), side == 1 and b or a
    local upward = side == 1 and -normalY or normalY
    if shape and shape.pieces then
      belt = belt + shape.conveyor
      if shape["one-way"] and (other:getBody() == hero or not cameFromAbove(contact, upward, fixture, other)) then
        contact:setEnabled(false)
      elseif shape.springboard > 0 and upward > 0.6 and other:getBody():getType() == "dynamic" then
        game.thrown[other:getBody()] = shape.springboard
      end
    end
  end
  contact:setTangentSpeed(-belt)
end

function bodies.build(game)
  game.pushed, game.thrown, game.crumbling = {}, {}, {}
  for _, data in ipairs(game.level.bodies) do
    build(game, data)
  end
  game.world:setCallbacks(nil, nil, function(a, b, contact) preSolve(game, a, b, contact) end)
end

-- The upward speed, in pixels, that carries a body to that height in metres.
function bodies.launchSpeed(game, height)
  return units.length(math.sqrt(2 * math.max(-game.level.settings["gravity-y"], 0.1) * height))
end

function bodies.push(game)
  for _, thing in ipairs(game.pushed) do
    thing.body:applyForce(units.vector(thing.data["force-x"], thing.data["force-y"]))
    thing.body:applyTorque(-units.moment(thing.data.torque))
  end
end

function bodies.treadOn(game, thing)
  if thing.data.crumble > 0 then
    game.crumbling[thing] = game.crumbling[thing] or game.ticks
  end
end

function bodies.afterStep(game)
  for body, height in pairs(game.thrown) do
    body:setLinearVelocity(body:getLinearVelocity(), -bodies.launchSpeed(game, height))
    game.thrown[body] = nil
  end
  for thing, since in pairs(game.crumbling) do
    local past = (game.ticks - since) * units.tick - thing.data.crumble
    local back = thing.data.regrow > 0 and past > thing.data.regrow
    thing.gone = past > 0 and not back
    thing.body:setActive(not thing.gone)
    game.crumbling[thing] = not back and since or nil
  end
end

return bodies
