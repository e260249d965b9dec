-- From the level's metres and degrees with y up, to LÖVE's pixels and radians with y down.
local units = {tick = 1 / 60, scale = 1}

function units.setScale(pixelsPerMetre)
  units.scale = pixelsPerMetre
  love.physics.setMeter(pixelsPerMetre)
end

-- Also for speeds and forces.
function units.length(metres)
  return metres * units.scale
end

function units.vector(x, y)
  return x * units.scale, -y * units.scale
end

function units.angle(degrees)
  return -math.rad(degrees)
end

-- For torques and inertias.
function units.moment(value)
  return value * units.scale * units.scale
end

-- {x1, y1, x2, y2, ...} from {{x1, y1}, {x2, y2}, ...}.
function units.points(points)
  local flat = {}
  for i, point in ipairs(points) do
    flat[2 * i - 1], flat[2 * i] = units.vector(point[1], point[2])
  end
  return flat
end

-- A point of the level as placed, in the frame of another object as placed.
function units.within(carrier, x, y)
  local dx, dy, turn = x - carrier.x, y - carrier.y, -math.rad(carrier.angle or 0)
  return units.vector(dx * math.cos(turn) - dy * math.sin(turn), dx * math.sin(turn) + dy * math.cos(turn))
end

-- {r, g, b, a} from "#rrggbb" or "#rrggbbaa".
function units.colour(text)
  local colour = {}
  for i = 1, 4 do
    colour[i] = (tonumber(text:sub(2 * i, 2 * i + 1), 16) or 255) / 255
  end
  return colour
end

return units
