# How those who trade in a building fit out its front. `trade` names a list in shop_names.yaml.

shop:
  trade: {shelves: 4, tables: 4, notices: 3, clothes: 2}
  pale_board: 0.3
  deep_color: [0x4e3020, 0x242426, 0x26663f, 0x1f3a30, 0x20304e, 0x8e3028, 0x742624, 0x325c8c, 0xa02c26, 0x482038, 0x2a6468,
               0x3a3e44, 0xb05e28, 0x242426]
  pale_color: [0xe2e0d8, 0xe2e0d8, 0xdccfa8, 0xd4b05a, 0xe8e8e4]
  canvas_matches: 0.6
  canvas_color: [0x8c2424, 0x24503c, 0xc8bca0, 0x24386c, 0xb87428, 0x2c2c30, 0x5c2434]
  typeface: {sans: 3, serif: 3, slab: 1.5, geometric: 2, narrow: 1}
  letter_tracking: [0, 0.18]
  letter_stretch: [0.9, 1.2]
  italics: 0.15
  fascia_m: [0.55, 0.85]
  awning: {none: 5, plain: 2.5, striped: 1.5, domed: 1}
  shuttered: 0.12
  shutter: [0.25, 2.5]  # The share that is down, up to all.
  lit: 0.4
  stripes: 0.08
  timber_front: 0.5
  blade_sign: 0.55
  old_town: {timber_front: 0.9, lit: 0.1, stripes: 0, shuttered: 0.06}
  britain: {timber_front: 0.75, awning: {none: 8, plain: 1, striped: 0.7, domed: 0.7}, fascia_m: [0.7, 0.95], pale_board: 0.2}
  north_america:
    pale_board: 0.4
    deep_color: [0xb42420, 0xc01c1c, 0x20346a, 0x26663f, 0xc05a1c, 0x224a90, 0x242426, 0xb02860]
    pale_color: [0xe8e8e4, 0xe8e8e4, 0xe6cc40, 0xe0d8c0]
    awning: {none: 4, plain: 4, striped: 0.5, domed: 2}
    fascia_m: [0.7, 1]
    typeface: {sans: 3, slab: 2, narrow: 1, geometric: 1}
    lit: 0.7
    timber_front: 0.25
    blade_sign: 0.3
  japan:
    pale_board: 0.55
    deep_color: [0xbc2018, 0xbc2018, 0x1c48a8, 0x1c7048, 0x3c2820, 0x8c2878, 0x242426, 0xd05814]
    pale_color: [0xecece8, 0xecece8, 0xe8c420, 0xe4dcc4]
    awning: {none: 6, plain: 3, striped: 0.7, domed: 0.5}
    fascia_m: [0.8, 1]
    letter_tracking: [0.05, 0.2]
    italics: 0
    lit: 0.85
    stripes: 0.2
    shuttered: 0.2
    timber_front: 0
    blade_sign: 0.2

sheltered_shop: {like: shop, awning: none, blade_sign: 0, shuttered: 0.05}
office: {like: sheltered_shop, trade: office, display: notices, stripes: 0, shuttered: 0, deep_color: [0x1c3460, 0x34383c, 0x242426, 0x3c2024, 0x1c6478]}
works: {like: sheltered_shop, trade: works, display: notices, pale_board: 0.65, typeface: {sans: 3, slab: 1, geometric: 1}}
advertiser: {like: shop, trade: {works: 1, office: 1, shelves: 1}, display: notices, lit: 1, stripes: 0.4}
pub:
  {like: shop, trade: pub, typeface: serif, display: tables, timber_front: 1, pale_board: 0, deep_color: [0x1c1c1e, 0x1f3a30, 0x4c1c20, 0x1c2844],
   pale_color: 0xd4b05a, blade_sign: 1, shuttered: 0, stripes: 0, lit: 0, awning: none}
convenience:
  {like: sheltered_shop, trade: convenience, display: shelves, pale_board: 0.75, pale_color: 0xecece8, lit: 1, stripes: 1, shuttered: 0,
   deep_color: [0x1c48a8, 0x1c8048, 0xbc2018, 0xd05814], canvas_matches: 0, canvas_color: [0xe0a020, 0x38a0d0, 0xc83878, 0x68b040],
   fascia_m: [0.9, 1], timber_front: 0}
fuel: {like: convenience, trade: fuel, pale_board: 0.4}

# The boards that stand out from a Japanese front, lettered from top to bottom.
upright_sign:
  like: shop
  words: [ラーメン, カラオケ, クリニック, コーヒー, スナック, カメラ, 山田ビル, 居酒屋, 焼肉, 寿司, 歯科医院, 不動産, くすり, 中華料理, 麻雀,
          ホテル, 美容室, うどん, やきとり, 学習塾, 整骨院, 英会話, 質屋, 喫茶店, パチンコ, そば処, 本と文具, 大衆酒場]
