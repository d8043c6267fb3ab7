"""What is printed on the cards, in three sizes: 7x3, 11x5 and 17x8 cells at most."""

from dataclasses import replace
from functools import cache

from moth_tui.game.cards import ACTIONS, Card, Kind
from moth_tui.ui.art.roles import NUMBERS, Role
from moth_tui.ui.art.sprite import CLEAR, Sprite, enlarged, fitting, sheet

_SMALL_INSECTS = r"""
...w... ...ww.w .C...C. k.k.... ..F.F..
k.kkk.k ....ww. ..CCC.. .k..... ii.f.ii
.kkkkk. .kkkw.. C.cCc.C rr...rr igifigi
kkwkwkk .kkkrr. .ccCcc. rrrrrrr iiifiii
.kkkkk. k..k.rr .ccCcc. ..k.krr .iifii.
k.k.k.k k.k.k.r C.cCc.C .k.k..k .i...i.

   |       /)/)   \_/   \/        \ /
\\(o)// --o===> -(#|#)- (o)o(_) (o\Y/o)
// ^ \\   / \   / \|/ \   /|\    (/8\)
"""
_MEDIUM_INSECTS = r"""
.....w..... ......ww.ww .CC.....CC. k...k...... ...F...F...
.k...w...k. .....wwwwww ...C...C... .k.k....... i...F.F...i
k.k.kkk.k.k .....wwww.. ....CCC.... .rrr....... iii.fff.iii
..kkkkkkk.. ..kk.www... .C.wCCCw.C. rwkrr...rr. immikfkimmi
.kkwwkwwkk. .kwkkkk.... ..CccCccC.. rrrrr..rprr imgmifimgmi
k.kwkkkwk.k .kkkkkrrr.. ...czCzc... .rrrrrrrrrr immmiFimmmi
.kkkkkkkkk. k...k.rrrr. CCcczCzccCC ....rrrrrrr .iiiifiiii.
k..kkkkk..k k..k.k.rrrr ..cccCccc.. ...k.k.krr. ..imiFimi..
k.k.w.w.k.k k..k.k..rrr .C.ccCcc.C. ..k..k..k.. .imi.f.imi.
..k.....k.. k.k...k.... C...cCc...C ..k..k...k. .ii.....ii.

     |            /)/)    \_   _/    \ /            \ /
 /\ _|_ /\       (/(/     _(o o)_    (o)    __  (`-.(o).-')
//\(o.o)/\\  ,(o)====>   -(##|##)-    `-=o=(__)  \ o(_)o /
 / /   \ \  /   /|\      /(##|##)\     / | \      >-(_)-<
 \ \   / /     / | \     / \#|#/ \    /  |  \    (_/   \_)
"""
_LARGE_INSECTS = r"""
........w........ ..........ww..... .CCC.........CCC. ................. ....FF.....FF....
........w........ .........wwww.ww. C...C.......C...C kk....kk......... .....FF...FF.....
..kk....w....kk.. .........wiwwwwww .....C.....C..... ..k..k........... ii....F...F....ii
.k..k..kkk..k..k. ........wiwwwiww. .....wwCCCww..... ..k..k........... iiii...fff...iiii
k....kkkkkkk....k ........wiwwiww.. .....wkCCCkw..... ..rrrr........... immii.fkfkf.iimmi
k.kk.kkkrkkk.kk.k ...kkk..wwwwww... ..C..CCCCCCC..C.. .rrrrrr.......... imggmifffffimggmi
.k..kkkkkkkkk..k. ..kwwkk.kkww..... ...C.ccccccc.C... rwwrwwrr....rrr.. imgkmmifffimmkgmi
k...kkkkkkkkk...k ..kwkkkkkkkk..... ....CcccCcccC.... rkwrkwrr...rpprr. immmmmiFFFimmmmmi
k..kkwwwkwwwkk..k ..kkkkkkkkkrrr... ....czccCcczc.... rrrrrrrr..rprrrrr .immmmifffimmmmi.
..k.kwkwkwkwk.k.. .kk...kkkkrprrr.. .CCCczccCcczcCCC. .rkkrrrrrrrrrrrrr ..iiiiiFFFiiiii..
.k.kkwkwkwkwkk.k. .k....k.k.rrrrkr. C...czccCcczc...C ..rrrrrrrrrrrrrrr ....iiifffiii....
.k.kkkkkkkkkkk.k. k....k..k.krrkrrr ....ccccCcccc.... ......rrrr.rrrrrr ...immiFFFimmi...
.k.k.kkkkkkk.k.k. k....k..k.k.krrkr ..CCccccCccccCC.. .....k.k.k..rrrr. ..imgmi.f.imgmi..
...k..wkkkw..k... k...k..k...k.rkrr .C...cccCccc...C. ....k..k..k...... ..immi..F..immi..
...k..w...w..k... k...k..k...k...r. .C....ccCcc....C. ....k..k...k..... ..iii.......iii..
....k.......k.... ...k..k.....k.... C.......C.......C ...kk.kk...kk.... ...i.........i...

        |                  /) /)     `-._       _.-'   \   /                  \   /
  /\    |    /\           / )/ )         \ ___ /        \_/              .--.  \_/  .--.
 /  \ .-'-. /  \     __  (_/(_/        \_ (o o) _/     (o o)      .--.  ( () `(o.o)' () )
/ /\ ( o o ) /\ \   (o )=(##)=.       __/###|###\__     \_/-.__  /    \  \     (_)     /
 / /\ \ w / /\ \    /   / |\ \##\    /  |###|###|  \        (__)=\____/   `>-- (_) --<'
 \ \  '---'  / /   /   /  | \ \##>     /\###|###/\          / | \         ( o /(_)\ o )
    \       /     /   /   |  \        /   \#|#/   \       _/ _|  \_        `-'     `-'
"""
_SMALL_NUMBERS = r"""
.##. ###. ###. #.## ####
###. ..## ..## #.## ##..
.##. ..## .##. #.## ###.
.##. .##. ..## #### ..##
.##. ##.. ..## ..## ..##
#### #### ###. ..## ###.

/|    _   __         __
 |    _)   _)  |_|  |_
_|_  /__  __)    |  __)
"""
_MEDIUM_NUMBERS = r"""
..##.. .####. .####. ...##. ######
.###.. ##..## ##..## ..###. ##....
####.. ....## ....## .####. ##....
..##.. ...##. ..###. ##.##. #####.
..##.. ..##.. ....## ##.##. ....##
..##.. .##... ....## ###### ....##
..##.. ##.... ##..## ...##. ##..##
###### ###### .####. ...##. .####.

  /|     __     __     /|     ___
   |    '  )    __)   / |    |__
   |      /       \  /__|_      \
  _|_    /__   \__/     |    \__/
"""
_HOLES = {
    Kind.SPIDER: "wr",
    Kind.MOSQUITO: "ip",
    Kind.COCKROACH: "wz",
    Kind.ANT: "wp",
    Kind.MOTH: "mk",
}
_GROUNDS = {
    Kind.NUMBER: Role.CARD,
    Kind.SPIDER: Role.SPIDER_CARD,
    Kind.MOSQUITO: Role.MOSQUITO_CARD,
    Kind.COCKROACH: Role.COCKROACH_CARD,
    Kind.ANT: Role.ANT_CARD,
    Kind.MOTH: Role.MOTH_CARD,
}

INSECTS = {
    kind: tuple(replace(sprite, holes=_HOLES[kind]) for sprite in sizes)
    for kind, *sizes in zip(
        (*ACTIONS, Kind.MOTH),
        *map(sheet, (_SMALL_INSECTS, _MEDIUM_INSECTS, _LARGE_INSECTS)),
        strict=True,
    )
}
_NUMBERS = [
    (small, medium, enlarged(medium))
    for small, medium in zip(sheet(_SMALL_NUMBERS), sheet(_MEDIUM_NUMBERS), strict=True)
]


def card_sprite(card: Card, width: int, height: int) -> Sprite | None:
    """The largest for so many cells. Draw it in the card's `card_colours`."""
    sizes = _NUMBERS[card.number - 1] if card.kind is Kind.NUMBER else INSECTS[card.kind]
    return fitting(sizes, width, height)


def card_colours(card: Card) -> tuple[Role, Role]:
    """The colour of its print, which is also its sprite's tint, and of its ground."""
    if card.kind is Kind.NUMBER:
        return NUMBERS[card.number - 1], Role.CARD
    return Role.ON_DARK_CARD if card.kind is Kind.MOTH else Role.ON_CARD, _GROUNDS[card.kind]


@cache
def card_back(width: int, height: int) -> Sprite:
    """Rings of lamplight that fill so many cells. Draw it on Role.CARD_BACK."""

    def pixel(x: int, y: int) -> str:
        ring = int(abs(x - (width - 1) / 2) + abs(y - height + 0.5))
        return "g" if ring < 2 else "m" if ring % 4 < 2 else CLEAR

    rows = ("".join(pixel(x, y) for x in range(width)) for y in range(2 * height))
    weave = tuple(("/\\" * width)[y % 2 :][:width] for y in range(height))
    return Sprite(tuple(rows), weave)
