// The stock, its cache and its fleet, on styles that cost nothing to build.
#include "scene/art/catalogue/stock.hpp"

#include <gtest/gtest.h>

#include <set>

#include "tests/box_world.hpp"

namespace everstreet {
namespace {

class StockOfBoxes : public testing::Test {
 protected:
  StockOfBoxes() {
    const auto build = [this](const Brief& brief) {
      ++builds;
      const float width_m = brief.lot_width_m > 0.0f ? brief.lot_width_m : 2.0f;
      Model model =
          box_model({brief.random("length").uniform(3.0f, 5.0f), width_m, 1.0f + static_cast<int>(brief.season)});
      model.lods.push_back({box_model(vec3(1.0f)).lods[0].mesh, 0.5f});
      return model;
    };
    catalogue.add_endless({{ClassId::car, "box", 1.0f, 6, build},
                           {ClassId::tree, "box", 1.0f, 6, build, varies_by::season},
                           {ClassId::building, "box", 1.0f, 6, build}});
  }

  [[nodiscard]] std::set<std::uint64_t> designs_of(const Stock& from, int style = 0) const {
    std::set<std::uint64_t> designs;
    for (int index = 0; index < 6; ++index)
      designs.insert(from[from.variant(catalogue.styles()[style], index, {})].design);
    return designs;
  }

  int builds = 0;
  Catalogue catalogue;
  Stock stock{catalogue};
};

TEST_F(StockOfBoxes, DesignsAreRenewedOneByOneAndBuiltOnce) {
  std::set<std::uint64_t> all;
  for (int tile = 0; tile < 960; ++tile) {
    const std::set<std::uint64_t> now = designs_of(stock.at(tile, Season::summer));
    ASSERT_EQ(now.size(), 6U);
    const std::size_t before = all.size();
    all.insert(now.begin(), now.end());
    EXPECT_LE(all.size() - before, tile == 0 ? 6U : 2U) << tile;
    stock.trim();
  }
  EXPECT_GE(all.size(), 60U);
  EXPECT_EQ(builds, std::ssize(all));
}

TEST_F(StockOfBoxes, WhatWasAskedBeforeChangesNoDesign) {
  for (int tile = 0; tile < 500; tile += 7) EXPECT_EQ(designs_of(stock.at(tile, Season::summer)).size(), 6U);
  EXPECT_EQ(designs_of(stock.at(300, Season::summer)), designs_of(Stock(catalogue).at(300, Season::summer)));
}

TEST_F(StockOfBoxes, OnlyAStyleThatVariesBySeasonIsBuiltAgainForOne) {
  EXPECT_EQ(designs_of(stock.at(0, Season::winter)), designs_of(stock));
  EXPECT_EQ(builds, 6);
  EXPECT_NE(designs_of(stock.at(0, Season::winter), 1), designs_of(stock, 1));
}

TEST_F(StockOfBoxes, ALotsBuildingComesCoarseAndCanBeBuiltWhole) {
  const std::uint32_t pattern = stock.variant(catalogue.styles()[2], 0, {});
  const std::shared_ptr<const Model> own = stock.fitted(pattern, {}, 7.5f, 1);
  EXPECT_FLOAT_EQ(own->bounds.size().y, 7.5f);
  ASSERT_EQ(own->lods.size(), 1U);
  const Model whole = own->whole();
  EXPECT_EQ(whole.lods.size(), 2U);
  EXPECT_EQ(whole.design, own->design);
  EXPECT_EQ(whole.bounds.high, own->bounds.high);
  EXPECT_NE(stock.fitted(pattern, {}, 7.5f, 2)->design, own->design);
}

TEST_F(StockOfBoxes, TheFleetKeepsTheNumbersOfThoseWhoStayAndGivesOutTheOthersAgain) {
  const auto enlist = [&](int tile, int index) {
    const Stock later = stock.at(tile, Season::summer);
    return later.enlist(later.variant(catalogue.styles()[0], index, {}));
  };
  const std::array staying{enlist(0, 0)};
  const std::uint64_t design = stock[staying[0]].design;
  for (int tile = 0; tile < 5000; tile += 10) {
    const std::uint32_t number = enlist(tile, tile / 10 % 6);
    EXPECT_EQ(stock.fleet().chunk()->models.at(number - first_own_model).get(), &stock[number]);
    if (stock.fleet().has_swollen()) stock.fleet().dismiss_all_but(staying);
  }
  EXPECT_GT(builds, 200);
  EXPECT_LT(stock.fleet().chunk()->models.size(), 20U);
  EXPECT_EQ(stock[staying[0]].design, design);
}

}  // namespace
}  // namespace everstreet
