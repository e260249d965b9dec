-- Takes the place of the export's main.lua. Plays steps such as "right+jump*30", and prints the state as JSON.
local function quoted(text)
  return '"' .. text:gsub('[%c"\\]', function(letter) return ("\\u%04x"):format(letter:byte()) end) .. '"'
end

function love.load(steps)
  local level = require("level")
  local game = require("jumpwright").load(level)
  local scale, highest = level["pixels-per-metre"], -1e9
  for _, step in ipairs(steps) do
    local buttons = {}
    for button in step:gmatch("%a+") do
      buttons[button] = true
    end
    for _ = 1, tonumber(step:match("%d+")) do
      game:step(buttons)
      highest = game.hero and math.max(highest, -game.hero.body:getY() / scale) or highest
    end
  end
  local places, names, angles = {}, {}, {}
  for id, thing in pairs(game.things) do
    if thing.body and thing.body:getType() ~= "static" then
      table.insert(places, ("%s: [%.6f, %.6f]"):format(quoted(id), thing.body:getX() / scale, -thing.body:getY() / scale))
      table.insert(angles, ("%s: %.6f"):format(quoted(id), -math.deg(thing.body:getAngle())))
    end
    if thing.data.name ~= "" then
      table.insert(names, quoted(id) .. ": " .. quoted(thing.data.name))
    end
  end
  io.write('{"angles": {', table.concat(angles, ", "), "}, ")
  print(('"places": {%s}, "names": {%s}, "bodies": %d, "highest": %f, "won": %s, "pickups": %d, "deaths": %d}'):format(
    table.concat(places, ", "), table.concat(names, ", "), #level.bodies, highest, tostring(game.won == true),
    game.pickups, game.deaths))
  love.event.quit(0)
end
