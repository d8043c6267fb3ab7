"""A face and a colour for each player. Faces are 7x2, 7x3, 9x4 or 18x8 cells."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2s

from msgspec import Struct

from moth_tui.ui.art.roles import SEATS, TINTS, Role
from moth_tui.ui.art.sprite import Sprite, enlarged, sheet

# A cat, owl, frog, rabbit, bear, ghost, fox, mouse, bat, pig, chick and crab.
_TINY = r"""
#.....# #.###.# .w...w. .#...#. ##...## ..###.. #.....# ##...## #.#.#.# .#...#. ...#... #.w.w.#
####### wkw#wkw #k###k# .#...#. .#####. .k###k. ##.#.## ####### ####### #k###k# .k###k. #.k.k.#
#k###k# ###g### ####### #k###k# .k#f#k. .#####. wk###kw .#k#k#. .#k#k#. ##ppp## ###g### .#####.
.##p##. .#####. .#kkk#. .##p##. .#fkf#. .#.#.#. ..wkw.. ...p... ..w.w.. .#ppp#. .#####. #.###.#

 /\_/\  ,\___/, (o)_(o)  (\ /)  ()___()  /o o\  |\___/| (_)_(_) /\^_^/\  ^___^   _\|/_  V o o V
(=o.o=) (O)v(O) (\___/)  (o.o)  ( oYo )  |/\/|   \o.o/   >o.o<   \o,o/  (o(:)o) ( o>o ) \(___)/
"""
_SMALL = r"""
#.....# #.....# www.www .#...#. ##...## ..###.. #.....# ##...## ..#.#.. ##...## ...#... #.#.#.#
##.#.## .#####. wkw#wkw .#...#. ####### .#####. ##.#.## #p#.#p# #.###.# .#####. .#####. ##...##
####### www#www ####### .#####. .k###k. #k###k# ####### ####### ##k#k## #k###k# .k###k. .#####.
#k###k# wkw#wkw #k###k# #k###k# ###f### ####### #k###k# .#k#k#. ####### ##ppp## ###g### .#k#k#.
w##p##w ###g### ##kkk## p##p##p ##fkf## ###k### ww###ww ..###.. #.w#w.# ##ppp## ####### #######
.#####. .#f#f#. .#####. .##w##. .##f##. #.#.#.# ..wkw.. ...p... #.....# .#####. ..g.g.. #.#.#.#

 /\_/\  ,\___/, (o)_(o)  (\ /)  ()___()   .-.   |\___/| (_)_(_)   ^_^    ^___^    \|/   V o o V
(=o.o=) (O)v(O) (\___/)  (o.o)  ( o o )  (o o)  \ o o /  (o o)  /(o o)\ ( o o ) ( o>o ) \(___)/
 `---'   `m-m'   `---'   ( w )   `(Y)'   |/\/|   `\./'   =\./=  \/'v'\/  \(:)/   `,-,'   /   \
"""
_FIRST_MEDIUM = r"""
#.......# #.......# .www.www. .##...##. ##.....## ..#####..
##.....## .#######. .wkw.wkw. .#p...p#. #p#####p# .#######.
#p#####p# #www#www# ######### .#p...p#. .#######. ##k###k##
######### #wkw#wkw# ######### .#######. ##k###k## ##k###k##
##k###k## #wwwgwww# #k#####k# ##k###k## ###fff### #########
F###p###F ####g#### ##kkkkk## #p##p##p# ###fkf### ####k####
###k#k### .#f#f#f#. .#######. .###w###. .##fff##. #########
.#######. ..g...g.. ##.....## ..#####.. ..#####.. #.#.#.#.#

 /\___/\   ,\___/,   (o)_(o)    () ()   ()_____()   .---.
(  o o  ) ((o) (o)) /       \   ||_||   /  o o  \  / o o \
( = Y = ) (   V   ) \ \___/ /  ( o o )  \  (Y)  /  |  O  |
 `-----'   `-m-m-'   `-----'   (  Y  )   `-----'   |/\/\/|
"""
_OTHER_MEDIUM = r"""
#.......# .##...##. ..#...#.. ##.....## ...#.#... #.#...#.#
##.....## #pp#.#pp# ..##.##.. .#######. ....#.... ###...###
#k#####k# #pp###pp# #.#####.# ######### ..#####.. .#.#.#.#.
######### .#######. ###k#k### #k#####k# .#k###k#. .#######.
##k###k## ..#k#k#.. ######### ##ppppp## .#p#g#p#. ..#k#k#..
ww#####ww F.#####.F ###w#w### ##pkpkp## ######### .#######.
.www#www. .F.###.F. ##.###.## .#ppppp#. .#######. #.##k##.#
...wkw... ....p.... #.......# ..#####.. ...g.g... .#.....#.

|\_____/| (_)___(_) /\ ^_^ /\  /\___/\     \|/    V  o o  V
\ o   o /   |o o|   | (o o) | ( o   o )  /'o o'\  \ _|_|_ /
 `\   /'   =\   /=  |/\v v/\| (  (oo) ) (   V   )  ( \_/ )
   \o/       \o/       `-'     `-----'   `-,-,-'   /'---'\
"""
_HOLES = "kpg"
FACES = tuple(
    (tiny, small, medium, enlarged(medium))
    for tiny, small, medium in zip(
        sheet(_TINY, _HOLES),
        sheet(_SMALL, _HOLES),
        sheet(_FIRST_MEDIUM, _HOLES) + sheet(_OTHER_MEDIUM, _HOLES),
        strict=True,
    )
)


class Look(Struct, frozen=True, gc=False, cache_hash=True):
    face: tuple[Sprite, ...]
    """Its sizes."""
    colour: Role
    """Of the player's name."""
    tint: Role
    """Of the face."""


@lru_cache(maxsize=512)
def looks(names: tuple[str, ...]) -> tuple[Look, ...]:
    """Each name has a look of its own, and gives up part of it only to differ from a neighbour.

    The order of the names does not matter. At a table, no face or colour is there twice. In a
    larger crowd everyone keeps their face, and those who share one differ in colour if they can.
    """
    digests = [blake2s(name.casefold().encode()).digest() for name in names]
    faces = [digest[0] % len(FACES) for digest in digests]
    colours = [digest[1] % len(SEATS) for digest in digests]
    order = sorted(range(len(names)), key=lambda index: digests[index][2:])
    if len(names) <= len(SEATS):
        _spread(faces, order, len(FACES))
        _spread(colours, order, len(SEATS))
    else:
        for face in set(faces):
            _spread(colours, [index for index in order if faces[index] == face], len(SEATS))
    return tuple(Look(FACES[f], SEATS[c], TINTS[c]) for f, c in zip(faces, colours, strict=True))


def _spread(wishes: list[int], among: Sequence[int], choices: int) -> None:
    """The first to wish for a choice keeps it, and the others get one that nobody wished for."""
    free = sorted(set(range(choices)) - {wishes[index] for index in among})
    taken = set()
    for index in among:
        if (wish := wishes[index]) in taken and free:
            wishes[index] = free.pop(wish % len(free))
        taken.add(wish)
