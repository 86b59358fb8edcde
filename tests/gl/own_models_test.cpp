// A model that a chunk brings is drawn and labelled as one of the catalogue is.
#include <gmock/gmock.h>

#include "gl/store/prepared_scene.hpp"
#include "scene/art/kit/mesh_builder.hpp"
#include "tests/gl/studio.hpp"

namespace everstreet::gl {
namespace {

/// The same objects, with each model copied into the chunk.
std::shared_ptr<const Chunk> with_own_models(std::vector<PoseRecord> objects, const Catalogue& catalogue) {
  Chunk chunk{.objects = std::move(objects)};
  for (PoseRecord& object : chunk.objects)
    object.model = chunk.adopt(std::make_shared<Model>(catalogue.models()[object.model]));
  return std::make_shared<Chunk>(std::move(chunk));
}

/// A cube of 2 m in one colour, which a texture of its own gives it.
std::shared_ptr<const Chunk> own_cube(std::uint64_t id, float y_m, std::uint8_t red) {
  MeshBuilder builder;
  builder.paint({.texture = std::make_shared<Texture>(Texture{1, 1, {red, 40, 40, 255}})}).box({-1, -1, 0}, {1, 1, 2});
  Model model{.style = std::to_string(id), .class_id = ClassId::building, .lods = {{builder.finish()}}};
  model.bounds = model.lods[0].mesh.bounds();
  Chunk chunk{.objects = {placed(wall_block, id, {9, y_m, 0})}};
  chunk.objects[0].model = chunk.adopt(std::make_shared<Model>(std::move(model)));
  return std::make_shared<Chunk>(std::move(chunk));
}

TEST(OwnModels, LookAndAreLabelledAsTheCataloguesDo) {
  std::vector objects{placed(windows, 2, {14, 0, 0}, vec3(1.0f), math::pi),
                      placed(cart, 4, {8, 3, 0}),
                      placed(signaller, 6, {5, 0, 0}),
                      placed(lamp_post, 8, {7, -1, 0}),
                      placed(half_card, 10, {6, -2, 0}),
                      placed(two_lods, 12, {60, -40, 0})};
  objects[1].now.steer_rad = 0.5f;
  Studio studio(color_settings());
  for (const double time_h : {15.0, 0.0}) {
    studio.scene.appearance.light.time_h = time_h;
    studio.scene.chunks = {std::make_shared<Chunk>(ground_chunk()), std::make_shared<Chunk>(Chunk{.objects = objects})};
    const Picture expected = studio.shoot();
    studio.scene.chunks[1] = with_own_models(objects, studio.catalogue());
    const Picture own = studio.shoot();
    EXPECT_EQ(copied(own->rgb), copied(expected->rgb));
    EXPECT_EQ(copied(own->semantic), copied(expected->semantic));
    EXPECT_EQ(copied(own->instance), copied(expected->instance));
    ASSERT_EQ(own->objects.size(), expected->objects.size());
    ASSERT_GE(own->objects.size(), 5U);
    for (std::size_t index = 0; index < own->objects.size(); ++index) {
      const SeenObject& object = own->objects[index];
      EXPECT_EQ(object.id, expected->objects[index].id);
      EXPECT_EQ(object.size_m, expected->objects[index].size_m);
      EXPECT_EQ(&model_shown(object.model, studio.scene.chunks, studio.catalogue().models()),
                studio.scene.chunks[1]->models.at(object.id / 2 - 1).get());
    }
  }
}

TEST(OwnModels, LeaveWithTheirChunksAndSoDoTheirMaterialsAndTextures) {
  RenderSettings settings = color_settings();
  settings.limits.chunk_models = 2;
  settings.limits.chunk_vertices = 100;
  settings.limits.chunk_materials = 2;
  settings.limits.chunk_textures = 2;
  Studio studio(settings);
  const std::vector first_chunks{own_cube(2, 2.0f, 250), own_cube(4, -2.0f, 10)};
  studio.scene.chunks = first_chunks;
  const Picture first = studio.shoot();
  std::weak_ptr<const Model> passing;
  for (int frame = 0; frame < 30; ++frame) {
    studio.scene.chunks[frame % 2] = own_cube(6 + 2 * frame, frame % 2 == 0 ? 2.0f : -2.0f, 100 + frame);
    if (frame == 5) passing = studio.scene.chunks[frame % 2]->models[0];
    EXPECT_NE(copied(studio.shoot()->rgb), copied(first->rgb));
  }
  studio.scene.chunks = first_chunks;
  EXPECT_TRUE(studio.shoot().bytes == first.bytes);
  EXPECT_TRUE(passing.expired());

  studio.scene.chunks.push_back(own_cube(100, 0.0f, 0));
  EXPECT_THAT([&] { studio.shoot(); }, testing::ThrowsMessage<LimitError>(testing::HasSubstr("2 models of scenery")));
}

TEST(OwnModels, KeepTheirNumbersInEachFrameOfABatchAndInWhatWasDrawn) {
  const Context context;
  const Catalogue catalogue;
  RenderSettings settings = label_settings();
  settings.batch = 2;
  settings.limits.chunk_textures = 2;
  settings.batches_frames = true;
  Renderer renderer(catalogue, ClassTable(), settings);
  const auto shared = own_cube(2, 3.0f, 0);
  const auto ground = std::make_shared<const Chunk>(ground_chunk());
  const std::array scenes{FrameScene{.chunks = {ground, shared, own_cube(4, 0.0f, 0)}, .views = {studio_view()}},
                          FrameScene{.chunks = {ground, shared}, .views = {studio_view()}}};
  ScenePreparer preparer;
  for (int frame = 0; frame < 2; ++frame) {
    PreparedScene prepared;
    preparer.prepare(scenes.at(frame), prepared);
    ASSERT_TRUE(renderer.add(scenes.at(frame), prepared, frame));
  }
  renderer.draw_added();
  for (int frame = 0; frame < 2; ++frame) {
    const std::vector<std::byte> bytes = renderer.read_packed(frame);
    const std::vector<SeenObject> objects = renderer.unpack(bytes, {})[0].objects;
    EXPECT_EQ(std::ssize(objects), 2 - frame);
    for (const SeenObject& object : objects)
      EXPECT_EQ(model_shown(object.model, scenes.at(frame).chunks, {}).style, std::to_string(object.id));
  }
  std::vector<std::string> drawn;
  for (const DrawnObject& object : renderer.read_drawn(0))
    drawn.push_back(object.model ? model_shown(*object.model, scenes[0].chunks, {}).style : "ground");
  EXPECT_THAT(drawn, testing::UnorderedElementsAre("ground", "2", "4"));
}

}  // namespace
}  // namespace everstreet::gl
