-- Springs between two anchors, for LÖVE 12. Its distance joint is always rigid: Box2D 2.4 holds one between a least
-- and a greatest length, which LÖVE sets to the same value and does not let a game change.
local units = require("jumpwright.units")

local springs = {}

local function inverse(value)
  return value > 0 and 1 / value or 0
end

-- How fast the anchor will move along the direction after this tick's gravity, how readily an impulse there changes
-- that, and the body's inverse mass.
local function sideOf(body, x, y, alongX, alongY)
  local vx, vy = body:getLinearVelocityFromWorldPoint(x, y)
  if body:getType() ~= "dynamic" then
    return vx * alongX + vy * alongY, 0, 0
  end
  local gravityX, gravityY = body:getWorld():getGravity()
  local fall, mass = body:getGravityScale() * units.tick, body:getMass()
  local centreX, centreY = body:getWorldCenter()
  local offsetX, offsetY = body:getLocalCenter()
  local lever = (x - centreX) * alongY - (y - centreY) * alongX
  local inertia = body:isFixedRotation() and 0 or body:getInertia() - mass * (offsetX ^ 2 + offsetY ^ 2)
  return (vx + gravityX * fall) * alongX + (vy + gravityY * fall) * alongY,
         1 / mass + lever ^ 2 * inverse(inertia), 1 / mass
end

-- Corrects this tick's pull, going by where the spring will be after it, so that no stiffness shakes it apart.
local function tighten(thing)
  local data, tick = thing.data, units.tick
  local a, b = thing.joint:getBodies()
  local x1, y1, x2, y2 = thing.joint:getAnchors()
  local length = math.sqrt((x2 - x1) ^ 2 + (y2 - y1) ^ 2)
  if length == 0 or not (a:isActive() and b:isActive()) then
    return
  end
  local alongX, alongY = (x2 - x1) / length, (y2 - y1) / length
  local speedA, giveA, lightnessA = sideOf(a, x1, y1, alongX, alongY)
  local speedB, giveB, lightnessB = sideOf(b, x2, y2, alongX, alongY)
  if not (lightnessA > 0 and a:isAwake() or lightnessB > 0 and b:isAwake()) then
    return
  end
  local mass, omega = 1 / (lightnessA + lightnessB), 2 * math.pi * data.frequency
  local stiffness = mass * omega ^ 2
  local resistance = 2 * mass * data["damping-ratio"] * omega + stiffness * tick
  local more = (stiffness * (length - units.length(data.length)) + resistance * (speedB - speedA) - thing.pull)
    / (1 + resistance * tick * (giveA + giveB))
  local x, y = alongX * more * tick, alongY * more * tick
  thing.pull = thing.pull + more
  a:applyLinearImpulse(x, y, x1, y1)
  b:applyLinearImpulse(-x, -y, x2, y2)
end

-- Each thing's joint only holds the anchors, and its `pull` becomes the force. Springs that share a body settle on
-- their pulls over several rounds.
function springs.pull(things, rounds)
  for round = 1, rounds do
    for _, thing in ipairs(things) do
      thing.pull = round > 1 and thing.pull or 0
      if not thing.gone then
        tighten(thing)
      end
    end
  end
end

return springs
