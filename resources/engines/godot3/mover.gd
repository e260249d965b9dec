extends Node2D
# Moves its node through offsets from where it starts, each at its time.

export var times = []
export var offsets = PoolVector2Array()
export var start_time = 0.0
export var loops = true
export var running = true
export var drift = Vector2()
export var spin = 0.0
export var friction = 1.0
export var bounce = 0.0

var _clock = 0.0
onready var _start = transform


func _ready():
	# A kinematic body has no property for a material.
	if is_class("KinematicBody2D"):
		Physics2DServer.body_set_param(call("get_rid"), Physics2DServer.BODY_PARAM_FRICTION, friction)
		Physics2DServer.body_set_param(call("get_rid"), Physics2DServer.BODY_PARAM_BOUNCE, bounce)


func _physics_process(delta):
	if running:
		_clock += delta
	var place = _start.origin + _offset_at(start_time + _clock) + drift * _clock
	# A body that syncs to physics keeps only the last change of a frame, so place and angle go in together.
	transform = Transform2D(_start.get_rotation() + spin * _clock, place)


func _offset_at(time):
	if times.size() < 2:
		return Vector2()
	var at = fposmod(time, times.back()) if loops else min(time, times.back())
	var next = int(clamp(times.bsearch(at), 1, times.size() - 1))
	return offsets[next - 1].linear_interpolate(offsets[next], inverse_lerp(times[next - 1], times[next], at))
