#include "game/base/elementary.h"

#include <box2d/b2_math.h>

// What changes.patch leaves for us to define.

void b2Rot::Set(float angle) {
    const jw::SinCos<float> turn = jw::sinCos(angle);
    s = turn.sin;
    c = turn.cos;
}

float b2Atan2(float y, float x) { return static_cast<float>(jw::arcTangent(y, x)); }

float b2Exp(float x) { return static_cast<float>(jw::exponential(x)); }
