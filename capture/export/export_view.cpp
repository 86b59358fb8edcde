#include "capture/export/export_view.hpp"

#include "capture/export/visibility.hpp"
#include "capture/image/jpeg.hpp"

namespace everstreet {

ExportView::ExportView(const ExportJob& job, const ExportFrame& frame, const Outputs& outputs)
    : StoredView(job.dataset, frame.view) {
  for (const Output output : job.dataset.split_of(address).outputs) {
    if (outputs.contains(output) || output == Output::instance) read(job.dataset, output);
  }
  const auto is_hidden = [&](const StoredObject& object) {
    return !frame.labelled[static_cast<std::size_t>(object.class_id)];
  };
  std::vector<bool> keep;
  for (StoredObject& object : meta.objects) {
    if (!object.has_occlusion) {
      object.visible_fraction = static_cast<float>(visible_share(object, meta, instance));
      object.truncated = touches_edge(object, meta.view.lens);
      object.full_box = object.box;
    }
    keep.push_back(!is_hidden(object) && passes_filter(object, meta, instance, job.filter));
    if (!keep.back() && !is_hidden(object)) rejected.push_back(object);
  }
  keep_objects(keep);
  std::erase_if(meta.hidden_objects, is_hidden);
  for (std::uint8_t& id : semantic.samples)
    id = frame.labelled[id] ? id : static_cast<std::uint8_t>(ClassId::unlabelled);
}

std::string ExportView::rgb_as_png(const Dataset& dataset) const {
  if (!dataset.split_of(address).encoding.jpeg_rgb) return dataset.file_bytes(address, Output::rgb, &meta);
  const Raster<std::uint8_t> image = dataset.image<std::uint8_t>(address, Output::rgb, &meta);
  return encode_png(image.width, image.height, image.samples);
}

std::string ExportView::rgb_as_jpeg(const Dataset& dataset) const {
  if (dataset.split_of(address).encoding.jpeg_rgb) return dataset.file_bytes(address, Output::rgb, &meta);
  const Raster<std::uint8_t> image = dataset.image<std::uint8_t>(address, Output::rgb, &meta);
  return encode_jpeg(image.width, image.height, image.samples);
}

}  // namespace everstreet
