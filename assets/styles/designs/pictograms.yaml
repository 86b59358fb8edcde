# The plates and symbols of signs and signals, in the steps that scene/art/signs/drawing.hpp lists. A symbol fills about
# -50 to 50 each way, with y up. One that has a side points to the right, and living things face left.

pictograms:
  # Plates. Each ends with the ink and the frame for its symbol.
  square: fill M-50 -50 H50 V50 H-50; round <corner>
  upright: fill M-40 -52 H40 V52 H-40; round <corner>
  triangle: fill M-72 -41.5 H72 L0 83; round <corner>
  funnel: fill M-72 41.5 H72 L0 -83; round <corner>
  diamond: fill M0 -70 70 0 0 70 -70 0; round <corner>
  octagon: fill M-25 -60 H25 L60 -25 V25 L25 60 H-25 L-60 25 V-25
  red_triangle: ink red; put triangle; ink {warning_ground}; inset <border>; ink black; frame 0 0 0.57
  yellow_diamond: ink yellow; put diamond; ink black; inset 1.5; ink yellow; inset 4; ink black; frame 0 0 0.7
  red_ring: ink red; fill O0 0 50; ink white; inset <border>; ink {ban_ink}; frame 0 0 0.6
  ring_on_square: put white_square; ink red; bar 8 O0 0 38; ink black; frame 0 0 0.56
  blue_disc: ink white; fill O0 0 50; ink blue; inset <rim>; ink white; frame 0 0 0.74
  blue_in_ring: ink red; fill O0 0 50; ink blue; inset <border>; ink red
  blue_square: ink white; put square; ink blue; inset <rim>; ink white; frame 0 0 0.76
  white_square: ink white; put square; put black_line
  white_upright: ink white; put upright; put black_line
  black_line: ink black; inset 1.5; ink white; inset 3.5; ink black
  board: fill M-50 -36 H50 V36 H-50; round <corner>
  strip: fill M-50 -13 H50 V13 H-50; round <corner>
  notice_plate: ink black; fill M-42 -18 H42 V18 H-42; round 3; ink white; inset 1.5; ink black; text 0 0 18 74 {notice_words}
  yellow_notice: ink black; fill M-42 -18 H42 V18 H-42; round 3; ink yellow; inset 1.5; ink black; text 0 0 18 74 {notice_words}
  goal_ahead: text 8 0 11 72 {goal}; frame -39 0 0.8; turn 90; put pointer
  goal_left: text 8 0 11 72 {town}; put pointer -39 0 -0.8
  goal_right: text -8 0 11 72 {town}; put pointer 39 0 0.8
  slash: ink red; bar 8 M-29 29 29 -29

  # People and animals.
  walker: >-
    fill O-6 42 7.5; line 14 M-3 25 2 2; line 9 M0 0 -12 -20 -20 -44 M3 0 10 -22 25 -41;
    line 6.5 M-5 27 -15 12 -27 5 M1 28 15 17 19 1
  runner: >-
    fill O-12 40 9; line 15 M-7 22 2 0; line 9.5 M0 -2 -18 -16 -16 -44 M3 -2 10 -26 31 -33;
    line 7 M-8 24 -20 10 -33 16 M-3 25 15 20 23 5
  stander: >-
    fill O0 42 7.5; halves M0 32 H10 V-4 H0; line 8.5 M-5.5 0 V-45 M5.5 0 V-45;
    line 6 M-8 29 Q-15 29 -15.5 20 V-2 M8 29 Q15 29 15.5 20 V-2
  hand: >-
    fill M-24 5 H25 V-22 Q23 -36 16 -46 H-18 Q-25 -34 -24 -20; line 10 M-19 0 V28 M-6 0 V40 M7 0 V44 M20 0 V37;
    line 11 M18 -30 38 -6
  children: put runner -22 2 0.92; put runner 27 -11 0.66; line 5 M-1 7 6 0
  parent: put stander -14 0 1; put stander 22 -18 0.62; line 5 M2 -2 11 -12
  wheelchair: >-
    line 6 O-8 -20 25; cut M-8 -18 -14 14 30 14 30 -14; fill O-16 42 8; line 8 M-15 28 -12 -6 H18 L30 -36 42 -32;
    line 6 M-13 14 H12
  deer: >-
    line 21 M-12 2 19 -2; line 11 M-16 6 -27 21; line 7 M-27 24 -39 19; line 4 M26 4 33 9;
    line 3 M-26 27 -20 38 -7 45 M-23 33 -28 43 M-16 41 -17 50; line 5 M-16 -2 -34 -3 -33 -17 M-14 -5 -26 -13 -22 -23;
    line 11 M21 -4 26 -15; line 5 M27 -16 38 -22 48 -36 M24 -18 31 -27 37 -41
  cow: >-
    fill M-28 22 Q0 17 36 22 Q42 20 42 10 L41 -12 42 -34 H35 L32 -14 28 -34 H22 V-12 Q5 -14 -12 -11 L-13 -34 H-19 L-21 -12
    -24 -34 H-30 L-28 -4 -36 6 -46 1 -51 7 -42 22 -47 32 -37 25; fill O15 -11 7; line 3 M39 20 Q47 18 47 -12

  # Vehicles.
  bicycle: >-
    line 4.5 O-29 -12 19 O29 -12 19; line 4.5 M-29 -12 -17 25 -6 27; line 4 M-20 14 H13 L29 -12 H2 L-20 14 M2 -12 15 22;
    line 5.5 M8 24 H22
  car: >-
    halves M0 32 H20 Q25 32 27 26 L33 7 Q42 5 42 -3 V-22 H37 V-35 H23 V-22 H0;
    cut M-21 26 H21 L26 8 H-26 O-29 -7 6 O29 -7 6
  lorry: >-
    fill M-16 -10 V28 H50 V-10; fill M-20 18 H-39 L-49 2 V-21 H50 V-13 H-20; cut M-25 13 H-36 L-43 2 H-25;
    cut O-32 -21 12 O29 -21 12; fill O-32 -21 9 O29 -21 9
  bus: >-
    fill M-50 -18 V10 Q-49 22 -42 22 H45 Q50 22 50 16 V-18; cut M-45 1 -43 16 H-30 V1 M-26 3 V16 H-11 V3 M-7 3 V16 H8 V3
    M12 3 V16 H27 V3 M31 3 V16 H45 V3; cut O-29 -18 11 O27 -18 11; fill O-29 -18 8 O27 -18 8
  skid: >-
    line 5 M-22 -2 C-45 -16 10 -24 -26 -44 M22 -6 C-6 -18 50 -26 14 -44; frame 0 26 0.68; turn -10; put car
  queue: put car 16 22 0.5; cut M-26 -30 V6 L-18 25 H18 L26 6 V-30; put car 0 0 0.56; cut M-45 -50 V-16 L-35 4 H4 L14 -16 V-50; put car -16 -23 0.64

  # The road ahead.
  bend: bar 17 M-14 -46 V0 Q-14 16 0 25 L14 34; fill M6 43 34 44 20 25
  bend_arrow: arrow 15 M-14 -46 V-8 Q-14 8 -2 18 L6 25
  double_bend: bar 14 M-16 -46 V6 L16 -14 V26; fill M9 26 H23 L16 46
  winding_arrow: arrow 13 M-4 -50 V-40 C-4 -28 14 -26 14 -14 C14 0 -8 0 -4 24
  crossroads: bar 16 M0 -46 V46 M-38 -2 H38
  saltire: bar 14 M-32 -40 32 24 M-32 24 32 -40
  hump: fill M-56 -40 V-26 H-44 C-34 -26 -34 -8 -22 -8 C-10 -8 -10 -26 0 -26 C10 -26 10 -8 22 -8 C34 -8 34 -26 44 -26 H56 V-40
  slope: fill M-56 -44 H56 L-42 6
  rocks: >-
    fill M46 -44 V-10 L34 12 28 40 16 44 18 14 8 2 14 -16 4 -44; fill M-12 22 -2 27 4 17 -5 11 M-26 -6 -14 2 -5 -8 -12 -19 -24 -17
    M-46 -44 -42 -30 -28 -26 -20 -36 -24 -44 M-13 -42 -10 -32 -2 -35 -3 -43
  snowflake: put snow_arms; turn 60; put snow_arms; turn 60; put snow_arms
  snow_arms: line 6 M0 -42 V42 M-12 36 0 24 12 36 M-12 -36 0 -24 12 -36
  windsock: >-
    bar 5 M-36 -46 V36; fill M-28 34 44 6 42 -5 -32 4; cut M-14 40 H-2 L-9 -10 H-21 M13 40 H25 L18 -10 H6;
    line 2 M-36 34 -28 33 44 6 42 -5 -32 4 -36 8
  exclamation: fill M-9 44 H9 L5 -16 H-5 O0 -35 9
  signal: >-
    ink red; fill O0 32 14; ink amber; fill O0 1 14; ink green; fill O0 -30 14
  boxed_signal: fill M-20 -50 H20 V52 H-20; round 6; put signal
  up_and_down: arrow 10 M17 -40 V20 M-17 40 V-20

  # Orders.
  ahead: arrow 18 M0 -50 V16
  turn: arrow 16 M-20 -48 V-6 Q-20 16 2 16 H14
  u_turn: arrow 13 M22 -44 V16 C22 46 -20 46 -20 16 V-16
  pass: arrow 18 M-35 35 11 -11
  pass_island: fill M-34 46 V14 Q-34 2 -24 2 Q-14 2 -14 14 V46; arrow 12 M-18 -48 V-36 C-18 -14 16 -18 16 6 V24
  circling: put chaser; turn 120; put chaser; turn 120; put chaser
  chaser: arrow 11 M39 -6 Q42 14 28 28 L26 30
  lens_arrow: bar 22 M-48 0 H20; bar 20 M-4 36 32 0 -4 -36
  horn: fill M-44 8 -34 4 H10 Q28 6 42 24 V-24 Q28 -6 10 -4 H-34 L-44 -8; line 5 M-14 -2 C-36 -4 -36 -24 -14 -24 H0 C20 -24 20 -4 0 -2
  height_marks: fill M-16 60 H16 L0 36 M-16 -60 H16 L0 -36
  zebra_walker: >-
    put walker 0 6 0.9; fill M-50 -46 H-37 L-29 -32 H-39 M-25 -46 H-10 L-9 -39 H-22 M2 -46 H16 L13 -32 H1 M36 -46 H50 L39 -32 H30

  # Services.
  pump: >-
    fill M-30 -38 V38 Q-30 44 -24 44 H10 Q16 44 16 38 V-38 H22 V-46 H-36 V-38; cut M-22 36 H8 V12 H-22;
    line 5 M16 4 Q27 4 27 -8 V-22 C27 -34 40 -34 40 -22 V20 L28 34
  cutlery: >-
    line 8 M-18 -44 V10; line 4.5 M-29 44 V20 Q-29 8 -18 8 Q-7 8 -7 20 V44 M-18 44 V10; line 8 M22 -44 V0;
    fill M26 -4 V47 Q8 36 10 -4
  telephone: line 15 M-6 34 C-26 20 -26 -20 -6 -34; line 21 M-2 33 7 34 M-2 -33 7 -34
  castle: >-
    halves M0 14 H6 V6 H16 V24 L12 24 28 48 44 24 H40 V-40 H0; cut M-10 -41 V-20 Q0 -4 10 -20 V-41;
    cut M25 0 H31 V14 H25 M-25 0 H-31 V14 H-25
  carriageways: >-
    halves M5 -48 H38 L19 4 H4 M3 22 H13 L6 48 H2.5; fill M-46 9 H46 V17 H-46 M-36 0 H-29 V9 H-36 M29 0 H36 V9 H29
  shield: fill M0 46 Q20 38 36 46 C54 10 42 -30 0 -50 C-42 -30 -54 10 -36 46 Q-20 38 0 46
  pointer: fill M-9 -2 H1 V-7 L10 0 1 7 V2 H-9
