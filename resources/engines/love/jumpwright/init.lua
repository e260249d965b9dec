-- Plays a level that Jumpwright exported. The level's data is in metres and degrees with y up; the world that is
-- built from it is in LÖVE's pixels and radians with y down.
local bodies = require("jumpwright.bodies")
local draw = require("jumpwright.draw")
local hero = require("jumpwright.hero")
local input = require("jumpwright.input")
local joints = require("jumpwright.joints")
local levels = require("jumpwright.levels")
local movers = require("jumpwright.movers")
local shots = require("jumpwright.shots")
local units = require("jumpwright.units")
local zones = require("jumpwright.zones")

local Game = {}
Game.__index = Game
Game.draw = draw.game

-- A long list goes on in functions that return its further items, since LuaJIT limits the size of one function.
local function expand(value)
  local items = {}
  for i, item in ipairs(value) do
    for _, each in ipairs(type(item) == "function" and item() or {item}) do
      items[#items + 1] = each
    end
    value[i] = nil
  end
  for i, item in ipairs(items) do
    value[i] = item
  end
  for _, item in pairs(value) do
    if type(item) == "table" then
      expand(item)
    end
  end
end

-- Each object of the level is a "thing": its data, its custom properties by name, and its body or joint if it has one.
function Game:add(data)
  local thing = {data = data, properties = {}}
  for _, property in ipairs(data.properties or {}) do
    thing.properties[property.name] = property.value
  end
  self.things[data.id] = thing
  if data.name ~= "" then
    self.named[data.name] = self.named[data.name] or thing
  end
  return thing
end

-- By id, or else by name.
function Game:find(key)
  return self.things[key] or self.named[key]
end

-- One tick. `buttons` may have left, right, up, down, jump and fire set to true.
function Game:step(buttons)
  local settings = self.level.settings
  buttons = not self.won and buttons or {}
  self.ticks = self.ticks + 1
  movers.drive(self)
  bodies.push(self)
  joints.drive(self, buttons)
  zones.blow(self)
  hero.steer(self, buttons)
  self.world:update(units.tick, settings["velocity-iterations"], settings["position-iterations"])
  bodies.afterStep(self)
  joints.breakOverloaded(self)
  shots.fly(self, buttons)
  zones.apply(self)
end

local function load(level)
  expand(level)
  units.setScale(level["pixels-per-metre"])
  local game = setmetatable({level = level, things = {}, named = {}, ticks = 0, pickups = 0, deaths = 0}, Game)
  game.world = love.physics.newWorld(units.vector(level.settings["gravity-x"], level.settings["gravity-y"]))
  game.movers, game.shots, game.taken = {}, {}, {}
  bodies.build(game)
  joints.build(game)
  zones.build(game)
  hero.build(game)
  return game
end

-- One of the modules that jumpwright/levels.lua lists; without a name, the first.
local function start(module)
  local game = load(require(module or levels[1]))
  game.module = module or levels[1]
  return game
end

local function placeOf(module)
  for place, listed in ipairs(levels) do
    if listed == module then
      return place
    end
  end
end

-- The game that comes next, behind the door that the hero has taken or after the goal: its own next level, or else the
-- next in the list. Nil while this one goes on, and after the last.
function Game:following()
  local place = placeOf(self.module)
  local module = self.door and (self.door.data.to == "" and self.module or self.door.data.to)
    or self.won and place and (placeOf(self.goal.data.next) and self.goal.data.next or levels[place + 1])
  if not placeOf(module) then
    self.door = nil
    return nil
  end
  self.taken[self.module] = {}
  for id, thing in pairs(self.things) do
    self.taken[self.module][id] = thing.kind == "pickup" and thing.gone or nil
  end
  local game = start(module)
  game.pickups, game.deaths, game.taken = self.pickups, self.deaths, self.taken
  zones.arrive(game, self)
  return game
end

return {load = load, start = start, buttons = input.buttons, tick = units.tick}
