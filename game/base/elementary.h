#pragma once

/// The C library's sin, atan2, exp and their kin differ in the last bit between systems, and even between processors.
/// These use only operations that IEEE 754 defines to the bit, so they give the same everywhere.
namespace jw::inline base {

template <class Real> struct SinCos {
    Real sin;
    Real cos;
};

/// Up to a million radians it is less than one unit of the last place out, and nearly always the nearest number.
SinCos<double> sinCos(double radians);
SinCos<float> sinCos(float radians);
/// As std::atan2.
double arcTangent(double y, double x);
/// As std::exp, to within two units of the last place.
double exponential(double x);

} // namespace jw::inline base
