-- Platforms and enemies. Where one is follows from its clock, so it never drifts.
local units = require("jumpwright.units")

local movers = {}

local function offsetAt(timeline, seconds)
  local keys = timeline.keys
  local period = keys[#keys][1]
  local time = timeline.start + seconds
  time = timeline.loops and time % period or math.max(0, math.min(time, period))
  local low, high = 1, #keys
  while high - low > 1 do
    local middle = math.floor((low + high) / 2)
    if keys[middle][1] <= time then
      low = middle
    else
      high = middle
    end
  end
  local from, to = keys[low], keys[high]
  local share = (time - from[1]) / (to[1] - from[1])
  return from[2] + (to[2] - from[2]) * share, from[3] + (to[3] - from[3]) * share
end

local function poseOf(thing)
  local data, age = thing.data, thing.age
  local x, y = data.x + (data["velocity-x"] or 0) * age, data.y + (data["velocity-y"] or 0) * age
  if data.timeline then
    local dx, dy = offsetAt(data.timeline, thing.clock)
    x, y = x + dx, y + dy
  end
  x, y = units.vector(x, y)
  return x, y, units.angle((data.angle or 0) + (data.spin or 0) * age)
end

-- The thing has a kinematic body. Set its `running` and `backwards` to steer it.
function movers.add(game, thing)
  thing.clock, thing.age, thing.running, thing.backwards = 0, 0, not thing.data.paused, false
  thing.body:setTransform(poseOf(thing))
  table.insert(game.movers, thing)
end

-- How far to the left, up, right and down its path will still take it.
function movers.reachOf(thing)
  local timeline = thing.data.timeline
  local left, top, right, bottom = 0, 0, 0, 0
  for _, key in ipairs(timeline and timeline.keys or {}) do
    if timeline.loops or (key[1] > timeline.start + thing.clock) ~= thing.backwards then
      local nowX, nowY = offsetAt(timeline, thing.clock)
      local x, y = units.vector(key[2] - nowX, key[3] - nowY)
      left, top, right, bottom = math.min(left, x), math.min(top, y), math.max(right, x), math.max(bottom, y)
    end
  end
  return left, top, right, bottom
end

function movers.drive(game)
  for _, thing in ipairs(game.movers) do
    local timeline, body = thing.data.timeline, thing.body
    if thing.running then
      local step = thing.backwards and -units.tick or units.tick
      thing.age, thing.clock = thing.age + step, thing.clock + step
      if timeline and not timeline.loops then
        thing.clock = math.max(-timeline.start, math.min(thing.clock, timeline.keys[#timeline.keys][1] - timeline.start))
      end
    end
    local x, y, angle = poseOf(thing)
    body:setLinearVelocity((x - body:getX()) / units.tick, (y - body:getY()) / units.tick)
    body:setAngularVelocity((angle - body:getAngle()) / units.tick)
  end
end

return movers
