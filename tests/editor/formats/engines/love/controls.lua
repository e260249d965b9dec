-- Goes after the export's main.lua. Takes the place of the devices, and prints what the game makes of each press.
local held, pads = {}, {}

-- On a French keyboard, the keys at the places of W and A are labelled Z and Q.
local labels = {w = "z", a = "q", z = "w", q = "a"}
local function anyHeld(nameOf)
  return function(...)
    for _, name in ipairs({...}) do
      if held[nameOf(name)] then
        return true
      end
    end
    return false
  end
end
love.keyboard = {}
love.keyboard.isScancodeDown = anyHeld(function(place) return place end)
love.keyboard.isDown = anyHeld(function(label) return labels[label] or label end)
love.joystick = {getJoysticks = function() return pads end}

local function pad(vendor, mapping, button)
  return {
    isGamepad = function() return true end,
    getDeviceInfo = function() return vendor, 1, 1 end,
    getGamepadMappingString = function() return mapping end,
    getGamepadAxis = function(_, axis) return axis == button and 1 or 0 end,
    isGamepadDown = function(_, first, second) return first == button or second == button end,
  }
end

local function press(name, key, device)
  held, pads = {[key or ""] = true}, {device}
  local buttons = {}
  game.step = function(_, seen)
    for button, isHeld in pairs(seen) do
      buttons[#buttons + 1] = isHeld and button or nil
    end
  end
  love.update(jumpwright.tick)
  print(name .. ": " .. table.concat(buttons, "+"))
end

local load = love.load
function love.load()
  load()
  press("W's place", "w")
  press("A's place", "a")
  press("Q's place", "q")
  press("stick", nil, pad(0x045e, "a:b0,", "leftx"))
  press("Xbox A", nil, pad(0x045e, "a:b0,", "a"))
  press("Nintendo B", nil, pad(0x057e, "a:b0,", "b"))
  press("Nintendo A", nil, pad(0x057e, "a:b0,", "a"))
  press("copy's B", nil, pad(0x2dc8, "a:b0,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,", "b"))
  love.update = nil
  love.event.quit(0)
end
