/**
 * A line for each pattern: its rows, its title and any other names. After the rows, `turn` allows
 * any quarter turn, `flip` its mirror image too, and `slide` any place on the card.
 */
export const HALL_SHAPES = `
.XXX./X...X/XXXXX/X...X/X...X  Letter A, a
XXXX./X...X/XXXX./X...X/XXXX.  Letter B, b
XXXXX/X..../X..../X..../XXXXX  Letter C, c
XXXX./X...X/X...X/X...X/XXXX.  Letter D, d
XXXXX/X..../XXXX./X..../XXXXX  Letter E, e
XXXXX/X..../XXXX./X..../X....  Letter F, f
XXXXX/X..../X.XXX/X...X/XXXXX  Letter G, g
X...X/X...X/XXXXX/X...X/X...X  Letter H, h
XXXXX/..X../..X../..X../XXXXX  Letter I, i
....X/....X/....X/X...X/XXXXX  Letter J, j
X..X./X.X../XX.../X.X../X..X.  Letter K, k
X..../X..../X..../X..../XXXXX  Letter L, l
X...X/XX.XX/X.X.X/X...X/X...X  Letter M, m
X...X/XX..X/X.X.X/X..XX/X...X  Letter N, n
.XXX./X...X/X...X/X...X/.XXX.  Letter O, o, circle
XXXXX/X...X/XXXXX/X..../X....  Letter P, p
.XXX./X...X/X...X/X..X./.XX.X  Letter Q, q
XXXX./X...X/XXXX./X..X./X...X  Letter R, r
XXXXX/X..../XXXXX/....X/XXXXX  Letter S, s
X...X/X...X/X...X/X...X/XXXXX  Letter U, u
X...X/X...X/.X.X./.X.X./..X..  Letter V, v
X...X/X...X/X.X.X/XX.XX/X...X  Letter W, w
X...X/.X.X./..X../..X../..X..  Letter Y, y
XXXXX/...X./..X../.X.../XXXXX  Letter Z, z
.X.X./.X.X./.X.X./.X.X./.X.X.  Railroad tracks, railway tracks, tram lines
XXXXX/...../XXXXX/...../XXXXX  Layer cake
X.X.X/X.X.X/X.X.X/X.X.X/X.X.X  Picket fence
...../.XXX./.X.X./.XXX./.....  Small frame, small picture frame, inside frame, inside square
..X../.X.X./X...X/.X.X./..X..  Diamond, large diamond
...../..X../.X.X./..X../.....  Small diamond, little diamond
..X../.XXX./XXXXX/.XXX./..X..  Full diamond, solid diamond
XX.../XX.../..X../...X./....X  Kite
X...X/XX.XX/XXXXX/XX.XX/X...X  Bow tie
XXXXX/.XXX./..X../.XXX./XXXXX  Hourglass
...../...../..X../.XXX./XXXXX  Pyramid
XXXXX/...../...../...../XXXXX  Top and bottom
X...X/X...X/X...X/X...X/X...X  B and O, bookends
XXXXX/...../...../...../.....  Top line, top row
...../...../XXXXX/...../.....  Middle line, middle row
...../...../...../...../XXXXX  Bottom line, bottom row
XXXXX/...../...../...../..... slide  Any row, horizontal line
X..../X..../X..../X..../X.... slide  Any column, vertical line
X..../.X.../..X../...X./....X turn  Diagonal
...../.X.X./...../.X.X./.....  Inside corners
X...X/.X.X./..X../...../.....  Small V
XX.XX/XX.XX/...../XX.XX/XX.XX  Four stamps, cloverleaf
XX.../XX.../...../...XX/...XX turn  Opposite stamps
XX.../XX.../...../...../..... slide  Block of four, floating stamp
XXXX./XXXX./...../...../..... turn slide  Block of eight, eight-pack
XXXXX/XXXXX/...../...../..... turn slide  Block of ten, ten-pack
X.X.X/.X.X./X.X.X/.X.X./X.X.X  Checkerboard, chequerboard
X.X.X/.XXX./XXXXX/.XXX./X.X.X  Starburst, snowflake
XXX../XX.../X.X../...X./....X  Arrow
XXX../XX.../X..../...../..... turn  Arrowhead
.X.X./XXXXX/XXXXX/.XXX./..X..  Heart
..X../.XXX./XXXXX/..X../..X..  Tree, christmas tree
..X../XXXXX/..X../..X../..X..  Cross, church cross
X...X/X...X/XXXXX/..X../..X..  Goalpost, field goal
.X.X./XXXXX/.X.X./XXXXX/.X.X.  Hash, tic-tac-toe, noughts and crosses
.X.X./.XXX./.X.X./.XXX./.X.X.  Ladder
XXXXX/...X./..X../.X.../X....  Lucky seven, number seven
....X/...XX/..XXX/.XXXX/XXXXX  Staircase
...X./X..X./XXXXX/X..X./...X.  Aeroplane, airplane
..X../.XXX./..X../X.X.X/.XXX.  Anchor
..X../.XXX./.XXX./XXXXX/..X..  Bell
X.X.X/X.X.X/XXXXX/..X../.XXX.  Candlestick, candelabra
X.X.X/XXXXX/XXXXX/...../.....  Crown
XXXXX/.XXX./..X../..X../.XXX.  Wine glass, champagne glass
...../.XXX./.XXX./.XXX./XXXXX  Top hat
.X.X./...../..X../X...X/.XXX.  Smile, smiley face
.XXX./XXXXX/..X../..X../.XX..  Umbrella
XXXXX/XXXXX/XXXXX/X..../X....  Flag
..X../.XXX./XXXXX/.X.X./.XXX.  House
...../XX.XX/XXXXX/XX.XX/.....  Dumbbell, barbell
XX..X/...../..X../...../X..XX turn  Pinwheel
X..../X..../X..../X..../XXXXX turn  Crazy L
XXXXX/..X../..X../..X../..X.. turn  Crazy T
X...X/X...X/XXXXX/X...X/X...X turn  Crazy H
X...X/X...X/X...X/X...X/XXXXX turn  Crazy U
X...X/.X.X./..X../..X../..X.. turn  Crazy Y
XXXXX/...X./..X../.X.../XXXXX turn  Crazy Z
XX.../XX.../..X../...X./....X turn  Crazy kite
XXX../XX.../X.X../...X./....X turn  Crazy arrow
...../...../..X../.XXX./XXXXX turn  Crazy pyramid
X...X/XX.XX/XXXXX/XX.XX/X...X turn  Crazy bow tie
.X.X./.X.X./.X.X./.X.X./.X.X. turn  Crazy tracks
XXXXX/...X./..X../.X.../X.... turn flip  Crazy seven
`;
