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

local function buttons()
  local down = love.keyboard.isDown
  return {
    left = down("left", "a"),
    right = down("right", "d"),
    up = down("up", "w"),
    down = down("down", "s"),
    jump = down("space"),
    fire = down("x"),
  }
end

function love.update(seconds)
  unspent = math.min(unspent + seconds, 0.25)
  while unspent >= jumpwright.tick do
    unspent = unspent - jumpwright.tick
    game:step(buttons())
  end
end

function love.draw()
  game:draw()
end

function love.keypressed(key)
  if key == "escape" then
    love.event.quit()
  elseif key == "r" then
    love.load()
  end
end
