-- Yours to change: Jumpwright writes main.lua and conf.lua only where they are missing.
local jumpwright = require("jumpwright")
local level = require("level")

local game
local unspent = 0

function love.load()
  game = jumpwright.load(level)
  if love.window and level.settings.name ~= "" then
    love.window.setTitle(level.settings.name)
  end
end

function love.update(seconds)
  unspent = math.min(unspent + seconds, 0.25)
  while unspent >= jumpwright.tick do
    unspent = unspent - jumpwright.tick
    game:step(jumpwright.buttons())
  end
end

function love.draw()
  game:draw()
end

function love.keypressed(key, scancode)
  if key == "escape" then
    love.event.quit()
  elseif key == "r" or scancode == "r" then
    love.load()
  end
end
