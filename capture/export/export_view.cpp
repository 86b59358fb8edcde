#include "capture/export/export_view.hpp"

#include <algorithm>

#include "capture/image/jpeg.hpp"
#include "capture/image/samples.hpp"

namespace everstreet {

ExportView::ExportView(const ExportJob& job, const ExportFrame& frame, const Outputs& outputs)
    : StoredView(job.dataset, frame.view) {
  for (const Output output : job.dataset.split_of(address).outputs) {
    if (outputs.contains(output) || output == Output::instance) read(job.dataset, output);
  }
  const auto is_hidden = [&](const StoredObject& object) { return !frame.labelled.has(object); };
  std::vector<bool> keep;
  for (StoredObject& object : meta.objects) {
    if (!object.has_occlusion) {
      object.visible_fraction = static_cast<float>(visible_share(object, meta, instance));
      object.truncated = touches_edge(object, meta.view.lens);
      object.full_box = object.box;
    }
    keep.push_back(!is_hidden(object));
  }
  for (const std::vector<StoredObject>* objects : {&meta.objects, &meta.hidden_objects}) {
    for (const StoredObject& object : *objects) {
      const std::string_view reason = filter_reason(object, meta, instance, job.filter);
      if (!reason.empty()) reasons_.emplace(object.id, reason);
    }
  }
  keep_objects(keep);
  std::erase_if(meta.hidden_objects, is_hidden);
  const bool has_styles = !frame.labelled.styles.empty();
  for (std::size_t pixel = 0; pixel < semantic.samples.size(); ++pixel) {
    std::uint8_t& id = semantic.samples[pixel];
    if (!frame.labelled.classes[id] && (!has_styles || instance.samples[pixel] == 0))
      id = static_cast<std::uint8_t>(ClassId::unlabelled);
  }
}

bool ExportView::list_if_filtered(const StoredObject& object, std::vector<FilteredObject>& filtered) const {
  const auto found = reasons_.find(object.id);
  if (found != reasons_.end()) filtered.push_back({object.id, object.class_id, found->second});
  return found != reasons_.end();
}

std::vector<FilteredObject> ExportView::drop_filtered() {
  std::vector<FilteredObject> filtered;
  std::vector<bool> keep;
  keep.reserve(meta.objects.size());
  for (const StoredObject& object : meta.objects) keep.push_back(!list_if_filtered(object, filtered));
  keep_objects(keep);
  std::erase_if(meta.hidden_objects, [&](const StoredObject& object) { return reasons_.contains(object.id); });
  return filtered;
}

std::string ExportView::rgb_as_png(const Dataset& dataset) const {
  if (!dataset.split_of(address).encoding.jpeg_rgb) return dataset.file_bytes(address, Output::rgb, &meta);
  const Image<std::uint8_t> image = dataset.image<std::uint8_t>(address, Output::rgb, &meta);
  return encode_png(image.width, image.height, image.samples);
}

std::string ExportView::rgb_as_jpeg(const Dataset& dataset) const {
  if (dataset.split_of(address).encoding.jpeg_rgb) return dataset.file_bytes(address, Output::rgb, &meta);
  const Image<std::uint8_t> image = dataset.image<std::uint8_t>(address, Output::rgb, &meta);
  return encode_jpeg(image.width, image.height, image.samples);
}

std::uint16_t far_depth_sample(float depth_m) {
  return to_256ths(depth_m) != 0
             ? 0
             : static_cast<std::uint16_t>(std::min(depth_m * far_depth_steps_per_m + 0.5f, 65535.0f));
}

}  // namespace everstreet
