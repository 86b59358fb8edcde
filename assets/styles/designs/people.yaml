# The styles of the class `person`. Each takes what it does not say from its `wearer` in figures.yaml.

walker:
  stride: [0.94, 1.02]
  arm_swing_deg: [12, 20]
  stoop_deg: [0, 5]
  runs: 0

adult:
  like: walker
  wearer: [woman, man]

woman: {like: walker, wearer: woman, weight: 35, variants: 13}
man: {like: walker, wearer: man, weight: 33, variants: 13}
woman_elderly: {like: walker, wearer: old_woman, weight: 7, variants: 3}
man_elderly: {like: walker, wearer: old_man, weight: 5, variants: 3}
girl: {like: walker, wearer: girl, weight: 4, variants: 2}
boy: {like: walker, wearer: boy, weight: 4, variants: 2}

office_worker:
  like: adult
  weight: 3
  variants: 3
  age_years: [23, 62]
  top: blazer
  top_color: [0x26272b, 0x28304a, 0x45474c, 0x32384a, 0x66686c]
  bottom: suit_trousers
  print: plain
  shoes: leather
  hat: none
  headscarf: 0
  bag: {briefcase: 5, none: 2, shoulder_bag: 1}
  looseness: [0.85, 1.05]

worker:
  like: walker
  weight: 2
  variants: 2
  wearer: {man: 4, woman: 1}
  top: {jumper: 2, hoodie: 1, anorak: 2}
  tabard_color: [0xcfdc1e, 0xf0661a]
  print: plain
  bottom: trousers
  bottom_color: {0x283044: 2, 0x3a3c40: 2, 0xe0601c: 1}
  shoes: leather
  hat: hard_hat
  hat_color: {0xe0dfda: 3, 0xe2bc1c: 2, 0x2a5cac: 1}
  bag: none
  muffler: 0
  gloves: 0.4
  summer: {top: {t_shirt: 2, jumper: 1}}
  winter: {top: anorak}

police_officer:
  like: adult
  weight: 0.5
  variants: 1
  age_years: [23, 55]
  top: anorak
  top_color: 0x222a42
  bottom: trousers
  bottom_color: 0x20263a
  print: plain
  shoes: leather
  hat: peaked_cap
  hat_color: 0x1e2438
  bag: none
  right_arm: swing
  muffler: 0
  summer: {top: shirt, top_color: 0x86a2c8}
  britain: {tabard_color: 0xcfdc1e, top: anorak, top_color: 0x222326, bottom_color: 0x222326, hat_color: 0x1c1d20}
  north_america: {top_color: 0x1e2436}

jogger:
  like: adult
  weight: 1.5
  variants: 2
  runs: 1
  speed_mps: [2.2, 2.7]
  girth: [0.05, 0.6]
  hair: {ponytail: 1, cropped: 1, short_cut: 1}
  top: {jumper: 2, t_shirt: 1}
  top_color: [0xd8442c, 0x28a0c0, 0xbcd030, 0xd0508c, 0x2a2b2e, 0x2850b0]
  print: plain
  bottom: slim_jeans
  bottom_color: [0x222326, 0x2a2e3c]
  shoes: trainers
  hat: {none: 4, cap: 1}
  headscarf: 0.01
  bag: none
  right_arm: swing
  muffler: 0
  summer: {top: {t_shirt: 3, vest: 2}, bottom: shorts}
  winter: {top: anorak, hat: beanie}

# These hold an object of its own, at a place that suits those of middling height.
escorted:
  like: adult
  stature_m: [1.58, 1.84]
  right_arm: swing
  bag: {none: 3, backpack: 1}

pram_pusher: {like: escorted, weight: 1.5, variants: 2, escort: pram, age_years: [23, 45], stride: [0.82, 0.9]}
traveller: {like: escorted, weight: 1, variants: 1, escort: suitcase}
dog_walker: {like: escorted, weight: 0, variants: 2, escort: dog, age_years: [18, 75]}

wheelchair_user:
  like: escorted
  weight: 1
  variants: 1
  escort: wheelchair
  age_years: [18, 80]
  girth: [0.1, 0.6]
  top: {jumper: 1, jacket: 1, anorak: 1}
  bottom: {jeans: 1, trousers: 1}
  bag: none
  summer: {top: {t_shirt: 1, shirt: 1}}
  winter: {top: puffer}

# Whoever has not opened an umbrella carries it furled.
umbrella_user:
  like: escorted
  weight: 1.5
  variants: 2
  escort: {umbrella: 3, none: 1}
  bag: furled_umbrella
  hat: none
  summer: {escort: {umbrella: 1, none: 2}}
  japan: {escort: {umbrella: 4, none: 1}}
