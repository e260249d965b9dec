-- Yours to change: Jumpwright writes main.lua and conf.lua only where they are missing.
local jumpwright = require("jumpwright")

local game
local unspent = 0

local function show(nextGame)
  game = nextGame
  if love.window and game.level.settings.name ~= "" then
    love.window.setTitle(game.level.settings.name)
  end
end

function love.load()
  show(jumpwright.start())
end

function love.update(seconds)
  unspent = math.min(unspent + seconds, 0.25)
  while unspent >= jumpwright.tick do
    unspent = unspent - jumpwright.tick
    game:step(jumpwright.buttons())
    local nextGame = game:following()
    if nextGame then
      show(nextGame)
    end
  end
end

function love.draw()
  game:draw()
end

function love.keypressed(key, scancode)
  if key == "escape" then
    love.event.quit()
  elseif key == "r" or scancode == "r" then
    show(jumpwright.start(not game.won and game.module or nil))
  end
end
