-- Makes the physics of LÖVE 11 look like that of LÖVE 12, as its source has it. What 12 has removed or deprecated is
-- gone, shapes are made on their bodies, chains have one side, and a distance joint is rigid at its first length.
local physics, types = love.physics, debug.getregistry()
local newFixture, getShape, setCallbacks = physics.newFixture, types.Fixture.getShape, types.World.setCallbacks

function love.getVersion()
  return 12, 0, 0
end

for _, kind in ipairs({"Circle", "Rectangle", "Polygon", "Edge", "Chain"}) do
  local newShape = physics["new" .. kind .. "Shape"]
  physics["new" .. kind .. "Shape"] = function(body, ...)
    assert(body:typeOf("Body"))
    return newFixture(body, newShape(...), 0)
  end
end
physics.newFixture, types.Fixture.getShape = nil, nil
function types.Fixture:getPoints()
  return getShape(self):getPoints()
end

types.Body.getShapes, types.Body.getFixtures = types.Body.getFixtures, nil
types.Contact.getShapes, types.Contact.getFixtures = types.Contact.getFixtures, nil
types.World.queryShapesInArea, types.World.queryBoundingBox = types.World.queryBoundingBox, nil

local function isBehindChain(fixture, child, normalX, normalY)
  if fixture:getType() ~= "chain" then
    return false
  end
  local x1, y1, x2, y2 = fixture:getBody():getWorldPoints(getShape(fixture):getChildEdge(child):getPoints())
  return (y2 - y1) * normalX + (x1 - x2) * normalY < 0
end

function types.World:setCallbacks(beginContact, endContact, preSolve)
  setCallbacks(self, beginContact, endContact, function(a, b, contact)
    preSolve(a, b, contact)
    if isBehindChain(a, contact:getChildren(), contact:getNormal()) then
      contact:setEnabled(false)
    end
  end)
end

local function computeWith(measure)
  return function(frequency, ratio, a, b)
    local first, second = measure(a), measure(b)
    local mass = first > 0 and second > 0 and first * second / (first + second) or first + second
    local omega = 2 * math.pi * frequency
    return mass * omega ^ 2, 2 * mass * ratio * omega
  end
end
physics.computeLinearStiffness = computeWith(types.Body.getMass)
physics.computeAngularStiffness = computeWith(function(body) return body:getInertia() / physics.getMeter() ^ 2 end)

local function takeStiffness(joint, compute, frequencyName, ratioName)
  local setFrequency, setRatio, hertz = joint[frequencyName], joint[ratioName], 0
  joint[frequencyName], joint[ratioName] = nil, nil
  function joint:setStiffness(stiffness)
    hertz = stiffness > 0 and math.sqrt(stiffness / compute(1, 0, self:getBodies())) or 0
    setFrequency(self, hertz)
  end
  function joint:setDamping(damping)
    setRatio(self, damping > 0 and damping / select(2, compute(hertz, 1, self:getBodies())) or 0)
  end
end
takeStiffness(types.WeldJoint, physics.computeAngularStiffness, "setFrequency", "setDampingRatio")
takeStiffness(types.WheelJoint, physics.computeLinearStiffness, "setSpringFrequency", "setSpringDampingRatio")

local distance = types.DistanceJoint or types.Joint -- LÖVE 11.4 files it under its base type.
distance.setFrequency, distance.setDampingRatio = nil, nil
for _, name in ipairs({"setLength", "setStiffness", "setDamping"}) do
  distance[name] = function() end
end
