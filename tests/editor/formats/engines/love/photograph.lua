
-- Goes after the export's main.lua. Holds the game at its start, and saves a frame to the file that is named.
love.update = nil
local drawGame = love.draw
function love.draw()
  drawGame()
  love.graphics.captureScreenshot(function(pixels)
    local file = assert(io.open(arg[2], "wb"))
    file:write(pixels:encode("png"):getString())
    file:close()
    love.event.quit(0)
  end)
end

function love.errorhandler(message)
  print(debug.traceback(message))
end
