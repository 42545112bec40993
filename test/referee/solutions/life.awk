# A right answer to the kata, which leaves out the first two lines. With "-v inPlace=1" it makes the best-known mistake.
NR == 2 { rows = $1; columns = $2 }
NR > 2 { for (x = 1; x <= columns; x++) alive[x, NR - 2] = substr($0, x, 1) == "*" }
END {
  for (y = 1; y <= rows; y++) {
    line = ""
    for (x = 1; x <= columns; x++) {
      count = -alive[x, y]
      for (dy = -1; dy <= 1; dy++) for (dx = -1; dx <= 1; dx++) count += alive[x + dx, y + dy]
      lives = count == 3 || (count == 2 && alive[x, y])
      if (inPlace) alive[x, y] = lives
      line = line (lives ? "*" : ".")
    }
    print line
  }
}
