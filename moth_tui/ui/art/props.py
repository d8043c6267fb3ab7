"""The prizes and the moth over the lobby. Each is a tuple of sizes, smallest first."""

from moth_tui.ui.art.sprite import enlarged, sheet

_SMALL_TROPHY = r"""
GgggggG
GgggggG
.GgggG.
..ggg..
...G...
.GGGGG.

(\~~~/)
  \_/
  _|_
"""
_LARGE_TROPHY = r"""
..ggggggggG..
GGgwggggggGGG
G.gwggggggG.G
G.gwggggggG.G
.GgggggggGGG.
...gggggGG...
....gggGG....
......G......
......G......
....gggGG....
...ccccccc...
...ccgggcc...

  _________
 (|   *   |)
  \       /
   `-. .-'
    _| |_
   [_____]
"""
_CROWN = r"""
g..g..g
gg.g.gg
ggggggg
GrGrGrG

\/\^/\/
|_____|
"""
_MOTH = r"""
.......F.......F.......
ii......F.....F......ii
iiii.....F...F.....iiii
immiii....fff....iiimmi
imgmmii...rfr...iimmgmi
immmmmmii.fff.iimmmmmmi
.iimmmmmmiFFFimmmmmmii.
...iiiiiiifffiiiiiii...
.....immmiFFFimmmi.....
....imgmi.fff.imgmi....
....immi..FFF..immi....
.....ii....f....ii.....

        \     /
 .---._  \_ _/  _.---.
(  ()  `-(o o)-'  ()  )
 `-.__    )=(    __.-'
    / o .-(=)-. o \
    `--'   V   `--'
"""
_LARGE_MOTH = r"""
............FF...................FF............
.............FFF...............FFF.............
.iii..........FFF.............FFF..........iii.
iiiiiii.........FF...........FF.........iiiiiii
iimmmiiiii........F.........F........iiiiimmmii
immmmmmmiiiii......F.fffff.F......iiiiimmmmmmmi
immmgggmmmmiiii.....fffffff.....iiiimmmmgggmmmi
immggkggmmmmmiiii..fffffffff..iiiimmmmmggkggmmi
immgkkwgmmmmmmmiii.fwkfffkwf.iiimmmmmmmgwkkgmmi
iimggkggmmmimmmmiiifkkfffkkfiiimmmmimmmggkggmii
.immgggmmmmmiimmmiiifffffffiiimmmiimmmmmgggmmi.
.iimmmmmmmmmmmiimmiiFfffffFiimmiimmmmmmmmmmmii.
..iiimmmmmmmmmmmiiiiFFFFFFFiiiimmmmmmmmmmmiii..
....iiiiimmmmmmmmiiifffffffiiimmmmmmmmiiiii....
.......iiiiiiiiiiiiifffffffiiiiiiiiiiiii.......
...........iiiiiiiii.FFFFF.iiiiiiiii...........
.........iiimmmmmmii.fffff.iimmmmmmiii.........
........iimmmmmmmii..fffff..iimmmmmmmii........
.......iimmggmmmmii..FFFFF..iimmmmggmmii.......
.......immgkkgmmii...fffff...iimmgkkgmmi.......
.......immmggmmii.....fff.....iimmggmmmi.......
.......iimmmmiii......FFF......iiimmmmii.......
........iiiiii.........f.........iiiiii........
.........iii.......................iii.........

                \_           _/
   .---.__        \_       _/        __.---.
  /  .-.  `--._     \ ___ /     _.--'  .-.  \
 |  ( @ )      `-._  (o o)  _.-'      ( @ )  |
  \  `-'           `-(===)-'           `-'  /
   `-.___            (===)            ___.-'
         `--.-----.  (===)  .-----.--'
           /  (o)    (===)    (o)  \
           \      .-' \=/ `-.      /
            `----'     V     `----'
"""

TROPHY = sheet(_SMALL_TROPHY) + sheet(_LARGE_TROPHY, "w")
TROPHY += (enlarged(TROPHY[-1]),)
CROWN = sheet(_CROWN)
CROWN += (enlarged(CROWN[-1]),)
MOTH = sheet(_MOTH, "mr") + sheet(_LARGE_MOTH, "mk")
