-- Joints, their motors and their breaking.
local units = require("jumpwright.units")

local joints = {}
local physics = love.physics
local make = {}

local function axisOf(data, a)
  local angle = a:getAngle() + units.angle(data.axis)
  return math.cos(angle), math.sin(angle)
end

function make.revolute(data, a, b, x1, y1, x2, y2)
  local joint = physics.newRevoluteJoint(a, b, x1, y1, x2, y2, data.collide, units.angle(data["reference-angle"]))
  if data.limit then
    joint:setLimits(units.angle(data.upper), units.angle(data.lower))
  end
  joint:setLimitsEnabled(data.limit)
  joint:setMaxMotorTorque(units.moment(data["max-torque"]))
  return joint
end

function make.prismatic(data, a, b, x1, y1, x2, y2)
  local axisX, axisY = axisOf(data, a)
  local joint =
    physics.newPrismaticJoint(a, b, x1, y1, x2, y2, axisX, axisY, data.collide, units.angle(data["reference-angle"]))
  if data.limit then
    joint:setLimits(units.length(data.lower), units.length(data.upper))
  end
  joint:setLimitsEnabled(data.limit)
  joint:setMaxMotorForce(units.length(data["max-force"]))
  return joint
end

function make.distance(data, a, b, x1, y1, x2, y2)
  local joint = physics.newDistanceJoint(a, b, x1, y1, x2, y2, data.collide)
  joint:setLength(units.length(data.length))
  joint:setFrequency(data.frequency)
  joint:setDampingRatio(data["damping-ratio"])
  return joint
end

function make.rope(data, a, b, x1, y1, x2, y2)
  return physics.newRopeJoint(a, b, x1, y1, x2, y2, units.length(data.length), data.collide)
end

-- LÖVE takes a pulley's length from where its bodies are, so they are put at that length while it is made.
function make.pulley(data, a, b, x1, y1, x2, y2)
  local function hang(body, x, y, wheelX, wheelY, length)
    local homeX, homeY = body:getPosition()
    local stretch = units.length(length) / math.max(math.sqrt((x - wheelX) ^ 2 + (y - wheelY) ^ 2), 1e-9) - 1
    local dx, dy = (x - wheelX) * stretch, (y - wheelY) * stretch
    body:setPosition(homeX + dx, homeY + dy)
    return x + dx, y + dy, function() body:setPosition(homeX, homeY) end
  end
  local wheelX1, wheelY1 = units.vector(data["pulley-ax"], data["pulley-ay"])
  local wheelX2, wheelY2 = units.vector(data["pulley-bx"], data["pulley-by"])
  local hungX1, hungY1, putBackA = hang(a, x1, y1, wheelX1, wheelY1, data["length-a"])
  local hungX2, hungY2, putBackB = hang(b, x2, y2, wheelX2, wheelY2, data["length-b"])
  local joint = physics.newPulleyJoint(a, b, wheelX1, wheelY1, wheelX2, wheelY2, hungX1, hungY1, hungX2, hungY2,
                                       data.ratio, data.collide)
  putBackA()
  putBackB()
  return joint
end

function make.weld(data, a, b, x1, y1, x2, y2)
  local joint = physics.newWeldJoint(a, b, x1, y1, x2, y2, data.collide, units.angle(data["reference-angle"]))
  joint:setFrequency(data.frequency)
  joint:setDampingRatio(data["damping-ratio"])
  return joint
end

function make.wheel(data, a, b, x1, y1, x2, y2)
  local axisX, axisY = axisOf(data, a)
  local joint = physics.newWheelJoint(a, b, x1, y1, x2, y2, axisX, axisY, data.collide)
  joint:setSpringFrequency(data.frequency)
  joint:setSpringDampingRatio(data["damping-ratio"])
  joint:setMaxMotorTorque(units.moment(data["max-torque"]))
  return joint
end

function make.motor(data, a, b)
  local joint = physics.newMotorJoint(a, b, data.correction, data.collide)
  joint:setLinearOffset(units.vector(data.ax, data.ay))
  joint:setAngularOffset(units.angle(data["reference-angle"]))
  joint:setMaxForce(units.length(data["max-force"]))
  joint:setMaxTorque(units.moment(data["max-torque"]))
  return joint
end

function make.friction(data, a, b, x1, y1, x2, y2)
  local joint = physics.newFrictionJoint(a, b, x1, y1, x2, y2, data.collide)
  joint:setMaxForce(units.length(data["max-force"]))
  joint:setMaxTorque(units.moment(data["max-torque"]))
  return joint
end

local function makeGear(game, thing)
  local data = thing.data
  local first, second = game.things[data.joint1], game.things[data.joint2]
  table.insert(first.gears, thing)
  table.insert(second.gears, thing)
  -- With y down, turning changes its sign and sliding does not.
  local ratio = first.data.type == second.data.type and data.ratio or -data.ratio
  return physics.newGearJoint(first.joint, second.joint, ratio, data.collide)
end

function joints.build(game)
  local ground = physics.newBody(game.world, 0, 0, "static")
  local function bodyOf(id)
    return id == "" and ground or game.things[id].body
  end
  game.joints = {}
  for i, data in ipairs(game.level.joints) do
    local thing = game:add(data)
    thing.gears, thing.motorOn = {}, data.motor
    if data.type == "gear" then
      thing.joint = makeGear(game, thing)
    else
      local a, b = bodyOf(data.a), bodyOf(data.b)
      local x1, y1 = a:getWorldPoint(units.vector(data.ax, data.ay))
      local x2, y2 = b:getWorldPoint(units.vector(data.bx, data.by))
      thing.joint = make[data.type](data, a, b, x1, y1, x2, y2)
    end
    thing.joint:setUserData(thing)
    game.joints[i] = thing
  end
end

local function directionOf(button, buttons)
  if button == "left-right" then
    return (buttons.right and 1 or 0) - (buttons.left and 1 or 0)
  end
  return (button == "none" or buttons[button]) and 1 or 0
end

function joints.drive(game, buttons)
  for _, thing in ipairs(game.joints) do
    local data = thing.data
    local direction = data["motor-speed"] and (thing.motorOn and directionOf(data.button, buttons) or 0)
    if not thing.gone and direction and direction ~= (thing.direction or 0) then
      local convert = data.type == "prismatic" and units.length or units.angle
      thing.direction = direction
      thing.joint:setMotorEnabled(direction ~= 0)
      thing.joint:setMotorSpeed(convert(data["motor-speed"] * direction))
    end
  end
end

function joints.snap(thing)
  if not thing.gone then
    for _, gear in ipairs(thing.gears) do
      joints.snap(gear)
    end
    thing.gone = true
    thing.joint:destroy()
  end
end

function joints.breakOverloaded(game)
  for _, thing in ipairs(game.joints) do
    local force, torque = thing.data["break-force"], thing.data["break-torque"]
    if not thing.gone and (force > 0 or torque > 0) then
      local x, y = thing.joint:getReactionForce(1 / units.tick)
      if force > 0 and math.sqrt(x * x + y * y) > units.length(force)
        or torque > 0 and math.abs(thing.joint:getReactionTorque(1 / units.tick)) > units.moment(torque) then
        joints.snap(thing)
      end
    end
  end
end

return joints
