#include "scene/scenario/script/condition.hpp"

#include "core/random.hpp"
#include "tests/fuzz/properties.hpp"
#include "tests/scene/scenario/loading.hpp"

namespace everstreet::motion {
namespace {

/// Text, with its truth for each of the 16 ways that the events a to d can stand.
struct Formula {
  std::string text;
  unsigned truth;
  bool is_or = false;
};

Formula any_formula(Random& random, int depth) {
  const auto space = [&] { return std::string(random.pick(std::array{"", " ", "  ", "\t"})); };
  if (depth == 0 || random.chance(0.25f)) {
    constexpr std::array truths{0xaaaaU, 0xccccU, 0xf0f0U, 0xff00U};
    const int event = random.integer(0, 3);
    std::string text = std::string(1, 'a' + event) + ":end";
    if (random.chance(0.3f)) text += space().append("+").append(space()) + "0.5";
    return {text, truths[event]};
  }
  const bool is_or = random.chance(0.5f);
  std::array sides{any_formula(random, depth - 1), any_formula(random, depth - 1)};
  for (Formula& side : sides) {
    if (random.chance(0.2f) || (side.is_or && !is_or)) side.text = "(" + side.text + space() + ")";
  }
  const std::string joint =
      random.chance(0.5f) ? std::string(is_or ? " OR " : " AND ") : (is_or ? "||" : "&&") + space();
  return {sides[0].text + joint + sides[1].text,
          is_or ? sides[0].truth | sides[1].truth : sides[0].truth & sides[1].truth, is_or};
}

TEST(Condition, AnyFormulaHasItsTruthTable) {
  Random random(1, "condition test");
  for (int trial = 0; trial < 2000; ++trial) {
    const Formula formula = any_formula(random, 4);
    const Condition condition = Condition::parse(formula.text);
    for (unsigned raised = 0; raised < 16; ++raised) {
      const bool holds =
          condition.holds([&](const Condition& term) { return (raised >> (term.id[0] - 'a') & 1U) != 0; });
      ASSERT_EQ(holds, (formula.truth >> raised & 1U) != 0) << formula.text;
    }
    ASSERT_EQ(Condition::parse(condition.text()), condition) << formula.text;
  }
}

TEST(Condition, DamagedTextIsReadConsistentlyOrRefused) {
  Random random(2, "condition test");
  int accepted = 0;
  for (int trial = 0; trial < 4000; ++trial) {
    accepted += check_condition_text(damaged(any_formula(random, 3).text, random)) ? 1 : 0;
  }
  EXPECT_GT(accepted, 100);
  EXPECT_LT(accepted, 3900);
}

TEST(Condition, ARefusalSaysWhereAndWhat) {
  const auto complaint_about = [](const std::string& text) { return complaint_of([&] { Condition::parse(text); }); };
  EXPECT_TRUE(mentions(complaint_about("a:end & b:end"), {"character 7", "&&"}));
  EXPECT_TRUE(mentions(complaint_about("(a:end"), {"its end", "`)`"}));
  EXPECT_TRUE(mentions(complaint_about("a"), {"go:end"}));
  EXPECT_TRUE(mentions(complaint_about(std::string(100, '(')), {"32 nested"}));
  for (const char* delay : {"-1", "nan", "inf", "1e99", ""}) {
    EXPECT_TRUE(mentions(complaint_about(std::string("a:end + ") + delay), {"seconds"}));
  }
}

TEST(Condition, AnEventMayTakeANumberAndAnIdMayBeginLikeAKeyword) {
  EXPECT_EQ(Condition::parse(" ego:within( 20.0 )+1.5 OR ORDER:end").text(), "ego:within(20) + 1.5 || ORDER:end");
}

TEST(Action, SeveralAreSeparatedByCommas) {
  EXPECT_EQ(Action::parse("OnStart->a:EndInstruction, OnEnd -> b-2:StartInstruction"),
            (std::vector<Action>{{true, "a", false}, {false, "b-2", true}}));
  EXPECT_THROW(Action::parse("OnStart->a:Stop"), InputError);
}

}  // namespace
}  // namespace everstreet::motion
