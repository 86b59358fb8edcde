# The kinds of road sign. One is drawn as its `plate`, its `face` in the plate's frame, and then `over`, in the steps
# that scene/art/signs/drawing.hpp lists. `notice` is a small plate that may hang under it. `weight` is for the European
# high street, and mixes.yaml has the rest. Of two variants of a sign that has a side, the first points left.

names:                      # all made up
  town: "{stem}{ending}"
  stem: [Oster, Vel, Maren, Tor, Hal, Bren, Alden, Sor, Kel, Lunde, Ravel, Mont, Esk, Wil, Carn, Ilm]
  ending: [lin, dorn, stedt, val, ach, ville, berg, ano, hoven, by, eres, wald]
  goal: [Centrum, Zentrum, Centre, Centro, "{town}", "{town}", "{town}"]
  street: ["{stem}weg", "Rue {town}", "Via {town}", "{stem}gatan", "{stem}straat"]
  sight: ["Burg {town}", "Fort {town}", "Castel {stem}"]
  route: "A {tens}{digit}"
  tens: [1, 2, 3, 4, 5, 6, 7, 8, 9]
  digit: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
  far: "{tens}00 m"
  hours: ["8 - 18 h", "7 - 19 h", "9 - 20 h", "22 - 6 h"]
  britain:
    stem: [Elm, Hal, Thorn, Wex, Ald, Bram, Kirk, Ox, Marl, Fen, Stan, Yar]
    ending: [wick, bury, leigh, mere, stoke, thorpe, worth, dale]
    goal: [Town centre, Station, "{town}", "{town}", "{town}"]
    street: ["{stem} Road", "{town} Lane", "{stem} Street"]
    sight: "{town} Castle"
    route: ["A{tens}{digit}", "B{tens}{digit}{digit}"]
    far: "{tens}00 yds"
    hours: [8am - 6pm, Mon - Sat, At any time, 7 - 10am]
  north_america:
    stem: [Cedar, Arden, Ellery, Orrin, Maple, Dalton, Harlow, Birch, Tolman, Weller]
    ending: [" Fork", " Falls", " Park", " Creek", " Bay", " Hill", ville]
    goal: [Downtown, Airport, "{town}", "{town}", "{town}"]
    street: ["{stem} Ave", "{stem} St", "{stem} Blvd", "{tens}0th St"]
    sight: "Fort {stem}"
    route: "{tens}{digit}"
    far: "{tens}00 FEET"
    hours: [8AM - 6PM, MON - FRI, ANY TIME]
  japan:
    town: [山中川|Yamanakagawa, 大本沢|Omotozawa, 川田山|Kawatayama, 北森野|Kitamorino, 西松浜|Nishimatsuhama, 桜木谷|Sakuragidani,
           東石森|Higashiishimori, 青竹|Aotake, 南星田|Minamihoshida, 白葉|Shiroha, 月見里|Tsukimizato, 高羽島|Takahajima]
    goal: [空港|Airport, 市役所|City Office, "{town}", "{town}", "{town}"]
    street: [青竹通り|Aotake-dori, 白葉通り|Shiroha-dori, 北森通り|Kitamori-dori]
    sight: [白葉城|Shiroha Castle, 青竹城|Aotake Castle]
    route: "{tens}{digit}"
    far: "この先{tens}00m"
    hours: ["8 - 20", "7 - 9", 終日, 区間内, ここから]

sign:
  like: names
  size_m: [0.56, 0.68]      # of 100 units
  below_mount_m: 0.42       # a taller one is raised
  border: [9.5, 12.5]
  rim: [1.5, 3.5]
  corner: [3, 7]
  tilt_deg: [-1.6, 1.6]
  age: [0, 1]               # most are nearly new, as fading goes with its cube
  fading: 0.36
  dirt: [0.03, 0.3]
  sticker: 0.1
  over: ""
  notice_chance: 0
  notice: put notice_plate
  notice_words: "{far}"
  typeface: road
  letter_weight: [0.15, 0.175]
  letter_stretch: [1.05, 1.22]
  white: [0xe4e4e0, 0xdcdcd4, 0xe8e8e8]
  red: [0xc0181c, 0xb41420, 0xcc241c]
  blue: [0x1450a8, 0x0f4494, 0x1a62b8]
  green: [0x17603a, 0x0f6e48]
  yellow: [0xe8b410, 0xecc018, 0xe4a410]
  amber: 0xe89410
  brown: [0x5e3a22, 0x6a4028]
  black: 0x161616
  warning_ground: {white: 7, yellow: 1}
  ban_ink: black
  britain: {typeface: american_road, letter_weight: [0.18, 0.2], letter_stretch: [1.05, 1.15], warning_ground: white}
  north_america: {typeface: american_road, letter_stretch: [0.95, 1.08], letter_weight: [0.15, 0.18], size_m: [0.6, 0.7]}
  japan: {ban_ink: blue, border: [8, 10.5], size_m: [0.54, 0.62], warning_ground: white}

warning:
  like: sign
  plate: put red_triangle
  notice_chance: 0.25
  north_america: {plate: put yellow_diamond, notice: put yellow_notice}
  japan: {plate: put yellow_diamond}
ban:
  like: sign
  plate: put red_ring
  notice_words: "{hours}"
  north_america: {plate: put ring_on_square}
struck_ban: {like: ban, over: put slash}
class_ban: {like: ban, north_america: {over: put slash}, japan: {over: put slash}}
order:
  like: sign
  plate: put blue_disc
  north_america: {plate: put white_upright; frame 0 0 0.8}
service:
  like: sign
  plate: put blue_square
  notice_chance: 0.4

# Rules of the way.
give_way:
  like: sign
  variants: 2
  plate: ink red; put funnel; ink {warning_ground}; inset <border>; ink black
  face: ""
  britain: {face: text 0 19 15 60 GIVE; text 0 -2 15 42 WAY}
  north_america: {plate: ink white; put funnel; ink red; inset 2; ink white; inset 19; ink red, face: text 0 13 12 48 YIELD}
  japan: {face: ink blue; text 0 10 23 54 徐行|SLOW}
stop:
  like: sign
  variants: 2
  plate: ink white; put octagon; ink red; inset <rim>; ink white
  face: text 0 0 40 98 STOP
  japan:
    plate: ink white; put funnel; ink red; inset <rim>; ink white
    face: [text 0 15 27 78 止まれ, text 0 12 27 78 止まれ|STOP]
roundabout:
  like: order
  variants: 2
  face: side; put circling
  north_america: {plate: put yellow_diamond}
keep_side:
  like: order
  variants: 2
  face: side; put pass
  north_america: {face: side; put pass_island}
one_way:
  like: sign
  variants: 2
  plate: ink white; put upright; ink blue; inset <rim>; ink white
  face: put ahead 0 0 0.85
  north_america: {plate: put white_upright, face: text 0 35 17 64 ONE; text 0 12 17 64 WAY; arrow 10 M0 -44 V-20}
no_entry:
  like: sign
  variants: 2
  plate: ink white; fill O0 0 50; ink red; inset <rim>; ink white
  face: bar 17 M-38 0 H38
  north_america:
    plate: ink white; put square; ink red; fill O0 0 47; ink white
    face: bar 15 M-39 0 H39; text 0 21 13 62 DO NOT; text 0 -21 13 58 ENTER
ahead_only:
  like: order
  variants: 3
  face: put ahead
  north_america: {face: put ahead 0 16 0.8; text 0 -42 20 76 ONLY}
turn_only:
  like: order
  variants: 2
  face: side; put turn
  north_america: {face: text 0 -42 20 76 ONLY; side; put turn 0 18 0.85}
crossing:
  like: sign
  variants: 2
  plate: put blue_square
  face: fill M-56 -48 H56 L0 54; ink black; put zebra_walker 0 -14 0.62
  north_america: {plate: put yellow_diamond, face: put walker 0 4 0.9; bar 4 M-40 -22 H-22 M26 -22 H40 M-18 -46 H18}
  japan:
    plate: ink white; fill M-50 -45 H50 V-5 L0 58 -50 -5; round <corner>; ink blue; inset <rim>; ink white
    face: put zebra_walker 0 0 0.78
priority_road:
  like: sign
  variants: 2
  weight: 0.7
  plate: ink white; put diamond 0 0 0.92; ink black; inset 13; ink yellow; inset 14.5
  face: ""

# Limits and bans.
speed_limit:
  like: ban
  variants: 9
  weight: 2
  face: text 0 0 60 104 {speed}
  notice_chance: 0.15
  notice_words: "{far}"
  north_america:
    plate: put white_upright
    face: text 0 36 14 64 SPEED; text 0 16 14 64 LIMIT; text 0 -21 38 64 {speed}
  japan: {notice_words: [区間内, ここから]}
end_of_limits:
  like: sign
  variants: 3
  plate: ink black; fill O0 0 50; ink white; inset 1.5; ink black
  face: turn 45; bar 2.2 M-48 0 H48 M-48 5 H48 M-48 -5 H48 M-47 10 H47 M-47 -10 H47
  britain: {face: turn 45; bar 20 M-48 0 H48}
  japan: {face: ink blue; bar 8 O0 0 42 M-30 -30 30 30}
no_parking:
  like: ban
  variants: 3
  weight: 1.2
  plate: put blue_in_ring
  face: bar 10 M-30 30 30 -30
  notice_chance: 0.5
  north_america: {plate: put ring_on_square, face: text 0 0 76 70 P, over: put slash}
no_stopping:
  like: no_parking
  variants: 2
  weight: 0.8
  face: bar 10 M-30 30 30 -30 M-30 -30 30 30
  north_america:
    size_m: [0.44, 0.54]
    plate: ink white; put upright; ink red; inset 1.5; ink white; inset 3.5; ink red
    face: text 0 32 22 60 NO; text 0 6 14 64 STOPPING; text 0 -16 13 60 ANY TIME; arrow 4 M0 -36 H20 M0 -36 H-20
    over: ""
no_overtaking:
  like: ban
  variants: 3
  weight: 0.3
  face: put car 29 0 0.62; ink red; put car -29 0 0.62
  britain: {face: put car -29 0 0.62; ink red; put car 29 0 0.62}
  north_america: {plate: put white_upright, face: text 0 29 19 64 DO; text 0 0 19 64 NOT; text 0 -29 19 64 PASS}
  japan: {face: arrow 11 M-24 -10 V26 M-14 -50 C-14 -26 24 -34 24 -6 V24, over: put slash}
no_u_turn:
  like: struck_ban
  variants: 3
  weight: 0.3
  face: put u_turn
  britain: {face: put u_turn 0 0 -1}
  japan: {face: put u_turn 0 0 -1}
no_turn: {like: struck_ban, variants: 2, weight: 0.5, face: side; put turn}
no_lorries: {like: class_ban, variants: 3, weight: 0.3, face: put lorry 0 0 1.1, notice_chance: 0.3}
no_cycling: {like: class_ban, variants: 3, face: put bicycle 0 4 1.1}
no_pedestrians: {like: class_ban, variants: 3, face: put walker 0 0 1.1}
no_horn: {like: struck_ban, variants: 3, weight: 0.1, face: put horn 0 0 1.1}
height_limit:               # above the tallest vehicle
  like: ban
  variants: 3
  weight: 0.15
  height: [4.6m, 4.8m, 5m]
  face: put height_marks; text 0 0 38 104 {height}
  britain: {height: ["15'-6\"", "16'-0\""]}
  north_america: {plate: put yellow_diamond, height: ["15'-6\"", "16'-0\""]}
weight_limit:
  like: ban
  variants: 3
  weight: 0.15
  load: [40, 44]
  face: text 0 0 50 104 {load}t
  north_america:
    plate: put white_upright
    face: text 0 37 13 64 WEIGHT; text 0 19 13 64 LIMIT; text 0 -8 25 64 {load}; text 0 -36 13 64 TONS

# Who may use what.
parking:
  like: service
  variants: 3
  weight: 1.6
  face: text 2 0 88 80 P
  notice_words: "{hours}"
  north_america:
    size_m: [0.44, 0.54]
    plate: ink white; put upright; ink green; inset 1.5; ink white; inset 3.5; ink green
    face: text 0 29 26 62 {stay} HR; text 0 0 14 64 PARKING; text 0 -22 10 62 {hours}; arrow 4 M0 -39 H20 M0 -39 H-20
    stay: [1, 2, 4]
    notice_chance: 0
disabled_parking: {like: service, variants: 3, weight: 0.4, face: put wheelchair, notice_words: "{hours}"}
cycle_route:
  like: order
  variants: 2
  weight: 0.8
  face: put bicycle 0 4 1
  north_america:
    plate: ink white; put square; ink green; inset <rim>; ink white
    face: put bicycle 0 14 0.75; text 0 -30 13 82 BIKE ROUTE
footpath: {like: order, variants: 3, weight: 0.2, face: put parent 0 2 0.95}
bus_lane:
  like: order
  variants: 3
  weight: 1
  face: put bus
  notice_chance: 0.4
  notice_words: "{hours}"
  britain: {plate: put blue_square, face: put bus 0 20 1; text 0 -30 26 100 Only}
  north_america: {face: put bus 0 34 0.8; text 0 -6 21 76 BUS; text 0 -38 21 76 ONLY}
  japan: {plate: put blue_square, face: put bus 0 24 1; text 0 -30 36 100 専用}

# Warnings.
bend:
  like: warning
  variants: 2
  face: side; put bend
  north_america: {face: side; put bend_arrow}
  japan: {face: side; put bend_arrow}
double_bend:
  like: warning
  variants: 2
  face: side; put double_bend
  north_america: {face: side; put winding_arrow}
  japan: {face: side; put winding_arrow}
pedestrians: {like: warning, variants: 2, weight: 1, face: put walker}
children:
  like: warning
  variants: 2
  weight: 0.5
  face: put children 0 -4 0.9
  britain: {notice_words: [School, Playground]}
  north_america:
    plate: ink yellow; fill M-50 -48 H50 V8 L0 56 -50 8; round <corner>; ink black; inset 1.5; ink yellow; inset 4; ink black
    face: put children 0 -8 0.76
    yellow: [0xc4dc1c, 0xe8b410]
    notice_words: SCHOOL
  japan: {notice_words: 通学路}
cyclists: {like: warning, variants: 3, weight: 0.3, face: put bicycle 0 -8 0.92}
signals_ahead:
  like: warning
  variants: 3
  weight: 1
  face: put signal
  britain: {face: put boxed_signal 0 0 0.95}
  north_america: {face: put boxed_signal}
  japan: {face: turn -90; put boxed_signal}
junction_ahead:
  like: warning
  variants: 3
  weight: 1
  face: put saltire
  britain: {face: put crossroads}
  north_america: {face: put crossroads}
  japan: {face: put crossroads}
two_way: {like: warning, variants: 3, weight: 0.15, face: put up_and_down 0 -6 0.95, britain: {face: put up_and_down 0 -6 -0.95},
          japan: {face: put up_and_down 0 0 -1}}
steep_hill:
  like: warning
  variants: 3
  weight: 0.6
  face: put slope; frame 4 -2 0.5; turn -27; put lorry 0 0 -1
  north_america: {face: put slope 0 14 0.75; frame 6 16 0.52; turn -27; put lorry 0 0 -1}
  japan: {face: put slope 0 14 0.75; arrow 7 M-16 26 20 8}
uneven_road: {like: warning, variants: 3, weight: 0.2, face: put hump, north_america: {face: text 0 0 30 120 BUMP},
              japan: {face: put hump 0 24 0.95}}
slippery: {like: warning, variants: 3, weight: 0.1, face: put skid}
ice: {like: warning, variants: 3, face: put snowflake 0 -4 0.95}
side_wind: {like: warning, variants: 3, face: put windsock 6 -4 0.9}
queues: {like: warning, variants: 3, face: put queue 2 0 0.95}
deer: {like: warning, variants: 3, face: put deer 4 -4 0.95}
cattle: {like: warning, variants: 3, face: put cow 0 -8 0.92}
falling_rocks: {like: warning, variants: 3, face: put rocks -4 -2 0.9}
danger: {like: warning, variants: 3, weight: 0.2, face: put exclamation, notice_chance: 0.6}

# Directions and services.
direction:
  like: sign
  variants: 4
  weight: 1.4
  size_m: [0.8, 0.96]
  corner: [1.5, 3]
  sticker: 0
  scheme: [ink black; put board; ink yellow; inset 1.2; ink black, ink black; put board; ink white; inset 1.2; ink black,
           ink white; put board; ink blue; inset 1.2; ink white, ink white; put board; ink green; inset 1.2; ink white]
  plate: "{scheme}"
  face: put goal_ahead 0 22 1; put goal_left; put goal_right 0 -22 1
  britain: {scheme: [ink black; put board; ink white; inset 1.2; ink black, ink white; put board; ink green; inset 1.2; ink white]}
  north_america: {scheme: ink white; put board; ink green; inset 1.2; ink white}
  japan: {scheme: ink white; put board; ink blue; inset 1.2; ink white}
fingerpost:
  like: direction
  variants: 3
  weight: 0.6
  plate: ink white; fill M-50 -13 H38 L50 0 38 13 H-50; ink {ground}; inset 1.2; ink white
  ground: [blue, green, black]
  face: text -13 0 11 62 {town}; text 30 0 11 14 {tens}
  japan: {ground: blue}
lane_direction:             # over a motorway's lane
  like: sign
  variants: 4
  size_m: [3.1, 3.45]
  below_mount_m: 1.5
  corner: [1.5, 3]
  tilt_deg: 0
  sticker: 0
  ground: {blue: 3, green: 1}
  plate: ink white; put board; ink {ground}; inset 1.4; ink white
  face: >-
    text 0 8 10 88 {town}; text 0 -8 9 88 {goal}; arrow 4 M0 -17 V-24; fill M-13 19 H13 V31 H-13; ink {ground};
    text 0 25 8 22 {route}
  britain: {ground: blue, route: "M{tens}{digit}"}
  north_america: {ground: green}
  japan: {ground: green, route: "E{tens}{digit}", face: "text 0 2 17 88 {town}; arrow 4 M0 -17 V-24; fill M-13 19 H13 V31 H-13; ink green; text 0 25 8 22 {route}"}
street_name:
  like: direction
  variants: 4
  weight: 0.6
  ground: [blue, blue, green]
  plate: ink white; put strip; ink {ground}; inset 1.2; ink white
  face: text 0 0 12 88 {street}
  britain: {plate: ink black; put strip; ink white; inset 1.6; ink black}
  north_america: {ground: green}
  japan: {ground: blue}
tourist:
  like: direction
  variants: 2
  weight: 0.3
  plate: ink white; fill M-50 -28 H50 V28 H-50; round <corner>; ink brown; inset 1.2; ink white
  face: put castle -12 9 0.3; put pointer 22 8 1; text 0 -16 10 88 {sight}
route_number:
  like: sign
  variants: 2
  plate: ink black; fill M-46 -27 H46 V27 H-46; round <corner>; ink yellow; inset 2.5; ink black
  face: text 0 0 34 76 {tens}{digit}{digit}
  britain: {plate: ink white; fill M-52 -27 H52 V27 H-52; round <corner>; ink green; inset 2.5; ink yellow, face: "text 0 0 30 88 {route}"}
  north_america:
    plate: ink white; put shield 0 0 1.1; ink blue; inset 2.5; ink red; inset 2.5; cut M-60 -60 H60 V26 H-60; ink white
    face: bar 2.5 M-46 26 H46; text 0 -4 36 60 {route}
  japan:
    plate: ink white; fill M0 44 Q30 44 46 34 C54 10 24 -40 0 -50 C-24 -40 -54 10 -46 34 Q-30 44 0 44; ink blue; inset 2.5; ink white
    face: text 0 29 13 40 国道; text 0 0 30 56 {route}
motorway:
  like: service
  variants: 3
  notice_chance: 0
  ground: [blue, green]
  plate: ink white; put upright; ink {ground}; inset <rim>; ink white
  face: put carriageways 0 0 0.75
  britain: {ground: blue}
hospital: {like: service, variants: 3, weight: 0.2, face: text 0 0 84 80 H}
information: {like: service, variants: 3, weight: 0.15, face: fill O0 36 11; fill M-18 16 H10 V-36 H19 V-46 H-19 V-36 H-10 V6 H-18}
fuel: {like: service, variants: 3, weight: 0.15, face: put pump}
restaurant: {like: service, variants: 3, face: put cutlery}
emergency_phone: {like: service, variants: 3, face: put telephone 4 14 0.8; text 0 -40 22 80 SOS}
