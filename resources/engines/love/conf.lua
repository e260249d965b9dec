function love.conf(t)
  t.version = love.getVersion() >= 12 and "12.0" or "11.4"
  t.window.title = "Jumpwright level"
  t.window.width = 1280
  t.window.height = 720
  t.window.resizable = true
  t.modules.audio = false
end
