// The .rule files that Lifeboat carries.
#pragma once

#include <array>
#include <string_view>

namespace life::table {

struct BuiltIn {
  std::string_view name;
  std::string_view text;
};

// Brian Silverman, 1987: a head becomes a tail, a tail becomes wire, and wire becomes a head next
// to one or two heads.
inline constexpr std::string_view wireworld = R"(@RULE WireWorld
@TABLE
n_states:4
neighborhood:Moore
symmetries:permute
var a={0,2,3}
var b=a
var c=a
var d=a
var e=a
var f=a
var s={a,1}
var t=s
var u=s
var v=s
var w=s
var x=s
var y=s
var z=s
1,s,t,u,v,w,x,y,z,2
2,s,t,u,v,w,x,y,z,3
3,1,s,a,b,c,d,e,f,1
@NAMES
0 empty
1 electron head
2 electron tail
3 wire
@COLORS
1 30 110 255
2 235 60 60
3 224 168 48
)";

// Christopher Langton, 1986: the ant turns right on white and left on black, flips its square and
// moves on. The first variables name a square's next colour and an ant's next move. States are
// numbered as in Golly, and as there, ants that meet vanish.
inline constexpr std::string_view langtons_ant = R"(@RULE Langtons-Ant
@TABLE
n_states:10
neighborhood:vonNeumann
symmetries:none
var white={0,6,7,8,9}
var black={1,2,3,4,5}
var down={3,9}
var left={4,6}
var up={5,7}
var right={2,8}
var n={0,1,left,up,right}
var e={0,1,down,up,right}
var s={0,1,down,left,right}
var w={0,1,down,left,up}
white,n,e,up,w,2
white,n,e,s,right,3
white,down,e,s,w,4
white,n,left,s,w,5
black,n,e,up,w,6
black,n,e,s,right,7
black,down,e,s,w,8
black,n,left,s,w,9
var a={white,black}
var b=a
var c=a
var d=a
white,a,b,c,d,0
black,a,b,c,d,1
@NAMES
0 white
1 black
2 ant north on white
3 ant east on white
4 ant south on white
5 ant west on white
6 ant north on black
7 ant east on black
8 ant south on black
9 ant west on black
@COLORS
255 70 70 150 0 0
1 110 115 125
)";

inline constexpr std::array<BuiltIn, 2> built_ins{{
    {"WireWorld", wireworld},
    {"Langtons-Ant", langtons_ant},
}};

}  // namespace life::table
