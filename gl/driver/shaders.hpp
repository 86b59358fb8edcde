// The shader programs: their source, and a cache that builds each when first used.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "gl/driver/pass_list.hpp"
#include "gl/driver/resources.hpp"

namespace everstreet::gl {

/// One of a variant's files as the driver gets it, with each #include expanded once.
std::string shader_source(const std::string& file, const std::vector<std::string>& defines);

/// A compiler's messages about such source, with the files' paths in place of their numbers.
std::string with_file_names(std::string_view log);

/// Throws RunError, with the driver's words, if it refuses.
Object build_program(ShaderVariant variant, bool is_wide);

class Programs {
 public:
  /// Wide programs are built with WIDE, which any variant may have.
  explicit Programs(bool is_wide) : is_wide_(is_wide) {}

  [[nodiscard]] bool is_wide() const { return is_wide_; }
  /// From now on programs are built with LENS, which any variant may have, or without.
  void set_lens(bool has_lens) { has_lens_ = has_lens; }
  [[nodiscard]] bool has_lens() const { return has_lens_; }
  /// Empty defines are left out, so that a caller can write `condition ? "NAME" : ""`.
  void use(std::string_view name, std::initializer_list<std::string_view> defines = {});
  /// Makes all that shaders have written visible to whatever follows. use() does so where its pass needs it.
  void settle();

  [[nodiscard]] const std::vector<ShaderVariant>& used() const { return used_; }

 private:
  struct Built {
    Object program;
    Access access;
  };

  bool is_wide_;
  bool has_lens_ = false;
  Access pending_;  ///< Of the passes since the last barrier.
  std::vector<ShaderVariant> used_;
  std::string key_;  ///< A member, so that finding a program allocates nothing.
  std::map<std::string, Built> built_;
};

}  // namespace everstreet::gl
