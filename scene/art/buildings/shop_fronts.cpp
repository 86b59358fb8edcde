// Glazed ground floors: shop fronts with their fascias, awnings and signs, and office lobbies.
#include "scene/art/buildings/parts.hpp"
#include "scene/art/buildings/pictures.hpp"
#include "scene/art/kit/lettering.hpp"

namespace everstreet::buildings {
namespace {

constexpr float shop_recess_m = 0.14f;
constexpr float shop_door_m = 1.05f;
constexpr float shop_transom_m = 2.45f;

struct ShopDesign {
  const Tenant& tenant;
  bool timber;  ///< A painted period front, as against one of aluminium.
  Material frame;
  Material board;
  float riser_m;
  Rect door;
  float display_start;  ///< Where along its display the window begins.
};

ShopDesign design_shop(const Site& site, const Opening& shop) {
  Random random = site.blueprint.random("shop front", shop.room);
  const Tenant& tenant = site.blueprint.tenant_of(shop);
  const bool timber = site.blueprint.period() && tenant.has_timber_front;
  const Material aluminium{.albedo = srgb(random.chance(0.5f) ? 0x303236 : 0xa4a6a8), .roughness = 0.4f};
  const float door_share = shop.rect.width() > 5.5f && random.chance(0.6f) ? 0.5f : random.integer(0, 1);
  const float door_left_m = shop.rect.left + door_share * (shop.rect.width() - shop_door_m);
  const Material board{.albedo = tenant.board, .roughness = 0.45f};
  return {tenant,
          timber,
          timber ? (random.chance(0.6f) ? board : site.materials.joinery) : aluminium,
          board,
          timber ? random.uniform(0.45f, 0.75f) : random.uniform(0.3f, 0.45f),
          {door_left_m, door_left_m + shop_door_m, shop.rect.bottom, shop_transom_m},
          random.uniform()};
}

void add_display(Site& site, Display display, const Rect& glass, float x_m, float start) {
  const Swatch swatch = display_swatch(display);
  site.paint(swatch.material)
      .picture(glass, x_m, {start, swatch.uv_low.y}, {start + glass.width() / display_period_m, swatch.uv_high.y});
}

void add_glass_door(Site& site, const Rect& door, const Material& frame, float x_m) {
  site.paint(frame).border(door, 0.11f, x_m + 0.02f);
  site.sheet(door.rows(door.bottom, door.bottom + 0.3f), x_m + 0.026f);
  if (!site.fine()) return;
  site.paint({.albedo = vec3(0.6f), .roughness = 0.3f, .metallic = 1.0f});
  site.block(Rect::around(door.right - 0.16f, 0.035f, 0.85f, 1.45f), x_m + 0.08f, x_m);
  site.paint({.albedo = vec3(0.6f)}).sheet(Rect::around(door.middle(), 0.22f, 1.4f, 1.68f), x_m + 0.014f);
}

/// The riser under one window, and its mullions.
void add_shop_window(Site& site, const ShopDesign& design, const Rect& window) {
  if (window.width() < 0.3f) return;
  const Rect riser = window.rows(window.bottom, design.riser_m);
  site.paint(design.frame, 0.8f).block(riser, -0.03f, -shop_recess_m);
  const int lights = 1 + static_cast<int>(window.width() / (design.timber ? 1.7f : 2.2f));
  const float light_m = window.width() / lights;
  for (int post = 0; post <= lights; ++post) {
    const Rect mullion = Rect::around(window.left + post * light_m, 0.08f, riser.top, window.top);
    site.paint(design.frame).block(mullion, 0.07f - shop_recess_m, -shop_recess_m);
    if (post == lights || !design.timber || !site.fine()) continue;
    const Rect panel = riser.columns(mullion.middle(), mullion.middle() + light_m).grown(-0.12f);
    site.paint(design.frame, 0.45f).border(panel, 0.03f, -0.024f);
  }
}

void add_awning(Site& site, const Tenant& tenant, const Rect& opening) {
  constexpr float reach_m = max_projection_m - 0.02f;
  constexpr float hem_m = headroom_m + 0.01f;
  constexpr float lip_m = hem_m + 0.2f;
  const float top_m = opening.top + 0.06f;
  const vec3 sun_bleached = glm::mix(tenant.canvas, vec3(0.12f), 0.15f) * 0.75f;
  const Material dyed{.albedo = sun_bleached, .surface = Surface::fabric, .finish = Finish::foliage};
  Material stripe = dyed;
  stripe.albedo = srgb(dyed.albedo.g > 0.3f ? 0x7c2c28 : 0xb8b4a8);
  const bool is_striped = tenant.awning == Awning::striped;
  const int stripes = is_striped && site.in_relief() ? 2 * static_cast<int>(opening.width() / 0.55f) + 1 : 1;
  Material cloth = dyed;
  if (is_striped && stripes == 1) cloth.albedo = 0.5f * (dyed.albedo + stripe.albedo);
  std::vector<vec2> section_m{{reach_m, hem_m}, {reach_m, lip_m}, {0.1f, top_m}};
  if (tenant.awning == Awning::domed && site.in_relief())
    section_m.insert(section_m.begin() + 2, {{reach_m - 0.12f, top_m - 0.17f}, {reach_m - 0.4f, top_m - 0.03f}});
  for (int index = 0; index < stripes; ++index) {
    const float left_m = opening.left + index * opening.width() / stripes;
    const float right_m = opening.left + (index + 1) * opening.width() / stripes;
    site.paint(index % 2 == 0 ? cloth : stripe);
    for (std::size_t point = 1; point < section_m.size(); ++point) {
      const vec2 low = section_m[point - 1];
      const vec2 high = section_m[point];
      site.mesh.face(
          {{low.x, left_m, low.y}, {low.x, right_m, low.y}, {high.x, right_m, high.y}, {high.x, left_m, high.y}});
    }
  }
  site.paint(cloth, 0.85f);
  for (const float y_m : {opening.left, opening.right}) {
    std::vector<vec3> end_m{{0.1f, y_m, hem_m}};
    for (const vec2 point : section_m) end_m.emplace_back(point.x, y_m, point.y);
    site.mesh.face(end_m);
  }
  if (is_striped || !site.fine()) return;
  add_text(site.paint(stripe).mesh, tenant.slogan, {reach_m + 0.006f, opening.middle(), 0.5f * (hem_m + lip_m)},
           {.height = 0.13f, .max_width = 0.8f * opening.width(), .tracking = 0.3f});
}

/// A roller shutter, which draws graffiti when it is right down.
void add_shutter(Site& site, const Opening& shop, float share, float x_m) {
  const Rect down = shop.rect.rows(shop.rect.top - share * shop.rect.height(), shop.rect.top);
  const std::uint32_t color =
      site.blueprint.random("shutter", shop.room).pick(std::array{0x9a9c9cU, 0x84888aU, 0xb4b0a4U, 0x5c6468U});
  site.paint({.albedo = srgb(color), .roughness = 0.45f, .surface = Surface::siding})
      .picture(down.widened(lap_m), x_m, {0.0f, 0.0f}, {down.width(), 2.0f * down.height()});
  site.shade_corners({0.7f, 0.75f, 1.0f, 0.95f});
  if (share == 1.0f) deface(site, down.widened(-0.15f), x_m, {shop.room.x, 3}, 3.0f);
}

/// Offers, stuck to the inside of the glass.
void add_window_bills(Site& site, const Rect& window, Random random) {
  constexpr float width_m = 0.55f;
  for (int bill = 0; (bill + 1) * 1.1f < window.width(); ++bill) {
    const Swatch poster = poster_swatch(random);
    const Rect sheet =
        Rect::around(window.left + (bill + 0.5f) * 1.1f, width_m, 0.0f, 1.15f).above(width_m / poster_aspect);
    if (random.chance(site.blueprint.plan.wear.posters))
      site.paint(poster.material).picture(sheet, 0.01f - shop_recess_m, poster.uv_low, poster.uv_high);
  }
}

/// A sign at right angles to the wall, which is the only kind that a driver can read from afar.
void add_blade_sign(Site& site, const ShopDesign& design, float y_m, float bottom_m) {
  constexpr float size_m = 0.6f;
  constexpr float half_thickness_m = 0.04f;
  const vec3 center_m(0.25f + 0.5f * size_m, y_m, bottom_m + 0.5f * size_m);
  const vec3 half_m(0.5f * size_m, half_thickness_m, 0.5f * size_m);
  Material lit = design.board;
  lit.lamp = Lamp::shop;
  site.paint(lit).mesh.box(center_m - half_m, center_m + half_m);
  site.paint(site.materials.iron).block(Rect::around(y_m, 0.04f, bottom_m + size_m, bottom_m + size_m + 0.04f), 0.86f);
  lit.albedo = design.tenant.ink;
  site.paint(lit);
  const std::string_view emblem = letters_of(design.tenant.name)[0];
  for (const float yaw_deg : {90.0f, -90.0f}) {
    site.mesh.within(moved(center_m) * turned({0, 0, 1}, yaw_deg), [&] {
      add_text(site.mesh, emblem, {half_thickness_m + 0.008f, 0, 0}, {.height = 0.36f, .max_width = 0.45f});
      if (site.fine())
        site.border(Rect::around(0, size_m, -half_m.z, half_m.z).grown(-0.03f), 0.02f, half_thickness_m + 0.008f);
    });
  }
}

void add_pilasters_and_cornice(Site& site, const ShopDesign& design, const Rect& opening, const Rect& fascia) {
  site.paint(design.frame);
  site.moulding(fascia.above(0.16f), {{0, -0.16f}, {0.14f, -0.16f}, {0.27f, -0.05f}, {0.27f, 0}, {0, 0.04f}});
  for (const float y_m : {opening.left - 0.15f, opening.right + 0.15f}) {
    const Rect shaft = Rect::around(y_m, 0.3f, -foundation_m, fascia.bottom);
    site.block(shaft, 0.09f);
    if (!site.fine()) continue;
    site.block(shaft.widened(0.025f).rows(-foundation_m, 0.45f), 0.12f);
    site.moulding(shaft.widened(-0.03f).rows(0.0f, fascia.top),
                  {{0, -1.0f}, {0.13f, -0.95f}, {0.24f, -0.3f}, {0.24f, 0}, {0, 0}});
  }
}

}  // namespace

void add_name_board(Site& site, const Tenant& tenant, const Rect& board, float x_m) {
  const float ink_m = x_m + (site.fine() ? 0.008f : layer_m);
  site.paint({.albedo = tenant.board, .roughness = 0.45f, .lamp = tenant.is_lit ? Lamp::shop : Lamp::none})
      .sheet(board, x_m);
  if (site.detail == Detail::distant) return;
  Lettering face = tenant.face;
  const auto letters = static_cast<float>(letters_of(tenant.name).size());
  face.max_width = 0.88f * board.width();
  face.height = math::min((tenant.has_stripes ? 0.5f : 0.64f) * board.height(), 1.7f * face.max_width / letters);
  const float middle_m = board.bottom + (tenant.has_stripes ? 0.62f : 0.5f) * board.height();
  Material ink{.albedo = tenant.ink, .roughness = 0.45f, .lamp = Lamp::shop};
  if (tenant.has_stripes) site.paint(ink).sheet(board.rows(board.bottom, board.bottom + 0.14f * board.height()), ink_m);
  if (tenant.has_stripes && site.in_relief()) {
    site.paint({.albedo = tenant.canvas, .lamp = Lamp::shop})
        .sheet(board.rows(board.bottom + 0.16f * board.height(), board.bottom + 0.27f * board.height()), ink_m);
  }
  if (site.in_relief()) return add_text(site.paint(ink).mesh, tenant.name, {ink_m, board.middle(), middle_m}, face);
  // Letters of a pixel or two blur to a bar.
  ink.albedo = glm::mix(tenant.board, tenant.ink, 0.4f);
  site.paint(ink).sheet(Rect::around(board.middle(), math::min(face.max_width, 0.8f * face.height * letters),
                                     middle_m - 0.5f * face.height, middle_m + 0.5f * face.height),
                        ink_m);
}

void add_shop(Site& site, const Opening& shop) {
  const ShopDesign design = design_shop(site, shop);
  const Tenant& tenant = design.tenant;
  const Rect& rect = shop.rect;
  const Rect fascia = rect.widened(0.3f).above(design.timber ? math::min(tenant.fascia_m, 0.75f) : tenant.fascia_m);
  const Rect glass = rect.rows(design.riser_m, rect.top);
  site.paint(design.timber ? design.frame : design.board).block(fascia, 0.13f);
  add_name_board(site, tenant, design.timber ? fascia.grown(-0.06f).widened(-0.25f) : fascia, 0.13f + layer_m);
  if (tenant.shutter > 0.0f) add_shutter(site, shop, tenant.shutter, site.in_relief() ? -0.02f : 3.0f * layer_m);
  if (tenant.awning != Awning::none && tenant.shutter == 0.0f) add_awning(site, tenant, rect);
  if (!site.in_relief()) {
    site.paint(design.frame, 0.85f).sheet(rect.widened(design.timber ? 0.3f : 0.0f), layer_m);
    return add_display(site, tenant.display, glass.grown(-0.06f), 2.0f * layer_m, design.display_start);
  }

  site.paint(design.frame, 0.85f).lining(rect, 0.0f, -shop_recess_m);
  add_display(site, tenant.display, glass.rows(0.3f, glass.top).grown(0.02f), -shop_recess_m, design.display_start);
  add_shop_window(site, design, rect.columns(rect.left, design.door.left));
  add_shop_window(site, design, rect.columns(design.door.right, rect.right));
  add_glass_door(site, design.door.grown(lap_m), design.frame, -shop_recess_m);
  site.paint(design.frame)
      .block(rect.rows(shop_transom_m, shop_transom_m + 0.08f), 0.08f - shop_recess_m, -shop_recess_m);
  add_window_bills(site, rect.columns(rect.left, design.door.left), site.blueprint.random("window bills", shop.room));
  if (design.timber) add_pilasters_and_cornice(site, design, rect, fascia);
  if (tenant.has_blade_sign && site.blueprint.plan.storeys > 1)
    add_blade_sign(site, design, rect.left - 0.15f, fascia.top + 0.3f);
}

void add_lobby(Site& site, const Opening& lobby) {
  const Rect& rect = lobby.rect;
  const Rect canopy = rect.widened(0.25f).above(0.42f);
  const Tenant& tenant = site.blueprint.tenant_of(lobby);
  site.paint({.albedo = tenant.board, .roughness = 0.45f}).block(canopy, 0.8f);
  add_name_board(site, tenant, canopy.grown(-0.03f), 0.8f + layer_m);
  if (!site.in_relief()) return site.paint(site.materials.dark_glass).sheet(rect, layer_m);

  constexpr float recess_m = 0.45f;
  site.paint(site.materials.plinth).lining(rect, 0.0f, -recess_m);
  site.pane(rect.grown(lap_m), -recess_m, lobby.room);
  for (const Rect& half : {rect.columns(rect.left, rect.middle()), rect.columns(rect.middle(), rect.right)}) {
    add_glass_door(site, half.rows(rect.bottom, shop_transom_m), site.materials.frame, -recess_m);
  }
}

}  // namespace everstreet::buildings
