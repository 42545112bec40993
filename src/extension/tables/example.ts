// What Life: New Rule starts from.

export function exampleRule(name: string): string {
  return `@RULE ${name}
A spark runs along a fuse, and leaves ash.

# Change anything and save.
# The open worlds in this rule follow.

@TABLE
# States 0 to 3, where 0 is the background.
n_states:4
# Or Moore (8 neighbours), hexagonal (6).
neighborhood:vonNeumann
# Each line holds in all four turns.
# Or none, or permute for any order.
symmetries:rotate4

# A variable is any of its states. Twice
# in a line, it is the same state, so
# each neighbour needs its own.
var a={0,1,2,3}
var b={a}
var c={a}
var d={a}

# The cell, its neighbours (N, E, S, W),
# and what it becomes. The first line that
# matches applies. With none, it stays.
1, 2,b,c,d, 2  # A spark lights the fuse.
2, a,b,c,d, 3  # A spark turns to ash.

# Try this: remove the first # below.
# 3, a,b,c,d, 1  # The fuse grows back.

@NAMES
1 fuse
2 spark
3 ash

@COLORS
# State, then red, green and blue to 255.
1 70 160 90
2 255 110 0
3 130 130 130
`;
}

/** A ring with two branches. The ash behind the spark sends it one way round, for ever once the fuse grows back. */
export const EXAMPLE_CELLS = [
  '................',
  '................',
  '..ACBAAAAA......',
  '..A......A...A..',
  '..A......AAAAA..',
  '..A......A...A..',
  '..AAAAAAAA......',
  '.....A..........',
  '.....A..........',
  '...AAAAA........',
  '................',
  '................',
];
