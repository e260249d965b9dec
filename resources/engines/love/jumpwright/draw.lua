-- Draws the level's pictures, and plain shapes for whatever has none.
local engine = require("jumpwright.engine")
local units = require("jumpwright.units")

local draw = {}
local graphics = love.graphics
local skies = {day = "#9fd3f0", dusk = "#e8a27c", night = "#1d2545", cave = "#2a2433"}
local zoneColours = {
  goal = "#58c470c0", hazard = "#e0483cd0", checkpoint = "#f2c94c70", pickup = "#ffd23f", plate = "#d9534f",
  ladder = "#8a5a2b90", wind = "#ffffff28", enemy = "#b0407a",
}

local function enter(body)
  graphics.translate(body:getPosition())
  graphics.rotate(body:getAngle())
end

local function drawBody(game, thing)
  local fill = units.colour(thing.data.fill)
  enter(thing.body)
  for _, shape in ipairs(thing.data.shapes) do
    graphics.setColor(fill[1], fill[2], fill[3], fill[4] * (shape.sensor and 0.3 or 1))
    local x, y = units.vector(shape.x, shape.y)
    for _, piece in ipairs(shape.pieces) do
      local points = units.points(piece)
      if shape.type ~= "chain" then
        graphics.polygon("fill", points)
      elseif shape.loop and #piece > 2 then
        graphics.polygon("line", points)
      else
        graphics.line(points)
      end
    end
    if shape.type == "circle" then
      graphics.circle("fill", x, y, units.length(shape.radius), 48)
    end
    graphics.setColor(0, 0, 0, 0.3)
    if shape.type == "circle" then
      graphics.line(x, y, x + units.length(shape.radius), y)
    elseif shape.type == "rect" and thing.data.type ~= "static" then
      graphics.polygon("line", units.points(shape.pieces[1]))
    end
  end
end

local function drawSensor(game, thing)
  enter(thing.fixture:getBody())
  graphics.setColor(units.colour(zoneColours[thing.kind]))
  graphics.polygon("fill", engine.cornersOf(thing.fixture))
end

local function drawJoint(game, thing)
  local x1, y1, x2, y2 = thing.joint:getAnchors()
  graphics.setColor(0.25, 0.25, 0.3)
  if thing.data.type == "pulley" then
    local wheelX1, wheelY1, wheelX2, wheelY2 = thing.joint:getGroundAnchors()
    graphics.line(x1, y1, wheelX1, wheelY1, wheelX2, wheelY2, x2, y2)
  elseif thing.data.type == "distance" or thing.data.type == "rope" then
    graphics.line(x1, y1, x2, y2)
  elseif thing.data.type == "revolute" then
    graphics.circle("fill", x2, y2, units.length(0.06))
  end
end

local function drawHero(game, thing)
  local width, height = units.length(thing.data.width), units.length(thing.data.height)
  enter(thing.body)
  graphics.scale(thing.facing, 1)
  graphics.setColor(0.96, 0.45, 0.25)
  graphics.rectangle("fill", -width / 2, -height / 2, width, height, width / 4)
  graphics.setColor(1, 1, 1)
  graphics.circle("fill", width / 5, -height / 6, width / 7)
end

local function drawNote(game, thing)
  local data, font = thing.data, graphics.getFont()
  local width, height = units.length(data.width), units.length(data.height)
  local scale = units.length(0.3) / font:getHeight()
  local _, lines = font:getWrap(data.text, width / scale)
  graphics.translate(units.vector(data.x, data.y))
  graphics.setColor(0, 0, 0, 0.45)
  graphics.rectangle("fill", -width / 2, -height / 2, width, height, units.length(0.1))
  graphics.setColor(1, 1, 1)
  graphics.printf(data.text, -width / 2, -#lines * font:getHeight() * scale / 2, width / scale, "center", 0, scale)
end

local function imageOf(game, path, smooth)
  game.images[path] = game.images[path] or graphics.newImage(path)
  game.images[path]:setFilter(smooth and "linear" or "nearest")
  return game.images[path]
end

-- One batch for each sheet, in the tiles' pixels.
local function batchesOf(game, data)
  local batches, quads = {}, {}
  local width, height, perSheet = data["tile-width"], data["tile-height"], data["tiles-per-sheet"]
  for i, path in ipairs(data.sheets) do
    batches[i] = graphics.newSpriteBatch(imageOf(game, path, data.smooth), 1024, "static")
  end
  for _, row in ipairs(data.rows) do
    for i, tile in ipairs(row.tiles) do
      local batch, place = batches[math.floor(tile / perSheet) + 1], tile % perSheet
      quads[tile] = quads[tile] or graphics.newQuad(
        data.margin + place % data.columns * (width + data.spacing),
        data.margin + math.floor(place / data.columns) * (height + data.spacing),
        width, height, batch:getTexture():getDimensions())
      batch:add(quads[tile], (row.column + i - 1) * width, row.row * height)
    end
  end
  return batches
end

local function drawTiles(game, thing)
  local data = thing.data
  thing.batches = thing.batches or batchesOf(game, data)
  graphics.translate(game.cameraX * (1 - data.parallax[1]), game.cameraY * (1 - data.parallax[2]))
  graphics.translate(units.vector(data.x, data.y))
  graphics.scale(units.length(data["cell-width"]) / data["tile-width"],
                 units.length(data["cell-height"]) / data["tile-height"])
  graphics.setColor(1, 1, 1)
  for _, batch in ipairs(thing.batches) do
    graphics.draw(batch)
  end
end

local function isInState(game, state, carrier)
  if state == "on" or state == "off" then
    return (carrier.pressed or game.hero and game.hero.checkpoint == carrier or false) == (state == "on")
  end
  return not state or not game.hero or state == game.hero.state
end

local function drawPicture(game, thing)
  local data, carrier = thing.data, game.things[thing.data.on]
  if carrier and carrier.gone or not isInState(game, data.state, carrier) then
    return
  end
  local frameNumber = math.floor(game.ticks * units.tick * data.fps) % #data.frames + 1
  local image = imageOf(game, data.frames[frameNumber], data.smooth)
  graphics.translate(game.cameraX * (1 - data.parallax[1]), game.cameraY * (1 - data.parallax[2]))
  carrier = carrier and (carrier.carrier or carrier.body and carrier)
  if carrier then
    enter(carrier.body)
    graphics.scale(carrier.facing or 1, 1)
  end
  local frame = carrier and carrier.data or {x = 0, y = 0}
  local x, y = units.within(frame, data.x, data.y)
  local width, height = image:getDimensions()
  graphics.setColor(units.colour(data.tint))
  graphics.draw(image, x, y, units.angle(data.angle - (frame.angle or 0)), units.length(data.width) / width,
                units.length(data.height) / height, width / 2, height / 2)
end

local function listBackToFront(game)
  local list, dressed = {}, {}
  for i, data in ipairs(game.level.pictures) do
    local isHero = game.hero and data.id == game.hero.data.id
    list[i] = {thing = {data = data}, draw = data.sheets and drawTiles or drawPicture, lift = isHero and 1 or 0}
    dressed[data.on or ""] = true
  end
  for _, id in ipairs(game.level.painted) do
    dressed[id] = true
  end
  for id, thing in pairs(game.things) do
    local data = thing.data
    local how = thing == game.hero and drawHero or thing.joint and drawJoint or zoneColours[thing.kind] and drawSensor
      or data.fill and units.colour(data.fill)[4] > 0 and drawBody or data["in-play"] and drawNote
    if how and data.visible and not dressed[id] then
      table.insert(list, {thing = thing, draw = how, lift = (how == drawHero or how == drawJoint) and 1 or 0})
    end
  end
  table.sort(list, function(a, b)
    local first, second = a.thing.data, b.thing.data
    if first.depth ~= second.depth then
      return first.depth < second.depth
    end
    return a.lift < b.lift or a.lift == b.lift and first.index < second.index
  end)
  return list
end

-- The middle of the view, and how much it is magnified. Without a hero it shows every body.
local function aim(game)
  local settings = game.level.settings
  local width, height = graphics.getDimensions()
  if not game.hero then
    local left, top, right, bottom = math.huge, math.huge, -math.huge, -math.huge
    for _, data in ipairs(game.level.bodies) do
      local x, y = units.vector(data.x, data.y)
      left, top, right, bottom = math.min(left, x), math.min(top, y), math.max(right, x), math.max(bottom, y)
    end
    if left > right then
      return 0, 0, 1
    end
    local margin = units.length(6)
    return (left + right) / 2, (top + bottom) / 2,
           math.min(width / (right - left + margin), height / (bottom - top + margin))
  end
  local zoom = height / units.length(settings["view-height"])
  local function within(value, low, high, half)
    low, high = units.length(low or -math.huge) + half, units.length(high or math.huge) - half
    return low > high and (low + high) / 2 or math.max(low, math.min(value, high))
  end
  local x, y = game.hero.body:getPosition()
  return within(x, settings.left, settings.right, width / zoom / 2),
         -within(-y, settings.bottom, settings.top, height / zoom / 2), zoom
end

function draw.game(game)
  local settings = game.level.settings
  local width, height = graphics.getDimensions()
  game.drawList, game.images = game.drawList or listBackToFront(game), game.images or {}
  game.font = game.font or graphics.newFont(22)
  if game.hero or not game.zoom then
    game.cameraX, game.cameraY, game.zoom = aim(game)
  end
  graphics.clear(units.colour(skies[settings.sky] or settings.background))
  graphics.push("all")
  if game.level.sky then
    local sky = imageOf(game, game.level.sky, true)
    local scale = math.max(width / sky:getWidth(), height / sky:getHeight())
    graphics.draw(sky, width / 2, height / 2, 0, scale, scale, sky:getWidth() / 2, sky:getHeight() / 2)
  end
  graphics.setFont(game.font)
  graphics.setLineWidth(units.length(0.04))
  graphics.push()
  graphics.translate(width / 2, height / 2)
  graphics.scale(game.zoom)
  graphics.translate(-game.cameraX, -game.cameraY)
  for _, item in ipairs(game.drawList) do
    if not item.thing.gone then
      graphics.push()
      item.draw(game, item.thing)
      graphics.pop()
    end
  end
  graphics.setColor(1, 1, 1)
  for _, shot in ipairs(game.shots) do
    graphics.circle("fill", shot.x, shot.y, units.length(0.08))
  end
  graphics.pop()
  if game.hero then
    graphics.print(("Pickups %d   Deaths %d"):format(game.pickups, game.deaths), 16, 12)
  end
  if game.won then
    graphics.printf("You won! Press R to play again.", 0, height / 3, width, "center")
  end
  graphics.pop()
end

return draw
