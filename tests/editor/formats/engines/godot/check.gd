extends SceneTree
# Plays each scene that "scenes.json" lists as [path, ticks], and prints a line of JSON for it: for each object by its
# id, its node's class, its metadata, and where it has been. Like Godot 3.5 and later, it wakes every body in the first step.

var scenes = []
var level = null
var ticks = 0
var report = {}


func _initialize():
	var file = File.new()
	file.open("res://scenes.json", File.READ)
	scenes = parse_json(file.get_as_text())


func watch(node):
	if node.has_meta("id"):
		var at = node.global_position
		var id = node.get_meta("id")
		if not report.has(id):
			report[id] = {"class": node.get_class(), "left": at.x, "right": at.x, "peak": 1e9, "fell": false}
			for key in node.get_meta_list():
				report[id][key] = node.get_meta(key)
			if node is TileMap:
				report[id]["cells"] = []
				for cell in node.get_used_cells():
					var corner = node.to_global(node.map_to_world(cell))
					var region = node.tile_set.tile_get_region(node.get_cellv(cell))
					report[id]["cells"].append([round(corner.x), round(corner.y), region.position.x, region.size.x])
			if node is Sprite:
				report[id]["width"] = node.texture.get_width() * node.scale.x
		var before = report[id].get("y", at.y)
		report[id]["fell"] = report[id]["fell"] or at.y > before
		if report[id]["fell"] and at.y < before:
			report[id]["peak"] = min(report[id]["peak"], at.y)
		if node is Area2D:
			report[id]["sees"] = node.get_overlapping_bodies().size()
		report[id]["x"] = at.x
		report[id]["y"] = at.y
		report[id]["rotation"] = node.global_rotation
		report[id]["left"] = min(report[id]["left"], at.x)
		report[id]["right"] = max(report[id]["right"], at.x)
	for child in node.get_children():
		watch(child)


func wake(node):
	if node is RigidBody2D:
		node.sleeping = false
	for child in node.get_children():
		wake(child)


func _iteration(_delta):
	if level != null:
		watch(level)
		ticks -= 1
		if ticks <= 0:
			print("REPORT ", to_json(report))
			level.free()
			level = null
	elif scenes.empty():
		quit(0)
	else:
		var next = scenes.pop_front()
		var scene = load(next[0])
		if scene == null:
			quit(1)
			return
		level = scene.instance()
		root.add_child(level)
		wake(level)
		ticks = next[1]
		report = {}
