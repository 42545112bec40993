// Tables that need no file. Their states are numbered as in Golly's rules of the same names.

export const WIRE_WORLD = `@RULE WireWorld
Brian Silverman's rule, in which electrons run along wires.

@TABLE
n_states:4
neighborhood:Moore
symmetries:permute
var any1={0,1,2,3}
var any2={any1}
var any3={any1}
var any4={any1}
var any5={any1}
var any6={any1}
var any7={any1}
var any8={any1}
var idle1={0,2,3}
var idle2={idle1}
var idle3={idle1}
var idle4={idle1}
var idle5={idle1}
var idle6={idle1}
1, any1,any2,any3,any4,any5,any6,any7,any8, 2  # A head becomes a tail.
2, any1,any2,any3,any4,any5,any6,any7,any8, 3  # A tail becomes wire.
3, 1,any1,idle1,idle2,idle3,idle4,idle5,idle6, 1  # Wire beside one or two heads becomes a head.

@NAMES
0 empty
1 head
2 tail
3 wire

@COLORS
1 40 140 255
2 225 70 60
3 190 150 50`;

export const LANGTONS_ANT = `@RULE Langtons-Ant
Chris Langton's ant turns right on a blank cell and left on an inked one, flips the cell, and steps forward.

@TABLE
n_states:10
neighborhood:vonNeumann
symmetries:none
var toBlank={0,6,7,8,9}
var toInk={1,2,3,4,5}
# The ants that are about to step south, west, north and east, and all other cells.
var south={3,9}
var west={4,6}
var north={5,7}
var east={2,8}
var n={0,1,west,north,east}
var e={0,1,south,north,east}
var s={0,1,south,west,east}
var w={0,1,south,west,north}
var a={0,1,2,3,4,5,6,7,8,9}
var b={a}
var c={a}
var d={a}
# One ant arrives.
toBlank, n,e,north,w, 2
toBlank, n,e,s,east, 3
toBlank, south,e,s,w, 4
toBlank, n,west,s,w, 5
toInk, n,e,north,w, 6
toInk, n,e,s,east, 7
toInk, south,e,s,w, 8
toInk, n,west,s,w, 9
# None arrives, or several do and destroy each other.
toBlank, a,b,c,d, 0
toInk, a,b,c,d, 1

@NAMES
0 blank
1 ink
2 ant facing north
3 ant facing east
4 ant facing south
5 ant facing west
6 ant on ink, facing north
7 ant on ink, facing east
8 ant on ink, facing south
9 ant on ink, facing west

@COLORS
240 90 50 150 30 130
1 120 120 120`;
