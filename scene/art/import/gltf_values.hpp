// Reads the loose values in which tinygltf keeps extensions.
#pragma once

#include <tiny_gltf.h>

#include "core/vectors.hpp"

namespace everstreet {

/// Both give a null value for what is missing.
inline const tinygltf::Value& gltf_member(const tinygltf::Value& object, const std::string& key) {
  static const tinygltf::Value nothing;
  return object.Has(key) ? object.Get(key) : nothing;
}

inline const tinygltf::Value& gltf_extension(const tinygltf::ExtensionMap& extensions, const std::string& name) {
  static const tinygltf::Value nothing;
  const auto found = extensions.find(name);
  return found == extensions.end() ? nothing : found->second;
}

inline double number_or(const tinygltf::Value& value, double fallback) {
  return value.IsNumber() ? value.GetNumberAsDouble() : fallback;
}

inline int integer_or(const tinygltf::Value& value, int fallback) {
  return static_cast<int>(glm::clamp(number_or(value, fallback), -1.0, 2e9));
}

inline dvec4 vector_or(const tinygltf::Value& list, dvec4 fallback) {
  for (int index = 0; index < 4 && index < static_cast<int>(list.ArrayLen()); ++index) {
    fallback[index] = number_or(list.Get(index), fallback[index]);
  }
  return fallback;
}

inline dvec4 vector_or(const std::vector<double>& list, dvec4 fallback) {
  for (int index = 0; index < 4 && index < std::ssize(list); ++index) fallback[index] = list[index];
  return fallback;
}

}  // namespace everstreet
