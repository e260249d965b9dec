-- Finds the safe place that is nearest to a checkpoint: where the hero fits, and falls onto ground unharmed.
local engine = require("jumpwright.engine")
local movers = require("jumpwright.movers")
local units = require("jumpwright.units")

local respawn = {}
local length = units.length
local radius, spacing, margin = 12, 0.1, 0.1

local function stopsHero(fixture)
  local shape = fixture:getUserData()
  local _, mask = fixture:getFilterData()
  return shape and shape.pieces and not shape.sensor and mask % 2 == 1
end

local function kills(fixture)
  local thing = fixture:getUserData()
  return thing and (thing.kind == "hazard" or thing.kind == "enemy") and not thing.gone
end

local function isWall(fixture)
  return stopsHero(fixture) and not fixture:getUserData()["one-way"]
end

-- Puts the hero there, and says whether that probe of its meets a fixture of that sort.
local function meets(game, x, y, probe, isOfSort)
  game.hero.body:setPosition(x, y)
  local left, top, right, bottom = probe:getBoundingBox()
  local met = false
  engine.query(game.world, left, top, right, bottom, function(other)
    met = met or isOfSort(other) and love.physics.getDistance(probe, other) <= 0
    return not met
  end)
  return met
end

local function isFree(game, x, y, aside)
  local self = game.hero
  return not (meets(game, x, y, self.room, isWall) or meets(game, x - aside, y, self.outline, kills) or
              meets(game, x + aside, y, self.outline, kills))
end

-- The heights at which the hero's centre could stand in a column, from the top down to the first below `y`.
local function floorsAt(game, x, y)
  local self, floors = game.hero, {}
  local half, top = length(self.data.height) / 2, y - length(radius)
  game.world:rayCast(x, top, x, math.max(self.deathY + half, top + 1), function(fixture, _, hitY, normalX, normalY)
    if stopsHero(fixture) and normalY < -0.6 then
      local lift = math.abs(normalX / normalY) * length(self.data.width) / 2
      table.insert(floors, {y = hitY - half - lift, body = fixture:getBody()})
    end
    return 1
  end)
  table.sort(floors, function(a, b) return a.y < b.y end)
  while #floors > 1 and floors[#floors - 1].y >= y - half do
    table.remove(floors)
  end
  return floors
end

-- The boxes that enemies, platforms and the hazards on them are about to sweep.
local function routes(game)
  local boxes = {}
  for _, thing in ipairs(game.movers) do
    for _, fixture in ipairs(thing.running and not thing.gone and engine.fixturesOn(thing.body) or {}) do
      if kills(fixture) or isWall(fixture) then
        local left, top, right, bottom = fixture:getBoundingBox()
        local back, up, on, down = movers.reachOf(thing)
        if on - back + down - up > length(0.01) then
          table.insert(boxes, {left + back, top + up, right + on, bottom + down, body = thing.body})
        end
      end
    end
  end
  return boxes
end

local function isShortLived(self, boxes, x, floor)
  local halfWidth, halfHeight = length(self.data.width) / 2, length(self.data.height) / 2
  for _, box in ipairs(boxes) do
    if box.body ~= floor.body and box[1] < x + halfWidth and box[3] > x - halfWidth and
       box[2] < floor.y + halfHeight - self.step and box[4] > floor.y - halfHeight then
      return true
    end
  end
  local ground = floor.body:getUserData()
  return ground and (ground.data.crumble or 0) > 0
end

local function isBehindWall(game, fromX, fromY, x, y)
  local behind = false
  if math.abs(x - fromX) + math.abs(y - fromY) > length(0.01) then
    game.world:rayCast(fromX, fromY, x, y, function(fixture)
      behind = behind or isWall(fixture) and fixture:getBody():getType() ~= "dynamic"
      return 1
    end)
  end
  return behind
end

-- For the hero's centre; nothing if no place within 12 m is safe. It leaves the hero's body anywhere.
function respawn.nearestSafePlace(game, wantedX, wantedY)
  local self, boxes = game.hero, routes(game)
  local side = self.body:getX() < wantedX and -1 or 1
  local best, bestX, bestY = math.huge, nil, nil
  if select(2, game.world:getGravity()) <= 0 and isFree(game, wantedX, wantedY, 0) then
    return wantedX, wantedY
  end
  local function try(x, floor, aside)
    local y = floor.y
    if not isFree(game, x, y, aside) then
      return
    end
    local stride = length(self.data.height)
    while y > wantedY and isFree(game, x, math.max(y - stride, wantedY), aside) do
      y = math.max(y - stride, wantedY)
    end
    local cost = math.sqrt((x - wantedX) ^ 2 + (y - wantedY) ^ 2) +
      (isShortLived(self, boxes, x, floor) and length(radius) or 0) +
      (isBehindWall(game, wantedX, wantedY, x, y) and 2 * length(radius) or 0)
    if cost < best - length(0.001) then
      best, bestX, bestY = cost, x, y
    end
  end
  for column = 0, 2 * radius / spacing do
    local offset = length(spacing) * math.ceil(column / 2)
    if offset >= best then
      break
    end
    local x = wantedX + (column % 2 == 1 and side or -side) * offset
    for _, floor in ipairs(floorsAt(game, x, wantedY)) do
      try(x, floor, column == 0 and 0 or length(margin))
    end
  end
  return bestX, bestY
end

return respawn
