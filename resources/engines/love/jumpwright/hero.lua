-- A simple hero. Its solid box ends a step above its feet, and rays keep it on the ground, so seams never catch it.
local bodies = require("jumpwright.bodies")
local engine = require("jumpwright.engine")
local respawn = require("jumpwright.respawn")
local units = require("jumpwright.units")

local hero = {}
local length, tick = units.length, units.tick

local function lowestPoint(level)
  local lowest = level.players[1].y
  for _, body in ipairs(level.bodies) do
    lowest = math.min(lowest, body.y)
    for _, shape in ipairs(body.shapes) do
      for _, piece in ipairs(shape.pieces) do
        for _, point in ipairs(piece) do
          lowest = math.min(lowest, body.y + point[2])
        end
      end
    end
  end
  return lowest
end

local function addProbe(body, y, width, height)
  local fixture = engine.attach(body, "Rectangle", 0, y, width, height)
  fixture:setSensor(true)
  fixture:setFilterData(0, 0, 0)
  return fixture
end

function hero.build(game)
  local data = game.level.players[1]
  if not data then
    return
  end
  local self = game:add(data)
  local width, height = length(data.width), length(data.height)
  local x, y = units.vector(data.x, data.y)
  self.step = height / 6
  self.body = love.physics.newBody(game.world, x, y, "dynamic")
  self.body:setFixedRotation(true)
  self.body:setSleepingAllowed(false)
  engine.attach(self.body, "Rectangle", 0, -self.step / 2, width, height - self.step):setFriction(0)
  local skin = 0.2 * math.min(width, height)
  self.outline = addProbe(self.body, 0, width, height)
  self.core = addProbe(self.body, -self.step / 2, width - 2 * skin, height - self.step - 2 * skin)
  self.room = addProbe(self.body, -self.step / 2, width - length(0.04), height - self.step - length(0.04))
  self.body:setMass(data.mass)
  self.state, self.facing = "idle", data["faces-left"] and -1 or 1
  self.coyote, self.buffer, self.sustain, self.airJumps, self.carry = 0, 0, 0, 0, 0
  self.deathY = -length(game.level.settings.bottom or lowestPoint(game.level) - 10)
  game.hero = self
end

function hero.die(game)
  local self = game.hero
  if not game.won then
    local zone, x, y = self.checkpoint, nil, nil
    local startX, startY = units.vector(self.data.x, self.data.y)
    if zone then
      x, y = zone.carrier.body:getWorldPoint(units.within(zone.carrier.data, zone.data.x, zone.data.y))
      x, y = respawn.nearestSafePlace(game, x, y)
    end
    if not x then
      x, y = respawn.nearestSafePlace(game, startX, startY)
    end
    self.body:setPosition(x or startX, y or startY)
    self.body:setLinearVelocity(0, 0)
    self.carry, game.deaths = 0, game.deaths + 1
  end
end

-- Whether it comes down on that body; it then bounces off.
function hero.stomps(game, body)
  local self = game.hero
  local vx, vy = self.body:getLinearVelocity()
  if vy <= 0 or self.body:getY() > body:getY() - length(self.data.height) / 4 then
    return false
  end
  self.body:setLinearVelocity(vx, -bodies.launchSpeed(game, self.data["tap-height"]))
  return true
end

-- The highest thing to stand on under its feet, which it is not leaving upwards.
local function findGround(game, self, dropping)
  local x, y = self.body:getPosition()
  local _, vy = self.body:getLinearVelocity()
  local feet, best = y + length(self.data.height) / 2, nil
  local reach = math.max(vy, 0) * tick + (self.ground and self.step or 0) + length(0.01)
  for side = -0.48, 0.48, 0.48 do
    local rayX = x + side * length(self.data.width)
    game.world:rayCast(rayX, y, rayX, feet + reach, function(fixture, hitX, hitY, _, normalY)
      local shape = fixture:getUserData()
      local _, mask = fixture:getFilterData()
      if shape and shape.pieces and not shape.sensor and mask % 2 == 1 and normalY < -0.6 then
        local groundX, groundY = fixture:getBody():getLinearVelocityFromWorldPoint(hitX, hitY)
        local passes = shape["one-way"] and (dropping or hitY < feet - self.step)
        if not passes and (self.ground or vy >= math.min(groundY, 0) - length(0.5)) and (not best or hitY < best.y) then
          best = {x = hitX, y = hitY, vx = groundX, vy = groundY, gap = hitY - feet, shape = shape,
                  body = fixture:getBody()}
        end
      end
      return 1
    end)
  end
  return best
end

local function run(self, ground, heading, vx)
  local data = self.data
  local share = ground and ground.shape.grip or data["air-control"]
  local own = vx - self.carry
  local change = length(heading ~= 0 and data.acceleration or data.braking) * share * tick
  own = own + math.max(-change, math.min(heading * length(data["run-speed"]) - own, change))
  if heading == 0 then
    own = own * (1 - data.drag)
  end
  if ground then
    self.carry = ground.vx + length(ground.shape.conveyor)
  end
  return own + self.carry
end

local function jump(game, self, held, vy)
  local data = self.data
  local fixed = length(data["jump-speed"])
  if self.buffer > 0 and (self.coyote > 0 or self.airJumps < data["air-jumps"]) then
    self.airJumps = self.airJumps + (self.coyote > 0 and 0 or 1)
    self.buffer, self.coyote, self.ground, self.climbing = 0, 0, nil, false
    self.sustain, self.cuttable = data["jump-sustain"], fixed == 0
    -- Box2D takes a whole tick of gravity off before it moves anything, where half would be exact.
    local lead = select(2, game.world:getGravity()) * tick / 2
    return -(fixed > 0 and fixed or bodies.launchSpeed(game, data["jump-height"]) + lead)
  elseif held and fixed > 0 and self.sustain > 0 then
    return -fixed
  elseif not held then
    self.sustain = 0
    if self.cuttable and vy < 0 then
      vy = vy * math.sqrt(math.min(data["tap-height"] / math.max(data["jump-height"], 1e-6), 1))
    end
    self.cuttable = false
  end
  return vy
end

local function stand(game, self, ground)
  self.coyote, self.airJumps, self.cuttable = self.data["coyote-time"] + tick, 0, false
  bodies.treadOn(game, ground.body:getUserData())
  ground.body:applyForce(0, self.data.mass * select(2, game.world:getGravity()), ground.x, ground.y)
  if ground.shape.springboard > 0 then
    self.ground, self.coyote = nil, 0
    return -bodies.launchSpeed(game, ground.shape.springboard)
  end
  return ground.vy + ground.gap / tick / 2
end

-- Whether something has pressed deep into it while a platform pushes it.
local function isCrushed(self)
  local deep, pushed = false, false
  for _, contact in ipairs(self.body:getContacts()) do
    local a, b = engine.fixturesOf(contact)
    local other = a:getBody() == self.body and b or a
    local shape = other:getUserData()
    if contact:isTouching() and shape and shape.pieces and not shape.sensor and not shape["one-way"] then
      pushed = pushed or other:getBody():getType() == "kinematic"
      deep = deep or shape.type ~= "chain" and love.physics.getDistance(self.core, other) <= 0
    end
  end
  return deep and pushed
end

function hero.steer(game, buttons)
  local self = game.hero
  if not self then
    return
  end
  if self.body:getY() > self.deathY or isCrushed(self) then
    hero.die(game)
  end
  local data, settings = self.data, game.level.settings
  local heading = (buttons.right and 1 or 0) - (buttons.left and 1 or 0)
  local vx, vy = self.body:getLinearVelocity()
  local ground = findGround(game, self, buttons.down)
  self.ground = ground
  self.coyote, self.buffer, self.sustain = self.coyote - tick, self.buffer - tick, self.sustain - tick
  if buttons.jump and not self.jumpHeld then
    self.buffer = data["jump-buffer"] + tick
  end
  self.jumpHeld = buttons.jump
  self.climbing = self.atLadder and (self.climbing or buttons.up or buttons.down) and not (ground and not buttons.up)

  vx = run(self, ground, heading, vx)
  if self.climbing then
    self.ground, self.coyote = nil, tick
    vy = ((buttons.down and 1 or 0) - (buttons.up and 1 or 0)) * length(data["climb-speed"])
  elseif ground then
    vy = stand(game, self, ground)
  end
  vy = math.min(jump(game, self, buttons.jump, vy), length(data["max-fall-speed"]))

  local x, half = self.body:getX(), length(data.width) / 2
  vx = math.max(vx, (length(settings.left or -math.huge) + half - x) / tick)
  vx = math.min(vx, (length(settings.right or math.huge) - half - x) / tick)
  vy = math.max(vy, (length(data.height / 2 - (settings.top or math.huge)) - self.body:getY()) / tick)
  self.body:setLinearVelocity(vx, vy)
  self.body:setGravityScale((self.ground or self.climbing) and 0 or vy > 0 and data["fall-gravity"] or 1)
  self.facing = heading ~= 0 and heading or self.facing
  self.state = self.ground and (heading ~= 0 and "walk" or "idle") or vy < 0 and "jump" or "fall"
end

return hero
