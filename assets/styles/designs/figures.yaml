# Bodies and wardrobes. A style of person or rider names one of these as its `wearer`, and may restate any range.
# scene/art/people/figure.hpp explains the names. A colour that is `any` comes from the palettes, object by object.

anyone:
  female: 0
  age_years: [17, 62]
  build: [0, 1]
  girth: [0.08, 1.1]
  shoulders: [0.95, 1.05]
  hips: [0.96, 1.04]
  face_width: [0.95, 1.07]
  jaw: [0.92, 1.07]
  nose: [0.8, 1.15]
  # Every region has every skin, in its own shares.
  skin_band: {pale: 44, light: 26, medium: 13, brown: 9, dark: 8}
  skin_within_band: [0, 1]
  skin_warmth: [-1, 1]
  hair_color: {0x2b2623: 4, 0x372b23: 4, 0x4c3828: 4, 0x6c5238: 2, 0x8a6e48: 2, 0xa88e62: 1, 0x6c3a22: 0.7}
  dark_hair_color: {0x242222: 6, 0x2e2622: 3, 0x443026: 1}
  grey_hair_color: [0x84817d, 0xa19d97, 0xbdb9b2]
  greys_from_years: [32, 62]
  hair_volume: [0.7, 1.4]
  hairline_m: [-0.018, 0.012]
  hair_length_m: [0.06, 0.24]
  make_up: 0.4
  stubble: 0.4
  beard: 0
  glasses: 0.2
  sunglasses: 0.02
  face_mask: 0.005
  headscarf: 0.06

  print: {plain: 12, logo: 2, stripes: 1.5, checks: 1.5}
  hat: {none: 40, cap: 4, beanie: 1.5, hood: 3}
  right_arm: {swing: 13, pocket: 3, read_phone: 2, call: 1}
  escort: none
  muffler: 0.08
  gloves: 0
  top_color: any
  bottom_color: any
  hat_color: any
  tabard_color: none
  looseness: [0.85, 1.35]
  hem_drop_m: [-0.025, 0.035]
  skirt_hem_m: [0.46, 0.64]
  trouser_width: [0.92, 1.18]
  brim_m: [0.035, 0.06]
  bag_size: [0.75, 1.1]
  tone: [0.8, 1.1]
  summer: {hat: {none: 40, cap: 6, brimmed: 2.5}, sunglasses: 0.14, muffler: 0, brim_m: [0.04, 0.085], tone: [0.9, 1.15]}
  autumn: {muffler: 0.22, tone: [0.7, 1]}
  winter: {hat: {none: 10, beanie: 9, hood: 5, cap: 1}, muffler: 0.55, gloves: 0.55, tone: [0.6, 1]}
  north_america:
    skin_band: {pale: 34, light: 24, medium: 18, brown: 12, dark: 12}
    headscarf: 0.025
    summer: {hat: {none: 30, cap: 12, brimmed: 2}}
  japan:
    skin_band: {pale: 42, light: 48, medium: 7, brown: 2, dark: 1}
    skin_warmth: [-0.2, 1.3]
    hair_color: {0x242222: 12, 0x2e2622: 5, 0x4c3828: 2, 0x8a6e48: 0.5}
    face_mask: 0.16
    headscarf: 0.01
    sunglasses: 0.02

man:
  like: anyone
  stature_m: [1.62, 1.9]
  hair: {cropped: 7, short_cut: 10, curly: 2.5, balding: 3, bun: 0.4, bob: 0.4}
  beard: 0.2
  top: {jacket: 6, anorak: 4, hoodie: 4, jumper: 3, blazer: 1.5, shirt: 1.5, coat: 1, puffer: 1}
  bottom: {jeans: 9, slim_jeans: 4, trousers: 6}
  shoes: {trainers: 7, leather: 4}
  bag: {none: 13, backpack: 5, shopping: 2, shoulder_bag: 1}
  summer:
    top: {t_shirt: 10, shirt: 6, vest: 0.5, hoodie: 1, jumper: 1, jacket: 2, blazer: 0.7}
    bottom: {jeans: 7, slim_jeans: 3, trousers: 5, shorts: 6}
  autumn: {top: {jacket: 5, anorak: 5, hoodie: 2, jumper: 1, coat: 3, puffer: 3, parka: 2}}
  winter: {top: {puffer: 7, parka: 6, coat: 5, anorak: 2}}
  japan: {stature_m: [1.6, 1.84], beard: 0.06}

woman:
  like: anyone
  female: 1
  stature_m: [1.52, 1.79]
  hair: {long_loose: 8, ponytail: 5, bob: 5, bun: 3, curly: 2.5, short_cut: 1}
  top: {jacket: 6, cardigan: 3, coat: 4, anorak: 2, jumper: 3, hoodie: 2, blazer: 1.5, puffer: 1}
  bottom: {slim_jeans: 8, jeans: 3, trousers: 5, skirt_and_tights: 3, skirt: 1}
  shoes: {trainers: 6, flats: 3, leather: 2, boots: 2}
  print: {plain: 12, logo: 1, stripes: 2, checks: 0.7, flowers: 2.5}
  bag: {none: 7, shoulder_bag: 8, backpack: 3, shopping: 3}
  summer:
    top: {t_shirt: 7, dress: 5, vest: 2.5, shirt: 3, tunic: 1, cardigan: 1.5, jacket: 1.5}
    bottom: {slim_jeans: 5, jeans: 2, trousers: 4, skirt: 4, shorts: 3}
    shoes: {trainers: 6, flats: 6}
  autumn:
    top: {coat: 6, jacket: 4, anorak: 2, puffer: 3, parka: 2, cardigan: 1, jumper: 1}
    bottom: {slim_jeans: 8, jeans: 3, trousers: 5, skirt_and_tights: 4}
  winter:
    top: {coat: 8, puffer: 7, parka: 5}
    bottom: {slim_jeans: 9, jeans: 3, trousers: 5, skirt_and_tights: 3}
    shoes: {boots: 6, trainers: 3, leather: 2}
  japan: {stature_m: [1.5, 1.72]}

old_man:
  like: man
  age_years: [66, 90]
  stature_m: [1.58, 1.82]
  hair: {balding: 6, cropped: 4, short_cut: 3}
  glasses: 0.6
  hat: {none: 6, brimmed: 2, cap: 2}
  print: {plain: 3, checks: 1}
  top: {jacket: 4, anorak: 4, blazer: 2, cardigan: 2, coat: 2}
  bottom: {trousers: 6, jeans: 1}
  shoes: {leather: 3, trainers: 1}
  bag: {none: 4, shopping: 1}
  right_arm: {swing: 3, pocket: 1}
  summer: {top: {shirt: 6, jacket: 2, blazer: 1.5, t_shirt: 1}}
  winter: {top: {coat: 5, parka: 3, puffer: 2}, hat: {none: 2, brimmed: 3, beanie: 3, cap: 2}}

old_woman:
  like: woman
  age_years: [66, 90]
  stature_m: [1.5, 1.7]
  hair: {curly: 5, bob: 4, bun: 2, short_cut: 3}
  glasses: 0.6
  hat: {none: 8, brimmed: 1}
  top: {coat: 5, cardigan: 3, anorak: 3, jacket: 1}
  bottom: {trousers: 5, skirt_and_tights: 3}
  skirt_hem_m: [0.44, 0.52]
  shoes: {leather: 3, flats: 2, trainers: 1}
  bag: {shoulder_bag: 4, shopping: 3, none: 2}
  right_arm: {swing: 6, pocket: 1}
  summer: {top: {cardigan: 3, shirt: 3, tunic: 2, dress: 2, jumper: 1}, bottom: {trousers: 4, skirt: 4}}
  winter: {top: {coat: 6, parka: 2, puffer: 3}, hat: {none: 3, beanie: 4, brimmed: 1}, shoes: {leather: 2, boots: 1}}

child:
  like: anyone
  age_years: [4, 12]
  stature_m: [1.1, 1.5]
  girth: [0.15, 0.7]
  glasses: 0.08
  sunglasses: 0
  headscarf: 0
  top: {hoodie: 4, anorak: 4, jumper: 2, jacket: 2}
  top_color: {any: 5, 0xb8322e: 1, 0xd2a628: 1, 0x2c72b4: 1, 0x3f8c56: 1, 0xc8709a: 1}
  bottom: {jeans: 4, slim_jeans: 3, trousers: 3}
  shoes: trainers
  bag: {none: 1, backpack: 1}
  right_arm: swing
  summer: {top: {t_shirt: 8, hoodie: 1}, bottom: {shorts: 6, jeans: 2, trousers: 1}}
  winter: {top: {puffer: 3, parka: 2}}

boy:
  like: child
  hair: {short_cut: 5, cropped: 3, curly: 2}

girl:
  like: child
  female: 1
  hair: {ponytail: 5, long_loose: 4, bob: 3, curly: 1.5}
  bottom: {slim_jeans: 5, trousers: 2, skirt_and_tights: 3}
  summer: {top: {t_shirt: 6, dress: 4}, bottom: {shorts: 3, slim_jeans: 2, skirt: 3}}
