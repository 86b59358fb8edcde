#include "sim/step/zeroed_pages.hpp"

#include <fmt/core.h>
#include <sys/mman.h>

#include <cstring>

#include "core/error.hpp"

namespace everstreet {

ZeroedPages::ZeroedPages(std::size_t bytes)
    : bytes_(bytes + 1), data_(mmap(nullptr, bytes_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)) {
  if (data_ == MAP_FAILED)
    throw RunError(fmt::format("there is no room for {} MB more; use fewer agents or a smaller map", bytes >> 20U));
  madvise(data_, bytes_, MADV_HUGEPAGE);
}

ZeroedPages::~ZeroedPages() { munmap(data_, bytes_); }

void ZeroedPages::zero() {
  // Pages that are given back come again as zeros.
  if (madvise(data_, bytes_, MADV_DONTNEED) != 0) std::memset(data_, 0, bytes_);
}

}  // namespace everstreet
