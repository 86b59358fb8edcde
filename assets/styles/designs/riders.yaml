# The styles of the class `rider`. Each takes what it does not say from its `wearer` in figures.yaml. Statures stay near
# the one that the saddles suit, and nobody wears what would hang through a saddle.

cyclist:
  girth: [0.1, 0.7]
  top: {jacket: 4, anorak: 4, hoodie: 2, jumper: 2}
  bottom: {slim_jeans: 4, jeans: 3, trousers: 3}
  shoes: {trainers: 4, leather: 1}
  hat: {helmet: 6, none: 5, cap: 1}
  tabard_color: {none: 14, 0xcfdc1e: 1}
  bag: {none: 3, backpack: 2}
  right_arm: swing
  summer: {top: {t_shirt: 7, shirt: 1.5, jumper: 1, jacket: 1}, bottom: {shorts: 4, slim_jeans: 3, trousers: 2}}
  winter: {top: {puffer: 3, anorak: 3}, hat: {helmet: 5, beanie: 4}}

woman: {like: cyclist, wearer: woman, weight: 2, variants: 3, stature_m: [1.68, 1.76]}
man: {like: cyclist, wearer: man, weight: 3, variants: 3, stature_m: [1.71, 1.81]}

motorcyclist:
  weight: 0
  variants: 2
  wearer: {man: 5, woman: 1}
  stature_m: [1.74, 1.81]
  girth: [0.2, 0.8]
  top: {jacket: 3, anorak: 1}
  top_color: {0x26272b: 4, 0x45474c: 1, any: 2}
  print: plain
  bottom: {jeans: 1, trousers: 1}
  shoes: leather
  hat: {full_helmet: 5, open_helmet: 1}
  gloves: 0.9
  bag: {none: 4, backpack: 1}
  right_arm: swing

scooterist:
  like: motorcyclist
  variants: 2
  wearer: {man: 3, woman: 2}
  stature_m: [1.71, 1.79]
  top: {jacket: 3, anorak: 3, hoodie: 1}
  top_color: any
  shoes: {trainers: 2, leather: 1}
  hat: {full_helmet: 1, open_helmet: 2}
  gloves: 0.4
