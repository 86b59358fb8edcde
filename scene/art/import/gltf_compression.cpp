#include "scene/art/import/gltf_compression.hpp"

#include <draco/compression/decode.h>
#include <fmt/core.h>
#include <meshoptimizer.h>

#include "scene/art/import/gltf_values.hpp"
#include "scene/art/import/raw_model.hpp"

namespace everstreet {
namespace {

/// Draco keeps whole numbers as they are, and the accessor says whether they stand for shares.
std::vector<dvec4> draco_values(const draco::Mesh& mesh, const draco::PointAttribute& attribute, bool is_normalized) {
  const draco::DataType type = attribute.data_type();
  const bool is_signed = type == draco::DT_INT8 || type == draco::DT_INT16;
  const bool is_share = is_normalized && draco::IsDataTypeIntegral(type) && draco::DataTypeLength(type) <= 2;
  const double one = is_share ? (1 << (8 * draco::DataTypeLength(type) - (is_signed ? 1 : 0))) - 1 : 1;
  const int components = std::min<int>(attribute.num_components(), 4);
  const bool is_divided = attribute.normalized() && draco::IsDataTypeIntegral(type);
  std::vector<dvec4> values(mesh.num_points(), {0, 0, 0, 1});
  for (std::uint32_t point = 0; point < values.size(); ++point) {
    std::array<double, 4> read{};
    attribute.ConvertValue(attribute.mapped_index(draco::PointIndex(point)), components, read.data());
    for (int index = 0; index < components; ++index) values[point][index] = read[index] / (is_divided ? 1.0 : one);
  }
  return values;
}

/// meshoptimizer asserts these.
bool is_valid_meshopt(const std::string& mode, const std::string& filter, std::size_t count, std::size_t stride) {
  if (mode == "TRIANGLES" || mode == "INDICES") {
    return filter.empty() && (stride == 2 || stride == 4) && (mode == "INDICES" || count % 3 == 0);
  }
  const bool suits_filter = filter.empty() || filter == "EXPONENTIAL" || (filter == "QUATERNION" && stride == 8) ||
                            (filter == "OCTAHEDRAL" && stride <= 8);
  return mode == "ATTRIBUTES" && stride > 0 && stride % 4 == 0 && stride <= 256 && suits_filter;
}

}  // namespace

GltfGeometry decode_draco(const tinygltf::Primitive& primitive, const tinygltf::Value& extension,
                          const GltfDocument& document) {
  const std::string_view bytes = document.bytes_of(integer_or(gltf_member(extension, "bufferView"), -1));
  draco::DecoderBuffer buffer;
  buffer.Init(bytes.data(), bytes.size());
  const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
  if (!decoded.ok()) document.files().refuse("its Draco data is damaged; export it again");
  const draco::Mesh& mesh = *decoded.value();
  // The model was sized up by what its accessors announce.
  const std::size_t announced = document.vertex_count(primitive);
  if (mesh.num_faces() > RawModel::most_triangles || mesh.num_points() > 2 * announced + 100) {
    document.files().refuse("its Draco data is larger than its accessors say; export it again");
  }

  GltfGeometry geometry{.mode = TINYGLTF_MODE_TRIANGLES, .indices = std::vector<std::uint32_t>()};
  for (const auto& [name, accessor] : primitive.attributes) {
    const int id = integer_or(gltf_member(gltf_member(extension, "attributes"), name), -1);
    const draco::PointAttribute* attribute = id < 0 ? nullptr : mesh.GetAttributeByUniqueId(id);
    if (id >= 0 && attribute == nullptr) document.files().refuse("its Draco data lacks an attribute; export it again");
    const bool is_normalized = document.item(document.root().accessors, accessor, "accessor").normalized;
    geometry.attributes[name] = id < 0 ? document.elements(accessor) : draco_values(mesh, *attribute, is_normalized);
  }
  for (std::uint32_t face = 0; face < mesh.num_faces(); ++face) {
    for (const draco::PointIndex& point : mesh.face(draco::FaceIndex(face))) geometry.indices->push_back(point.value());
  }
  return geometry;
}

std::string decode_meshopt(const tinygltf::Value& extension, std::string_view packed, InputFiles& files) {
  const auto word = [&](const char* key) {
    const tinygltf::Value& value = gltf_member(extension, key);
    return value.IsString() && value.Get<std::string>() != "NONE" ? value.Get<std::string>() : "";
  };
  const std::string mode = word("mode");
  const std::string filter = word("filter");
  const std::size_t count = std::max(integer_or(gltf_member(extension, "count"), 0), 0);
  const std::size_t stride = std::max(integer_or(gltf_member(extension, "byteStride"), 0), 0);
  constexpr std::size_t best_ratio = 64;  // Sixteen equal bytes take two bits.
  constexpr std::string_view fault = "its meshopt data is damaged or of a newer version; pack it with `gltfpack -c`";
  if (!is_valid_meshopt(mode, filter, count, stride) || count * stride > best_ratio * packed.size())
    files.refuse(fault);
  files.charge_bytes(count * stride);

  std::string bytes(count * stride, '\0');
  const auto* source = reinterpret_cast<const unsigned char*>(packed.data());
  const int status =
      mode == "ATTRIBUTES"  ? meshopt_decodeVertexBuffer(bytes.data(), count, stride, source, packed.size())
      : mode == "TRIANGLES" ? meshopt_decodeIndexBuffer(bytes.data(), count, stride, source, packed.size())
                            : meshopt_decodeIndexSequence(bytes.data(), count, stride, source, packed.size());
  if (status != 0) files.refuse(fault);
  if (filter == "OCTAHEDRAL") meshopt_decodeFilterOct(bytes.data(), count, stride);
  if (filter == "QUATERNION") meshopt_decodeFilterQuat(bytes.data(), count, stride);
  if (filter == "EXPONENTIAL") meshopt_decodeFilterExp(bytes.data(), count, stride);
  return bytes;
}

}  // namespace everstreet
