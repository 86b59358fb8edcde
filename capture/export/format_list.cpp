// The list of export formats.
#include "capture/export/format.hpp"

namespace everstreet {

ExportFormat endless_cl_video_format();
ExportFormat endless_cl_patches_format();

std::vector<ExportFormat> export_formats() { return {endless_cl_video_format(), endless_cl_patches_format()}; }

}  // namespace everstreet
