// The names of Life's common objects, by apgcode. They are those of Stephen Silver's Life Lexicon,
// and of the hundred commonest in LifeWiki's "List of common still lifes".
#pragma once

#include <string_view>

namespace life::analysis {

inline constexpr std::string_view common_objects = R"(
xs4_252 tub
xs4_33 block
xs5_253 boat
xs6_25a4 barge
xs6_356 ship
xs6_39c aircraft carrier
xs6_696 beehive
xs6_bd snake
xs7_178c eater 1
xs7_2596 loaf
xs7_25ac long boat
xs7_3lo long snake
xs8_178k8 tub with tail
xs8_25ak8 long barge
xs8_31248c very long snake
xs8_312ko canoe
xs8_32qk hook with tail
xs8_35ac long ship
xs8_3pm shillelagh
xs8_6996 pond
xs8_69ic mango
xs8_rr bi-block
xs9_178kc cis-boat with tail
xs9_178ko trans-boat with tail
xs9_25a84c tub with long tail
xs9_25ako very long boat
xs9_312453 long shillelagh
xs9_31ego integral sign
xs9_4aar hat
xs9_g0g853z11 long canoe
xs10_0drz32 broken snake
xs10_1784ko claw with tail
xs10_178kk8 beehive with tail
xs10_3215ac boat with long tail
xs10_32qr block on table
xs10_3542ac long integral
xs10_358gkc cis-shillelagh
xs10_35ako very long ship
xs10_4al96 loaf siamese barge
xs10_69ar loop
xs10_drz32 snake siamese snake
xs10_g0s252z11 tub with nine
xs10_g8ka52z01 very long barge
xs10_g8o652z01 boat-tie
xs10_ggka52z1 trans-barge with tail
xs10_xg853z321 long long canoe
xs11_178jd eleven loop
xs11_178kic cis-loaf with tail
xs11_2530f9 cis-boat on table
xs11_2560ui trans-boat on table
xs11_2ege13 hungry hat
xs11_69lic loaf siamese loaf
xs11_g0s253z11 trans-boat with nine
xs11_g0s256z11 cis-boat with nine
xs11_g0s453z11 elevener
xs11_g8ka52z11 long^3 boat
xs11_g8o652z11 boat tie ship
xs11_ggka53z1 trans-long boat with tail
xs11_ggm952z1 trans-loaf with tail
xs12_0ggm96z32 beehive with nine
xs12_178br block on cover
xs12_178c453 eater head siamese eater tail
xs12_256o8a6 boat tie eater tail
xs12_2egm93 snorkel loop
xs12_2egm96 beehive with hooked tail
xs12_330f96 block on cap
xs12_330fho trans-block on long bookend
xs12_3hu066 cis-block on long bookend
xs12_4ai3s4zx1 cis fuse with two tails
xs12_4alla4 honeycomb
xs12_6960ui beehive on table
xs12_ck3123z11 snake bridge snake
xs12_g8o653z11 ship-tie
xs12_o4q552z01 beehive at beehive
xs12_raar table on table
xs13_0g8o653z121 long boat tie ship
xs13_2530f96 cis-boat on cap
xs13_2ege1e8 sesquihat
xs13_321fgkc tapeworm
xs13_4a960ui cis-loaf on table
xs13_69e0mq trans-snake on bun
xs13_g88m96z121 beehive at loaf
xs14_1no3tg sidewalk
xs14_39e0e93 bookends
xs14_39e0e96 cis-bookend and bun
xs14_39e0eic trans-bookend and bun
xs14_6960uic beehive on cap
xs14_6970796 cis-mirrored bun
xs14_69bo8a6 fourteener
xs14_69bqic paperclip
xs14_69e0eic trans-mirrored bun
xs14_6is079c cis-rotated bookend
xs14_g88b96z123 big S
xs14_g88m952z121 half-bakery
xs14_g8o0e96z121 trans-rotated bun
xs14_j1u066z11 block and dock
xs15_259e0e96 cis-bun and wing
xs15_259e0eic trans-bun and wing
xs15_354cgc453 moose antlers
xs15_3lk453z121 trans-boat on dock
xs15_3lkm96z01 bee hat
xs15_4a9raic 15-bent-paperclip
xs15_j1u06a4z11 cis-boat on dock
xs16_0ca952z2553 trans-bun and dove
xs16_0ggydgj3zop1yd11 blockade
xs16_259e0e952 cis-mirrored wing
xs16_699606996 pond on pond
xs16_69bob96 symmetric scorpion
xs16_69egmiczx1 scorpion
xs16_g88m996z1221 bi-pond
xs16_j1u0696z11 beehive and dock
xs16_ooy033zy1ooy033 four skewed blocks
xs17_2ege1ege2 twinhat
xs18_69is0si96 cis-mirrored dove
xs18_rhe0ehr dead spark coil
xs19_4aar0rbzx121 eater 2
xs20_178kai3z311w32 spiral
xs20_3lkkl3z32w23 mirrored dock
xs20_g8861688gz01168611 small lake
xs24_g88611688gz122cggc221 lake
xs24_g8o653wggz11wokc321 fleet
xs24_y1696z2552wgw2552zy1343 honey farm
xs26_69p6o8gzcijc321 Mickey Mouse
xs28_g88m952g8gz1218kid221 bakery
xp2_0b1205jgz1140c02 almosymmetric
xp2_0c813z255d1e8 cis-beacon on anvil
xp2_0g0k053z32 quadpole
xp2_2a54 clock
xp2_318c beacon
xp2_318c0f9 cis-beacon on table
xp2_31a08zy01050ko heptapole
xp2_31ago bipole
xp2_31egge13 test tube baby
xp2_3p606p3z0c95d light bulb
xp2_4k1u1k4zw121 why not
xp2_4k1u1k4zx1 by flops
xp2_7 blinker
xp2_7e toad
xp2_8ki1688gzx3421 4 boats
xp2_c8b8aczw33 singular flip flop
xp2_ca1n0brz330321 fore and back
xp2_g0k053z11 tripole
xp2_g39e0oozdd0va26zx123 Laputa
xp2_g3l0k26z11w23 skewed quad
xp2_g45h1sz03 fox
xp2_g8gid1e8z1226 great on-off
xp2_ggg07y270gggzy0ey2e interchange
xp2_gs2ib88gzx344kjge2zy21 scrubber
xp2_j5g29jz11w11 quad
xp2_k3g4gljz11 blinkers bit pole
xp2_md321pmz1221321 washing machine
xp2_rhe44ewehr piston
xp2_rhewehr spark coil
xp2_s01110szw222 traffic light
xp2_wbq23z32 trans-beacon on table
xp2_wg0k053z642 pentapole
xp2_wo44871z6221 eater plug
xp2_xg0k053zca02 hexapole
xp3_025qz32qq1 candlefrobra
xp3_04qi3s4z33w1 trice tongs
xp3_08ean1e8zoga3 fire-spitting
xp3_0ca1d2sgz321343 stillater
xp3_17844ozx3442sg French kiss
xp3_2522ewe2252 short keys
xp3_2524sws4252 bent keys
xp3_2524sws44a4 odd keys
xp3_32aczx4b560o8gzy632 biting off more than they can chew
xp3_32aczy0354c two eaters
xp3_32q4w8ozx11dd cuphook
xp3_3iab2p6o8z23cj8qa9o surprise
xp3_4hh186z07 caterer
xp3_4s3ia4oggzw12e pulsar quadrant
xp3_695qc8zx33 jam
xp3_6is0ciib9czw34jq23 germ
xp3_ca2r4kmz3116221 six Ls
xp3_ciab1e0drzw230f9 new five
xp3_co9na4oggzw12e two pulsar quadrants
xp3_co9nas0san9oczgoldlo0oldlogz1047210127401 pulsar
xp3_g0gbb8oz11078aqi6 1-2-3
xp3_g88b5oz5t0rkldzw56 cousins
xp3_ggc2d2sgz034b43 loading dock
xp3_giligz1wui1z3iai21zw1 candelabra
xp3_kc0f1ab8oz11d58f032 snake dance
xp3_s471174sz11744711 cross
xp4_35s2e0e2s53zx1iqi1 T-nosed p4
xp4_37bkic mold
xp4_64k8wc871zx1ro eater/block frob
xp4_c4o796z6fvz321e96 LW emulator
xp4_c4o796zevvz643sic MW emulator
xp4_c4o796zuvvzc97o4ozx11 HW emulator
xp4_hv4a4vh monogram
xp4_o8bbgzxv4v04a4z32qq1 penny lane
xp4_ssj3744zw3 mazing
xp4_wgiligz25a888a52zx252 Gray counter
xp4_xgiligz321egage123zy11 1-2-3-4
xp4_xo8wc871zggke33z1 confused eaters
xp5_2mq3sggozx346 Elkies' p5
xp5_3pmwmp3zx11 fumarole
xp5_6s1v071c88gz118f0e8311 mathematician
xp5_g0giegmp3z11074x6a8o pentant
xp5_idiidiz01w1 octagon II
xp5_wftsw6246z32 Silver's p5
xp5_y2g0k413zwo0a02z32 pseudo-barberpole
xp5_y4ca23zwgg3226z6221 pentoad
xp6_0ggc2ab1u0ooz32019l91 extremely impressive
xp6_178czy12fiszy631e8 p6 shuttle
xp6_4kwgh52zc553z23 blonker
xp6_ccb7w66z066 unix
xp6_g80e55e08gz120ekke021 A for all
xp8_25du4szx327ba4 Achim's p8
xp8_2erore2z07x7 smiley
xp8_4b23021eaz57840c4d2 Kok's galaxy
xp8_g3jgz1ut blocker
xp8_gk2gb3z11 figure eight
xp8_wgovnz234z33 Coe's p8
xp14_j9d0d9j tumbler
xp15_14441xvtvz41114x757 Karel's p15
xp15_4r4z4r4 pentadecathlon
xp30_32aczw8kqrqk8zzzy033 queen bee shuttle
xp46_66w33y133w66zzzx3547x7453zzy033 twin bees shuttle
xq3_16614e8o4aa82cc2 25P3H1V0.1
xq3_km92z1d9czxor33zy11 25P3H1V0.2
xq3_mhqkzarahh0heezdhb5 dart
xq4_0oorxroozdjio404oijd x66
xq4_153 glider
xq4_27dee6 middleweight spaceship
xq4_27deee6 heavyweight spaceship
xq4_6frc lightweight spaceship
xq4_go217z1b6koox84szy323 quarter
xq4_go217z1rmkg4szon7z21 B29
xq5_88xgxtih8z11dmhmdw111 30P5H2V0
xq7_3nw17862z6952 loafer
xq10_o5995ozes88sezw33 copperhead
xq12_fh1i0i1hfzw8sms8zxfjf Schick engine
xq16_gcbgzvgg826frc Coe ship
)";

}  // namespace life::analysis
