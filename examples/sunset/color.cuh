#pragma once

struct Color {
  float red, green, blue;
};

// No attribute, but clang lets a constexpr function run on both sides.
constexpr float mix(float from, float to, float t) { return from + (to - from) * t; }

__host__ __device__ inline Color blend(Color from, Color to, float t) {
  return {mix(from.red, to.red, t), mix(from.green, to.green, t), mix(from.blue, to.blue, t)};
}

inline int to_byte(float channel) { return static_cast<int>(channel * 255.0f + 0.5f); }
