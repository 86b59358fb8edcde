#include "capture/export/categories.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "capture/jobs/ordered_jobs.hpp"
#include "core/error.hpp"

namespace everstreet {
namespace {

std::vector<ObjectStyle> listed_styles(const Dataset& dataset) {
  std::vector<ObjectStyle> styles;
  styles.reserve(dataset.manifest().styles.size());
  try {
    for (const std::string& label : dataset.manifest().styles) styles.push_back(dataset.style_named(label));
  } catch (const std::invalid_argument& error) {
    throw InputError(fmt::format("{} is damaged: {}", (dataset.folder() / manifest_file).string(), error.what()));
  }
  return styles;
}

/// A split that is not exported may be unfinished.
std::set<ObjectStyle> stored_styles(const Dataset& dataset, int threads, RunObserver& observer) {
  std::set<ObjectStyle> styles;
  const auto take = [&styles](const Meta& meta) {
    for (const std::vector<StoredObject>* objects : {&meta.objects, &meta.hidden_objects}) {
      for (const StoredObject& object : *objects) styles.emplace(object.class_id, object.style);
    }
  };
  OrderedJobs jobs(threads);
  for (const SplitContents& split : dataset.manifest().splits) {
    for (int sequence = 0; sequence < std::ssize(split.frames); ++sequence) {
      for (std::int64_t frame = 0; frame < split.frames[sequence]; ++frame) {
        observer.check_for_stop();
        for (const CameraContents& camera : split.cameras) {
          const ViewAddress view{split.name, sequence, camera.name, frame};
          if (!std::filesystem::exists(dataset.folder() / meta_path(view))) continue;
          jobs.submit([&dataset, &take, view] { return std::bind_front(std::cref(take), dataset.meta(view)); });
        }
      }
    }
  }
  jobs.finish();
  return styles;
}

}  // namespace

Categories::Categories(const Dataset& dataset, const ExportSettings& settings, RunObserver& observer)
    : are_styles_(settings.by_style) {
  const auto add = [this](const ObjectStyle& style, Category category) {
    if (places_.try_emplace(style, all_.size()).second) all_.push_back(std::move(category));
  };
  if (!are_styles_) {
    for (const ClassInfo& info : dataset.classes()) {
      if (info.has_instances) add({info.id, ""}, {static_cast<int>(info.id), info.name, info.id});
    }
    return;
  }
  std::vector<ObjectStyle> styles = listed_styles(dataset);
  std::ranges::copy(stored_styles(dataset, settings.threads, observer), std::back_inserter(styles));
  for (const ObjectStyle& style : styles) {
    const std::string& class_name = std::ranges::find(dataset.classes(), style.first, &ClassInfo::id)->name;
    add(style, {static_cast<int>(all_.size()) + 1, class_name + "/" + style.second, style.first});
  }
}

std::size_t Categories::place_of(const StoredObject& object) const {
  const auto found = places_.find({object.class_id, are_styles_ ? object.style : ""});
  if (found == places_.end())
    throw RunError(fmt::format("object {} is of no class that {} gives instances", object.id, classes_file));
  return found->second;
}

}  // namespace everstreet
