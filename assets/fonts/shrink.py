"""Rewrites a font from subset.sh as a smaller download, in place.

Its coordinates go onto a coarser grid, where nearly each takes one byte. Its curves become
TrueType's, because the reader of CFF brings a large table for parsing decimals into the wasm.
"""

import sys

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import Glyph

# Rounding moves a point by under a quarter of a pixel, even at a size of 120 pixels.
UNITS_PER_EM = 250
# How many of those units a new curve may stray from the old one.
TOLERANCE = 0.5

path = sys.argv[1]
source = TTFont(path)
glyphs = source.getGlyphSet()
scale = UNITS_PER_EM / source["head"].unitsPerEm


def scaled(length: float) -> int:
    return round(length * scale)


def redrawn(name: str) -> Glyph:
    pen = TTGlyphPen(None)
    quadratic = Cu2QuPen(pen, TOLERANCE, reverse_direction=True)
    glyphs[name].draw(TransformPen(quadratic, (scale, 0, 0, scale, 0, 0)))
    return pen.glyph()


outlines = {name: redrawn(name) for name in source.getGlyphOrder()}
ascent, descent = scaled(source["hhea"].ascent), scaled(source["hhea"].descent)

builder = FontBuilder(UNITS_PER_EM, isTTF=True)
# With the source's dates, the same words always give the same file.
builder.updateHead(created=source["head"].created, modified=source["head"].modified)
builder.setupGlyphOrder(source.getGlyphOrder())
builder.setupCharacterMap(source.getBestCmap())
builder.setupGlyf(outlines)
builder.setupHorizontalMetrics(
    {name: (scaled(glyphs[name].width), outline.xMin) for name, outline in outlines.items()}
)
builder.setupHorizontalHeader(ascent=ascent, descent=descent)
# A browser refuses a font without these three. The names hold the copyright and the licence.
builder.setupOS2(
    usWeightClass=source["OS/2"].usWeightClass,
    usWinAscent=ascent,
    usWinDescent=-descent,
    fsType=source["OS/2"].fsType,
)
builder.setupPost(keepGlyphNames=False)
builder.font["name"] = source["name"]
builder.save(path)
