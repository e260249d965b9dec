-- The hero's shots. They fly straight, push what they hit, and defeat enemies that can be shot.
local units = require("jumpwright.units")

local shots = {}
local lifeTicks, reloadTicks = 60, 15

local function shoot(game, hero)
  local x, y = hero.body:getPosition()
  hero.loadedAt = game.ticks + reloadTicks
  table.insert(game.shots, {x = x, y = y, speed = hero.facing * units.length(hero.data["shot-speed"]), ticks = lifeTicks})
end

-- Moves it up to the first thing in its way, which it gives. Zones that it passes note the tick in `shotAt`.
local function advance(game, shot)
  local goal, nearest, struck, passed = shot.x + shot.speed * units.tick, 1, nil, {}
  game.world:rayCast(shot.x, shot.y, goal, shot.y, function(fixture, _, _, _, _, share)
    local owner = fixture:getUserData() or {}
    if owner.kind == "enemy" or owner.pieces and not owner.sensor and not owner["one-way"] then
      if share <= nearest then
        nearest, struck = share, fixture
      end
    elseif owner.kind then
      passed[owner] = share
    end
    return 1
  end)
  for zone, share in pairs(passed) do
    zone.shotAt = share <= nearest and game.ticks or zone.shotAt
  end
  shot.x = shot.x + (goal - shot.x) * nearest
  return struck
end

function shots.fly(game, buttons)
  local hero = game.hero
  if hero and hero.data.shoots and buttons.fire and game.ticks >= (hero.loadedAt or 0) then
    shoot(game, hero)
  end
  for i = #game.shots, 1, -1 do
    local shot = game.shots[i]
    local struck = advance(game, shot)
    local owner = struck and struck:getUserData()
    if owner and owner.kind == "enemy" and owner.data.shootable then
      owner.gone = true
      owner.body:setActive(false)
    elseif struck then
      struck:getBody():applyLinearImpulse(shot.speed * hero.data["shot-mass"], 0, shot.x, shot.y)
    end
    shot.ticks = shot.ticks - 1
    if struck or shot.ticks == 0 then
      table.remove(game.shots, i)
    end
  end
end

return shots
