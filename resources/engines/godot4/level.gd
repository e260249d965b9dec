extends Node2D
# Gives the world the level's gravity, in place of the project's.

@export var gravity := Vector2()


func _ready():
	var space = get_world_2d().space
	PhysicsServer2D.area_set_param(space, PhysicsServer2D.AREA_PARAM_GRAVITY, gravity.length())
	PhysicsServer2D.area_set_param(space, PhysicsServer2D.AREA_PARAM_GRAVITY_VECTOR, gravity.normalized())
