// Elementary functions that give the same bits on every CPU and GPU, which the C library's do not.
// Each is a fixed sequence of IEEE operations in double precision, good to about 1e-13.
#pragma once

#include <cmath>
#include <concepts>

#include "core/host_device.hpp"

namespace everstreet::math {

inline constexpr double pi_double = 3.14159265358979323846;
inline constexpr float pi = static_cast<float>(pi_double);
inline constexpr float tau = 2.0f * pi;

// These take values where the standard's take references, which device code cannot form to a host constant.
template <class T>
EVERSTREET_HD constexpr T min(T a, T b) {
  return b < a ? b : a;
}
template <class T>
EVERSTREET_HD constexpr T max(T a, T b) {
  return a < b ? b : a;
}
template <class T>
EVERSTREET_HD constexpr T clamp(T x, T low, T high) {
  return math::min(math::max(x, low), high);
}
template <class T>
EVERSTREET_HD constexpr T square(T x) {
  return x * x;
}
template <std::floating_point T>
EVERSTREET_HD constexpr T radians(T angle_deg) {
  return angle_deg * static_cast<T>(pi_double / 180.0);
}

namespace detail {

inline constexpr double ln2 = 0.69314718055994530942;

/// sin(x + quarter_turns * pi / 2), by Taylor series on the nearest quarter turn.
EVERSTREET_HD inline double shifted_sine(double x, int quarter_turns) {
  const double turns = std::floor(x * (2.0 / pi_double) + 0.5);
  // pi / 2 in two parts, the first short enough that its product is exact (Cody and Waite).
  const double r = (x - turns * 1.57079632673412561417) - turns * 6.07710050650619224932e-11;
  const long long quadrant = static_cast<long long>(turns) + quarter_turns;
  const double r2 = r * r;
  double sum = 1.0;
  if ((quadrant & 1) != 0) {
    for (int n = 14; n > 0; n -= 2) sum = 1.0 - sum * r2 * (1.0 / (n * (n - 1)));
  } else {
    for (int n = 13; n > 1; n -= 2) sum = 1.0 - sum * r2 * (1.0 / (n * (n - 1)));
    sum *= r;
  }
  return (quadrant & 2) != 0 ? -sum : sum;
}

/// x + sign x^3 / 3 + x^5 / 5 + ...: atanh for sign 1 and atan for -1, where |x| < 0.2.
EVERSTREET_HD inline double odd_series(double x, double sign) {
  double sum = 0.0;
  for (int n = 17; n > 0; n -= 2) sum = 1.0 / n + sign * x * x * sum;
  return x * sum;
}

/// For 0 <= x <= 1. Halving the angle twice brings it into the series' range.
EVERSTREET_HD inline double unit_arctangent(double x) {
  for (int halving = 0; halving < 2; ++halving) x = x / (1.0 + std::sqrt(1.0 + x * x));
  return 4.0 * odd_series(x, -1.0);
}

}  // namespace detail

template <std::floating_point T>
EVERSTREET_HD T sin(T angle_rad) {
  return static_cast<T>(detail::shifted_sine(angle_rad, 0));
}

template <std::floating_point T>
EVERSTREET_HD T cos(T angle_rad) {
  return static_cast<T>(detail::shifted_sine(angle_rad, 1));
}

template <std::floating_point T>
EVERSTREET_HD T tan(T angle_rad) {
  return static_cast<T>(detail::shifted_sine(angle_rad, 0) / detail::shifted_sine(angle_rad, 1));
}

/// In (-pi, pi], and 0 at the origin.
template <std::floating_point T>
EVERSTREET_HD T atan2(T y, T x) {
  const double across = std::fabs(y);
  const double along = std::fabs(x);
  if (across == 0.0 && along == 0.0) return 0;
  double angle = detail::unit_arctangent(math::min(across, along) / math::max(across, along));
  if (across > along) angle = pi_double / 2.0 - angle;
  if (x < 0) angle = pi_double - angle;
  return static_cast<T>(y < 0 ? -angle : angle);
}

/// Arguments beyond 1 in size, as rounding leaves them, count as 1.
template <std::floating_point T>
EVERSTREET_HD T asin(T x) {
  const double sine = x;
  return static_cast<T>(math::atan2(sine, std::sqrt(math::max(0.0, 1.0 - sine * sine))));
}

template <std::floating_point T>
EVERSTREET_HD T exp(T x) {
  const double bounded = math::clamp<double>(x, -750.0, 750.0);
  const double doublings = std::floor(bounded / detail::ln2 + 0.5);
  const double r = bounded - doublings * detail::ln2;
  double sum = 1.0;
  for (int n = 12; n > 0; --n) sum = 1.0 + sum * r * (1.0 / n);
  return static_cast<T>(std::ldexp(sum, static_cast<int>(doublings)));
}

/// For x > 0.
template <std::floating_point T>
EVERSTREET_HD T log(T x) {
  int exponent = 0;
  double mantissa = std::frexp(static_cast<double>(x), &exponent);
  if (mantissa < 0.7071067811865476) {
    mantissa *= 2.0;
    --exponent;
  }
  return static_cast<T>(exponent * detail::ln2 + 2.0 * detail::odd_series((mantissa - 1.0) / (mantissa + 1.0), 1.0));
}

/// 0 where the base is not positive.
template <std::floating_point T>
EVERSTREET_HD T pow(T base, T exponent) {
  return base > 0 ? static_cast<T>(math::exp(exponent * math::log<double>(base))) : 0;
}

/// The same angle in [-pi, pi).
template <std::floating_point T>
EVERSTREET_HD T wrap_angle(T angle_rad) {
  const auto turn = static_cast<T>(2.0 * pi_double);
  return angle_rad - turn * std::floor(angle_rad / turn + static_cast<T>(0.5));
}

}  // namespace everstreet::math
