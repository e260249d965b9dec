function love.conf(t)
  t.window.title = "Jumpwright level"
  t.window.width = 1280
  t.window.height = 720
  t.window.resizable = true
  t.modules.audio = false
end
