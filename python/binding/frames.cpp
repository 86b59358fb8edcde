// Frames from a stream and from a dataset.
#include <nanobind/stl/map.h>
#include <nanobind/stl/set.h>

#include "capture/dataset/stored_sweep.hpp"
#include "capture/dataset/stored_view.hpp"
#include "capture/export/patches.hpp"
#include "capture/files/whole_file.hpp"
#include "capture/library/sequence_player.hpp"
#include "python/binding/binding.hpp"

namespace everstreet::python {
namespace {

/// Its camera's name, its `meta`, and its images by output.
nb::tuple view_tuple(StreamView view) {
  nb::dict images;
  const auto add = [&](Output output, auto& samples) {
    if (samples.empty()) return;
    std::vector<std::size_t> shape{static_cast<std::size_t>(view.height), static_cast<std::size_t>(view.width)};
    if (spec_of(output).channels > 1) shape.push_back(spec_of(output).channels);
    images[name_of(output).data()] = numpy_array(std::move(samples), shape);
  };
  for_each_image(add, view);
  return nb::make_tuple(view.camera, view.meta_json, images);
}

/// The same for a lidar, with its arrays by their folders.
nb::tuple sweep_tuple(StreamSweep sweep) {
  const std::size_t count = sweep.labels.size();
  nb::dict arrays;
  arrays["points"] = numpy_array(std::move(sweep.points), {count, 4});
  arrays["labels"] = numpy_array(std::move(sweep.labels), {count});
  arrays["beams"] = numpy_array(std::move(sweep.beams), {count, 2});
  return nb::make_tuple(sweep.lidar, sweep.meta_json, arrays);
}

StreamSweep read_sweep(const Dataset& dataset, const ViewAddress& address) {
  const nb::gil_scoped_release unlocked;
  StreamSweep sweep = owned_sweep(StoredSweep(dataset, address).capture());
  sweep.lidar = address.camera;
  sweep.meta_json = read_file(dataset.folder() / meta_path(address));
  return sweep;
}

nb::object next_frame(Stream& stream) {
  wait_interruptibly([&](auto time) { return stream.wait_for(time); });
  std::optional<StreamFrame> frame = stream.next();
  if (!frame) return nb::none();
  return frame_tuple(std::move(*frame));
}

StreamView read_view(const Dataset& dataset, const ViewAddress& address, const std::vector<std::string>& names) {
  const nb::gil_scoped_release unlocked;
  StoredView view(dataset, address);
  for (const Output output : dataset.split_of(address).outputs) {
    if (is_image(output) && std::ranges::count(names, name_of(output)) > 0) view.read(dataset, output);
  }
  const CameraContents& camera = dataset.camera_of(address);
  StreamView read{camera.name, camera.width, camera.height};
  for_each_image([](Output /*output*/, auto& samples, auto& image) { samples = std::move(image.samples); }, read, view);
  read.meta_json = read_file(dataset.folder() / meta_path(address));
  return read;
}

/// Their pictures and their classes. A name is a class or a class/style, and a style's wins.
nb::tuple read_patches(const Dataset& dataset, const ViewAddress& address,
                       const std::map<std::string, int>& class_of_name, const std::set<std::string>& labelled,
                       int size_px, int min_size_px) {
  std::vector<std::uint8_t> samples;
  std::vector<int> classes;
  {
    const nb::gil_scoped_release unlocked;
    const auto names_of = [&](const StoredObject& object) {
      const std::string& whole = std::ranges::find(dataset.classes(), object.class_id, &ClassInfo::id)->name;
      return std::array{whole + "/" + object.style, whole};
    };
    const auto class_of = [&](const StoredObject& object) {
      for (const std::string& name : names_of(object)) {
        if (class_of_name.contains(name)) return class_of_name.at(name);
      }
      return 0;
    };
    const auto is_labelled = [&](const StoredObject& object) {
      return std::ranges::any_of(names_of(object), [&](const std::string& name) { return labelled.contains(name); });
    };
    PatchSettings settings{class_of, is_labelled};
    settings.size_px = size_px;
    settings.filter.min_size_px = min_size_px;
    for (const Patch& patch : cut_patches(dataset, address, settings)) {
      std::ranges::copy(patch.picture.samples(), std::back_inserter(samples));
      classes.push_back(patch.patch_class);
    }
  }
  const auto side = static_cast<std::size_t>(size_px);
  return nb::make_tuple(numpy_array(std::move(samples), {classes.size(), side, side, 3}), classes);
}

}  // namespace

nb::tuple frame_tuple(StreamFrame frame) {
  nb::list views;
  for (StreamView& view : frame.views) views.append(view_tuple(std::move(view)));
  nb::list sweeps;
  for (StreamSweep& sweep : frame.sweeps) sweeps.append(sweep_tuple(std::move(sweep)));
  return nb::make_tuple(frame.sequence, frame.labelled_so_far, frame.styles_labelled_so_far, views, sweeps);
}

void bind_frames(nb::module_& module) {
  const auto unlocked = nb::call_guard<nb::gil_scoped_release>();
  nb::class_<StreamOptions>(module, "Options")
      .def(nb::init<>())
      .def_rw("scenario", &StreamOptions::scenario)
      .def_rw("scenario_text", &StreamOptions::scenario_text)
      .def_rw("split", &StreamOptions::split)
      .def_rw("seed", &StreamOptions::seed)
      .def_rw("set", &StreamOptions::set)
      .def_rw("stage_frames", &StreamOptions::stage_frames)
      .def_rw("is_endless", &StreamOptions::is_endless)
      .def_rw("shard_index", &StreamOptions::shard_index)
      .def_rw("shard_count", &StreamOptions::shard_count)
      .def_rw("backend", &StreamOptions::backend)
      .def_rw("device", &StreamOptions::device)
      .def_rw("threads", &StreamOptions::threads)
      .def("set_motions", set_own_motions);
  nb::class_<Stream>(module, "Stream")
      .def(threaded_init<Stream, StreamOptions>())
      .def("classes_json", &Stream::classes_json)
      .def("frame_count", &Stream::frame_count, unlocked)
      .def("seek", &Stream::seek)
      .def("next", next_frame);
  nb::class_<ViewAddress>(module, "Address").def(nb::init<std::string, int, std::string, std::int64_t>());
  nb::class_<Dataset>(module, "Dataset")
      .def(nb::init<std::string>())
      .def("view", [](const Dataset& dataset, const ViewAddress& address,
                      const std::vector<std::string>& names) { return view_tuple(read_view(dataset, address, names)); })
      .def("sweep",
           [](const Dataset& dataset, const ViewAddress& address) { return sweep_tuple(read_sweep(dataset, address)); })
      .def("patches", read_patches);
}

}  // namespace everstreet::python
