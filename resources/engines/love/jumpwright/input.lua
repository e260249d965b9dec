-- The buttons that are held on the keyboard and on every pad. Keys and buttons count by their place, not their label.
local engine = require("jumpwright.engine")

local input = {}
local nintendo = 0x057e

-- LÖVE 11 names the buttons of Nintendo's pads, and of those that copy them, by their labels: B is the bottom one.
local function goesByLabel(pad)
  if engine.isTwelve or os.getenv("SDL_GAMECONTROLLER_USE_BUTTON_LABELS") == "0" then
    return false
  end
  local mapping = pad:getGamepadMappingString() or ""
  return pad:getDeviceInfo() == nintendo or mapping:find("hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS", 1, true) ~= nil
end

local function addPad(held, pad)
  local x, y = pad:getGamepadAxis("leftx"), pad:getGamepadAxis("lefty")
  local byLabel = goesByLabel(pad)
  held.left = held.left or x < -0.35 or pad:isGamepadDown("dpleft")
  held.right = held.right or x > 0.35 or pad:isGamepadDown("dpright")
  held.up = held.up or y < -0.65 or pad:isGamepadDown("dpup")
  held.down = held.down or y > 0.65 or pad:isGamepadDown("dpdown")
  held.jump = held.jump or pad:isGamepadDown(byLabel and "b" or "a")
  held.fire = held.fire or pad:isGamepadDown(byLabel and "a" or "b", byLabel and "y" or "x")
end

-- As game:step() takes them.
function input.buttons()
  local down = love.keyboard.isScancodeDown
  local held = {
    left = down("left", "a"),
    right = down("right", "d"),
    up = down("up", "w"),
    down = down("down", "s"),
    jump = down("space"),
    fire = down("x"),
  }
  for _, pad in ipairs(love.joystick and love.joystick.getJoysticks() or {}) do
    if pad:isGamepad() then
      addPad(held, pad)
    end
  end
  return held
end

return input
