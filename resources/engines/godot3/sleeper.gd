extends RigidBody2D
# Keeps its body asleep until something touches it. Godot wakes every body in the step that takes in its shapes, so it
# is weightless for that step.

var _steps = 0
onready var _gravity_scale = gravity_scale


func _ready():
	gravity_scale = 0.0


func _physics_process(_delta):
	_steps += 1
	if _steps == 2:
		gravity_scale = _gravity_scale
		sleeping = linear_velocity == Vector2()
		set_physics_process(false)
