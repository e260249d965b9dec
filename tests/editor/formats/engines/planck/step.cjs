// Usage: node step.cjs FILE TICKS
// Builds a JSON export in planck, steps it, and prints one line of JSON: {id: [x, y]} for each body that moves.
const fs = require('fs');
const planck = require('planck');

const tick = 1 / 60;
const radians = (degrees) => (degrees * Math.PI) / 180;
const point = ([x, y]) => ({x, y});
const turned = (x, y, angle) => planck.Rot.mulVec2(new planck.Rot(angle), {x, y});

function shapesOf(shape) {
  if (shape.type === 'circle') return [new planck.Circle({x: shape.x, y: shape.y}, shape.radius)];
  return shape.pieces.map((piece) =>
    shape.type === 'chain' ? new planck.Chain(piece.map(point), shape.loop) : new planck.Polygon(piece.map(point)));
}

function poseAt(data, seconds) {
  const position = {x: data.x + data['velocity-x'] * seconds, y: data.y + data['velocity-y'] * seconds};
  if (data.timeline) {
    const {keys, start, loops} = data.timeline;
    const period = keys.at(-1)[0];
    const time = loops ? (start + seconds) % period : Math.min(start + seconds, period);
    const next = Math.max(keys.findIndex((key) => key[0] >= time), 1);
    const [from, to] = [keys[next - 1], keys[next]];
    const share = (time - from[0]) / (to[0] - from[0]);
    position.x += from[1] + (to[1] - from[1]) * share;
    position.y += from[2] + (to[2] - from[2]) * share;
  }
  return {position, angle: radians(data.angle + data.spin * seconds)};
}

function makeBody(world, data) {
  const body = world.createBody({
    type: data.type,
    ...(data.type === 'kinematic' ? poseAt(data, 0) : {position: {x: data.x, y: data.y}, angle: radians(data.angle)}),
    linearDamping: data['linear-damping'],
    angularDamping: data['angular-damping'],
    gravityScale: data['gravity-scale'],
    fixedRotation: data['fixed-rotation'],
    bullet: data.bullet,
    allowSleep: data['can-sleep'],
    active: data.enabled,
    userData: {...data, seconds: 0},
  });
  for (const shape of data.shapes) {
    for (const piece of shapesOf(shape)) {
      body.createFixture(piece, {
        friction: shape.friction,
        restitution: shape.restitution,
        isSensor: shape.sensor,
        filterCategoryBits: shape.category,
        filterMaskBits: shape.mask,
        filterGroupIndex: shape.group,
        userData: shape,
      });
    }
  }
  if (data.type === 'dynamic') {
    const {mass, centre, inertia} = data['mass-data'];
    body.setMassData({mass, center: point(centre), I: inertia && inertia + mass * (centre[0] ** 2 + centre[1] ** 2)});
    body.setLinearVelocity({x: data['velocity-x'], y: data['velocity-y']});
    body.setAngularVelocity(radians(data.spin));
    body.setAwake(!data.asleep);
  }
  return body;
}

function makeJoint(data, bodies, joints) {
  const [joint1, joint2] = [joints.get(data.joint1), joints.get(data.joint2)];
  const unit = data.type === 'prismatic' ? (metres) => metres : radians;
  const definition = {
    bodyA: joint1?.getBodyB() ?? bodies.get(data.a),
    bodyB: joint2?.getBodyB() ?? bodies.get(data.b),
    collideConnected: data.collide,
    localAnchorA: {x: data.ax, y: data.ay},
    localAnchorB: {x: data.bx, y: data.by},
    localAxisA: turned(1, 0, radians(data.axis ?? 0)),
    referenceAngle: radians(data['reference-angle']),
    enableLimit: data.limit,
    lowerAngle: radians(data.lower ?? 0),
    upperAngle: radians(data.upper ?? 0),
    lowerTranslation: data.lower ?? 0,
    upperTranslation: data.upper ?? 0,
    enableMotor: data.motor && data.button === 'none',
    motorSpeed: unit(data['motor-speed']),
    maxMotorForce: data['max-force'],
    maxMotorTorque: data['max-torque'],
    maxForce: data['max-force'],
    maxTorque: data['max-torque'],
    length: data.length,
    maxLength: data.length,
    frequencyHz: data.frequency,
    dampingRatio: data['damping-ratio'],
    groundAnchorA: {x: data['pulley-ax'], y: data['pulley-ay']},
    groundAnchorB: {x: data['pulley-bx'], y: data['pulley-by']},
    lengthA: data['length-a'],
    lengthB: data['length-b'],
    ratio: data.ratio,
    joint1,
    joint2,
    linearOffset: {x: data.ax, y: data.ay},
    angularOffset: radians(data['reference-angle']),
    correctionFactor: data.correction,
    userData: data,
  };
  return new planck[`${data.type[0].toUpperCase()}${data.type.slice(1)}Joint`](definition);
}

function applySurfaces(contact, thrown) {
  const manifold = contact.getWorldManifold(null);
  const fixtures = [contact.getFixtureA(), contact.getFixtureB()];
  contact.setTangentSpeed(fixtures[0].getUserData().conveyor + fixtures[1].getUserData().conveyor);
  fixtures.forEach((fixture, side) => {
    const shape = fixture.getUserData();
    const other = fixtures[1 - side].getBody();
    const upward = side === 0 ? manifold.normal.y : -manifold.normal.y;
    const deepest = Math.min(other.getLinearVelocity().y, 0) * tick - 0.08;
    if (shape['one-way'] && (upward < 0.5 || manifold.separations.some((gap) => gap < deepest)))
      contact.setEnabled(false);
    else if (shape.springboard > 0 && upward > 0.6)
      thrown.set(other, shape.springboard);
  });
}

function zoneShape(zone) {
  const angle = radians(zone.angle);
  const centre = planck.Vec2.add(zone, turned(zone['hitbox-x'], zone['hitbox-y'], angle));
  return new planck.Box(zone['hitbox-width'] / 2, zone['hitbox-height'] / 2, centre, angle);
}

function touches(body, shape) {
  for (let fixture = body.getFixtureList(); fixture; fixture = fixture.getNext()) {
    if (planck.testOverlap(fixture.getShape(), 0, shape, 0, body.getTransform(), planck.Transform.identity()))
      return true;
  }
  return false;
}

function play(level, ticks) {
  const {settings} = level;
  const world = new planck.World({x: settings['gravity-x'], y: settings['gravity-y']});
  const bodies = new Map([['', world.createBody()]]);
  const joints = new Map();
  const thrown = new Map();
  for (const data of level.bodies) bodies.set(data.id, makeBody(world, data));
  for (const data of level.joints) joints.set(data.id, world.createJoint(makeJoint(data, bodies, joints)));
  world.on('pre-solve', (contact) => applySurfaces(contact, thrown));
  const [platforms, crates] = ['kinematic', 'dynamic'].map((type) => [...bodies.values()].filter((b) => b.getType() === type));

  for (let count = 0; count < ticks; ++count) {
    for (const body of platforms) {
      const data = body.getUserData();
      data.seconds += data.paused ? 0 : tick;
      const {position, angle} = poseAt(data, data.seconds);
      body.setLinearVelocity(planck.Vec2.sub(position, body.getPosition()).mul(1 / tick));
      body.setAngularVelocity((angle - body.getAngle()) / tick);
    }
    for (const body of crates) {
      const data = body.getUserData();
      if (data['force-x'] || data['force-y'] || data.torque) {
        body.applyForceToCenter({x: data['force-x'], y: data['force-y']}, true);
        body.applyTorque(data.torque, true);
      }
      for (const zone of level.zones) {
        if (zone.type === 'wind' && zoneShape(zone).testPoint(planck.Transform.identity(), body.getWorldCenter()))
          body.applyForceToCenter(turned(zone['wind-x'], zone['wind-y'], radians(zone.angle)).mul(body.getMass()), true);
      }
    }
    world.step(tick, settings['velocity-iterations'], settings['position-iterations']);
    for (const [body, height] of thrown) {
      const gravity = -settings['gravity-y'];
      body.setLinearVelocity({x: body.getLinearVelocity().x, y: Math.sqrt(2 * gravity * height)});
    }
    thrown.clear();
    for (const [id, joint] of joints) {
      const {'break-force': force, 'break-torque': torque} = joint.getUserData();
      if ((force && planck.Vec2.lengthOf(joint.getReactionForce(1 / tick)) > force) ||
          (torque && Math.abs(joint.getReactionTorque(1 / tick)) > torque)) {
        world.destroyJoint(joint);
        joints.delete(id);
      }
    }
    for (const zone of level.zones) {
      if (zone.by?.includes('crate') && crates.filter((body) => touches(body, zoneShape(zone))).length >= zone.count) {
        for (const wire of zone.wires.filter(({action}) => action === 'start'))
          Object.assign(bodies.get(wire.target)?.getUserData() ?? {}, {paused: false});
      }
    }
  }
  return Object.fromEntries(
    [...platforms, ...crates].map((body) => [body.getUserData().id, [body.getPosition().x, body.getPosition().y]]));
}

const [file, ticks] = process.argv.slice(2);
console.log(JSON.stringify(play(JSON.parse(fs.readFileSync(file, 'utf8')), Number(ticks))));
