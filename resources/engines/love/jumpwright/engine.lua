-- What differs between LÖVE 11, with Box2D 2.3, and LÖVE 12, with Box2D 2.4.
local physics = love.physics
local engine = {isTwelve = love.getVersion() >= 12}

-- Gives the body a weightless shape: "Circle", "Rectangle", "Polygon", "Edge" or "Chain". What comes back is a Fixture
-- in LÖVE 11, and a Shape with a fixture's methods in LÖVE 12.
function engine.attach(body, kind, ...)
  local newShape = physics["new" .. kind .. "Shape"]
  if not engine.isTwelve then
    return physics.newFixture(body, newShape(...), 0)
  end
  local fixture = newShape(body, ...)
  fixture:setDensity(0)
  return fixture
end

function engine.cornersOf(fixture)
  return (engine.isTwelve and fixture or fixture:getShape()):getPoints()
end

function engine.fixturesOf(contact)
  return (contact.getShapes or contact.getFixtures)(contact)
end

function engine.fixturesOn(body)
  return (body.getShapes or body.getFixtures)(body)
end

function engine.query(world, ...)
  return (world.queryShapesInArea or world.queryBoundingBox)(world, ...)
end

-- Of a weld or wheel joint, and in LÖVE 11 of a distance joint too.
function engine.setSpring(joint, frequency, dampingRatio)
  local isWheel = joint:getType() == "wheel"
  if engine.isTwelve then
    local compute = isWheel and physics.computeLinearStiffness or physics.computeAngularStiffness
    local stiffness, damping = compute(frequency, dampingRatio, joint:getBodies())
    joint:setStiffness(stiffness)
    joint:setDamping(damping)
  elseif isWheel then
    joint:setSpringFrequency(frequency)
    joint:setSpringDampingRatio(dampingRatio)
  else
    joint:setFrequency(frequency)
    joint:setDampingRatio(dampingRatio)
  end
end

return engine
