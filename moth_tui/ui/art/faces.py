"""A face and a colour for each player. Faces are 7x2, 7x3, 9x4 or 18x8 cells."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Protocol

from msgspec import Struct

from moth_tui.bots.rivals import RIVALS
from moth_tui.contract import records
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
# The rivals, in their order.
_TINY_RIVALS = r"""
.wwwww. #.uuu.# .#..... #.rrr.# #.....# uuuuuuu #.#.... .g.g.g.
.w#w#w. uuuguuu .#..### ####ggg ####### gkg#gkg ###rr.# .#####.
#k#g#k# .k#f#k. gk###k# wk##gkg #kk#kk# ###z### .#k#kk# #kk#kk#
.#####. .#fkf#. .#www#. ..wkw.. #.w#w.# .#####. #.###.# .####.#

 /vvv\  ()[*]()  (\ _,  |\_n_/| /\^_^/\ -=====, W o x v  /www\
( ->- ) ( >Y< )  (o.o)*  \o.Q/   \#-#/  (O)-(O) \(___)/  \o o/~
"""
_SMALL_RIVALS = r"""
..www.. #.uuu.# .#..... #.rrr.# .#...#. uuuuuuu #.#.... .g.g.g.
.wwwww. #uuguu# .#..### #rrrrr# .#####. .uuuu.g ###..## .ggggg.
.w#w#w. uuuuuuu .g####. ####ggg #kkkkk# ggg#ggg .#rrr#. #######
kk###kk #k#f#k# #k###k# #kk#gkg #kk#kk# gkgggkg .k##kk. #kk#kk#
###g### ##fkf## p##p##p ww##ggg ##w#w## ###z### ####k## #######
.g###g. .#kkk#. .#www#. ..wkw.. #.....# .#f#f#. #.#.#.# ..###.#

 /vvv\  ()[*]()  (\ _,  |\_n_/|   ^_^   -=====, W o x v   www
( ->- ) ( > < )  (o.o)* \ - Q / /(#-#)\ (O)-(O) \(___)/  (o o)
 `,-,'   `(Y)'   ( w )   `\./'  \/'v'\/  `m-m'   /   \    \_/~
"""
_MEDIUM_RIVALS = r"""
..wwwww.. ##.uuu.## .##...... #..rrr..# .#.....#. uuuuuuuuu #.#...... ..g.g.g..
.wwwwwww. #uuuguuu# .#p..###. ##.rrr.## .##...##. ..uuuuu.g ###...#.# ..ggggg..
.w#w#w#w. .uuuuuuu. .#p..#p## #rrrrrrr# .#######. #ggg#ggg# ###...### .#######.
.#######. #kk###kk# gg######. #####ggg# #kkkkkkk# #gkgggkg# .#rrrrr#. #kk###kk#
#kk###kk# ##kfffk## ##k###k## #kk##gkg# #kkk#kkk# #ggg#ggg# .rrwrrrrr #kw###kw#
####g#### ###fkf### #p##p##p# ww###gggw ######### ####z#### .#k###k#. ####k####
.#p###p#. .#fkkkf#. .##www##. .www#www. #.#w#w#.# .#f#f#f#. ####k#### .#######.
..g...g.. ..#####.. ..#####.. ...wkw... #..r....# ..z...z.. #.#...#.# ...####.#

  .---.   ()_[*]_()  () __    |\_[_]_/| /\ ^_^ /\ -=======, W  o x  v   \www/
 /vvvvv\  /  > <  \  ||_| \)  \ -  (o)/ | (#-#) | ((O)-(O)) \ _|_|_ /  / O O \
( - V - ) \  (Y)  / *( o o )   `\   /'  |/\v v/\| (   V   )  ( ~~~ )   \  o  /
 `-,-,-'   `-----'   (  w  )     \o/       `-'     `-m-m-'   /'---'\    `--~~
"""
_HOLES = "kpg"


def _sprites(*drawings: str) -> list[Sprite]:
    return [sprite for drawing in drawings for sprite in sheet(drawing, _HOLES)]


FACES = tuple(
    (tiny, small, medium, enlarged(medium))
    for tiny, small, medium in zip(
        _sprites(_TINY, _TINY_RIVALS),
        _sprites(_SMALL, _SMALL_RIVALS),
        _sprites(_FIRST_MEDIUM, _OTHER_MEDIUM, _MEDIUM_RIVALS),
        strict=True,
    )
)
_FACE_NAMED = dict(zip((*records.FACES, *(rival.key for rival in RIVALS)), FACES, strict=True))


class Wearer(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def look(self) -> records.Look: ...


class Avatar(Struct, frozen=True, gc=False, cache_hash=True):
    """A look as the screen draws it."""

    face: tuple[Sprite, ...]
    """Its sizes."""
    colour: Role
    """Of the player's name."""
    tint: Role
    """Of the face."""


def avatars(people: Iterable[Wearer]) -> tuple[Avatar, ...]:
    """A look that was chosen never changes. Those without one, such as bots, take what is left."""
    return _avatars(tuple((person.name, person.look) for person in people))


def avatar(look: records.Look, name: str = "") -> Avatar:
    return _avatars(((name, look),))[0]


@lru_cache(maxsize=512)
def _avatars(people: tuple[tuple[str, records.Look], ...]) -> tuple[Avatar, ...]:
    faces = [look.face if look.face in _FACE_NAMED else "" for _, look in people]
    colours = [look.colour if look.colour in records.COLOURS else "" for _, look in people]
    # Going by name keeps the result the same however they are seated.
    for index in sorted(range(len(people)), key=lambda index: people[index][0]):
        wish = records.Look.from_name(people[index][0])
        faces[index] = faces[index] or _unworn(records.FACES, wish.face, faces)
        colours[index] = colours[index] or _unworn(records.COLOURS, wish.colour, colours)
    shades = map(records.COLOURS.index, colours)
    return tuple(
        Avatar(_FACE_NAMED[face], SEATS[shade], TINTS[shade])
        for face, shade in zip(faces, shades, strict=True)
    )


def _unworn(choices: tuple[str, ...], wish: str, worn: list[str]) -> str:
    """The wish or the next choice after it that nobody wears; the wish if all are worn."""
    start = choices.index(wish)
    return next((c for c in choices[start:] + choices[:start] if c not in worn), wish)
