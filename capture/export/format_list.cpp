// The list of export formats.
#include "capture/export/format.hpp"

namespace everstreet {

ExportFormat endless_cl_video_format();
ExportFormat endless_cl_patches_format();
ExportFormat cityscapes_format();
ExportFormat coco_format();
ExportFormat yolo_format();
ExportFormat mot_format();
ExportFormat kitti_format();
ExportFormat kitti_object_format();
ExportFormat semantic_kitti_format();
ExportFormat nuscenes_format();
ExportFormat webdataset_format();
ExportFormat video_format();

std::vector<ExportFormat> export_formats() {
  return {endless_cl_video_format(),
          endless_cl_patches_format(),
          cityscapes_format(),
          coco_format(),
          yolo_format(),
          mot_format(),
          kitti_format(),
          kitti_object_format(),
          semantic_kitti_format(),
          nuscenes_format(),
          webdataset_format(),
          video_format()};
}

}  // namespace everstreet
