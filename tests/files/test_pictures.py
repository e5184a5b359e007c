"""SVGs and PNGs as people have them. A toy's sole is held against the shape that was meant."""
import gzip
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter
from scipy import ndimage

from support import lettering, mesh

# An L with a square hole, which no mirroring or turning leaves alike. Its page is 100 across.
RIM = [(10, 10), (55, 10), (55, 45), (90, 45), (90, 90), (10, 90)]
OUTER, HOLE = "M10 10H55V45H90V90H10Z", "M25 55H45V75H25Z"
BOTH = OUTER + "M25 55V75H45V55Z"
SHAPE = f'<path d="{BOTH}"/>'
SIDE = 400


def drawn(paint):
    """`paint` draws on a page of 100 x 100."""
    scale = 4 * SIDE // 100
    image = Image.new("L", (100 * scale,) * 2)
    paint(ImageDraw.Draw(image), lambda *numbers: [number * scale for number in numbers])
    return image.resize((SIDE, SIDE), Image.BOX)


def paint_l(pen, at):
    pen.polygon(at(*np.ravel(RIM).tolist()), fill=255)
    pen.rectangle(at(25, 55, 45, 75), fill=0)


L = drawn(paint_l)


def svg(body, root='viewBox="0 0 100 100"', head=""):
    return f'{head}<svg xmlns="http://www.w3.org/2000/svg" {root}>{body}</svg>'


def save(mazesmith, picture):
    """With no extension, since the content decides."""
    path = mazesmith.folder / "picture"
    if isinstance(picture, Image.Image):
        picture.save(path, "PNG")
    else:
        path.write_bytes(picture if isinstance(picture, bytes) else picture.encode())
    return "outline --from ./picture --seed 1 --size 80 --ball 6 -o toy.stl"


def assert_gives(mazesmith, picture, shape=L, warning=""):
    report = mazesmith.report(save(mazesmith, picture))
    sole = lettering.solid_at(mesh.read_stl(mazesmith.folder / "toy.stl"), 1)
    found = np.asarray(Image.fromarray(sole).resize(shape.crop(shape.getbbox()).size))
    wanted = np.asarray(shape.crop(shape.getbbox())) > 127
    assert not ndimage.binary_erosion(found != wanted, iterations=2).any(), "they differ by 1 mm"
    about_picture = [text for text in report["warnings"] if "picture:" in text]
    assert [warning in text for text in about_picture] == [True] * bool(warning)


INKSCAPE = svg(
    '<sodipodi:namedview pagecolor="#fff"/><metadata><title>L</title></metadata>'
    '<g inkscape:groupmode="layer" style="display:none"><text>draft</text><image/><circle r="90"/></g>'
    f'<g transform="translate(-20,30)"><path transform="matrix(1,0,0,1,20,-30)" d="{OUTER} {HOLE}"'
    ' style="fill:#aa0000;fill-rule:evenodd;stroke:none"/><flowRoot><flowPara/></flowRoot></g>',
    'xmlns:sodipodi="urn:s" xmlns:inkscape="urn:i" width="210mm" height="297mm" viewBox="0 0 840 1188"',
    '<?xml version="1.0" encoding="UTF-8" standalone="no"?>\n')
ILLUSTRATOR = f"""<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
<!ENTITY ns_svg "http://www.w3.org/2000/svg"><!ENTITY ns_ai "urn:ai"><!ENTITY st "fill:#036;">]>
<svg xmlns="&ns_svg;" xmlns:xlink="http://www.w3.org/1999/xlink" id="Größe" viewBox="0 0 100 100">
<style type="text/css"><![CDATA[ /* a {{ */ .st0,.st9{{fill:none;}}
g .st1{{clip-path:url(#c);fill-rule:evenodd}}
@media (prefers-color-scheme: dark) {{ path {{ display: none }} }} ]]></style>
<switch><foreignObject requiredExtensions="&ns_ai;">data</foreignObject><g>
<defs><path id="rim" d="{OUTER}"/></defs><clipPath id="c"><use xlink:href="#rim"/></clipPath>
<rect class="st0" fill="red" width="100" height="100"/>
<path class="x st1" style="&st;" d="M0,0H100V100H0z{HOLE}"/></g></switch></svg>""".encode("latin-1")

SVGS = {
    "Inkscape": INKSCAPE,
    "Illustrator": ILLUSTRATOR,
    "Figma": svg('<mask id="m" style="mask-type:luminance">'
                 f'<path d="{OUTER}" fill="white"/><path d="{HOLE}" fill="black"/></mask>'
                 '<g mask="url(#m)"><rect width="100" height="100" fill="url(#g)"/></g>'
                 '<defs><linearGradient id="g"><stop stop-color="#FF0"/><stop offset="1" stop-color="#0FF"/>'
                 '</linearGradient></defs>', 'width="100" height="100" fill="none"'),
    "icon": svg('<path fill="none" d="M0 0h10v10H0z"/>'
                '<path fill="currentColor" d="M1 1h4l.5.0v35e-1H9V9l-4 0-4 0zm1.5 4.5v2h2v-2z"/>',
                'width="1em" height="1em" viewBox="0 0 10 10"'),
    "white background": svg('<rect width="100%" height="100%" fill="#fff"/>' + SHAPE),
    "light on dark": svg('<rect width="100" height="100" fill="rgb(10%, 10%, 30%)"/>'
                         f'<g fill="ivory">{SHAPE}</g>'),
    "card on a page": svg('<rect width="100" height="100" fill="hsl(50 80% 90%)"/>' + SHAPE,
                          'viewBox="0 0 300 200"'),
    "dark card on a page": svg(f'<rect width="100" height="100" fill="#036"/><g fill="orange">{SHAPE}</g>',
                               'viewBox="0 0 300 200"'),
    "white alone": svg(f'<g fill="#FFF">{SHAPE}</g>'),
    "translucent": svg(f'<g opacity=".3">{SHAPE}</g>'),
    "colours that abut": svg('<rect x="10" y="10" width="45" height="35" fill="yellow"/>'
                             '<path fill="#ccc" d="M10 45H90V90H10ZM25 55V75H45V55Z"/>'),
    "fill and stroke": svg('<path stroke="#000" stroke-width="10"'
                           ' d="M15 15H50V50H85V85H15ZM20 50V80H50V50Z"/>'),
    "symbol": svg(f'<symbol id="s" viewBox="0 0 100 100">{SHAPE}</symbol>'
                  '<use href="#s" x="20" width="50" height="50"/>'),
    "transforms": svg('<g transform="rotate(90 50 50) scale(-1,1)"><g transform="skewX(30)">'
                      f'<g transform="skewX(-30)scale(-1 1)rotate(-90,50,50)">{SHAPE}</g></g></g>', ""),
    "BOM": svg(SHAPE, head='\r\n<?xml version="1.0"?>').encode("utf-8-sig"),
    "UTF-16": INKSCAPE.encode("utf-16"),
    "declared UTF-16": INKSCAPE.replace("UTF-8", "UTF-16").encode("utf-16"),
    "svgz": gzip.compress(INKSCAPE.encode()),
}


@pytest.mark.parametrize("name", SVGS)
def test_an_svg_gives_the_shape_that_it_shows(mazesmith, name):
    assert_gives(mazesmith, SVGS[name])


@pytest.mark.parametrize("body, warning", [
    (f'<path d="{OUTER}"/><path d="{HOLE}" fill="white"/>', "white in it counts as background"),
    (SHAPE + '<circle cx="150" r="20"/>', "outside its page"),
    ('<radialGradient id="g"><stop/><stop offset="1" stop-opacity="0"/></radialGradient>'
     '<circle cx="50" cy="50" r="50" fill="url(#g)"/>' + SHAPE, "shadows"),
    (f'<g filter="url(#f)">{SHAPE}</g>', "filters"),
    (SHAPE + "<script>document.documentElement.remove()</script>", "script is not run"),
    (f'<path d="{BOTH}M0 0L9"/>', "path is damaged"),
    ('<rect x="1" y="1" width="98" height="98" fill="none" stroke="#000"/>' + SHAPE, "frame")])
def test_what_is_left_out_of_an_svg_is_told(mazesmith, body, warning):
    assert_gives(mazesmith, svg(body), warning=warning)


def test_a_white_mark_is_a_hole_in_a_rectangle_that_does_not_fill_the_page(mazesmith):
    def paint_plate(pen, at):
        pen.rectangle(at(10, 10, 90, 90), fill=255)
        pen.rectangle(at(25, 55, 45, 75), fill=0)

    body = f'<rect x="10" y="10" width="80" height="80"/><path d="{HOLE}" fill="white"/>'
    assert_gives(mazesmith, svg(body), drawn(paint_plate), "in place of the rectangle")


@pytest.mark.parametrize("body", [
    '<ellipse cx="50" cy="50" rx="40" ry="25"/>',
    '<rect x="10" y="25" width="80" height="50" rx="40" ry="25"/>',
    '<path d="M10 50a40 25 0 1040-25A25 40 90 0010 50z"/>',
    '<path d="M10 50a4 2.5 0 0 1 80 0 40 25 0 0 1-80 0"/>',
    '<path d="M10 50c0-13.8 17.9-25 40-25s40 11.2 40 25S72.1 75 50 75 10 63.8 10 50"/>',
    '<path transform="matrix(4 0 0 2.5 50 50)" d="M10 0Q10 4.142 7.071 7.071T0 10-7.071 7.071-10 0'
    't2.929-7.071T0-10 7.071-7.071 10 0"/>'])
def test_every_kind_of_curve_draws_the_same_ellipse(mazesmith, body):
    assert_gives(mazesmith, svg(body), drawn(lambda pen, at: pen.ellipse(at(10, 25, 90, 75), fill=255)))


def inked(ink, paper, mask=L, mode="RGB"):
    return Image.composite(Image.new(mode, mask.size, ink), Image.new(mode, mask.size, paper), mask)


def on_nothing(ink):
    image = Image.new("RGBA", L.size, ink)
    image.putalpha(L)
    return image


def with_noise():
    chance = np.random.default_rng(1)
    pixels = np.asarray(inked((50, 50, 50), (220, 220, 220))) + chance.normal(0, 20, (SIDE, SIDE, 3))
    is_speck = chance.random((SIDE, SIDE)) < 0.01
    pixels[is_speck] = 255 - pixels[is_speck]
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def png(width, height, rows, bits=8, interlaced=False):
    header = struct.pack(">IIBBBBB", width, height, bits, 0, 0, 0, interlaced)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks


def interlaced_in_16_bits():
    pixels = (np.asarray(L).astype(int) * 257).astype(">u2")
    passes = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4),
              (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]
    rows = [b"\0" + row.tobytes() for x, y, across, down in passes for row in pixels[y::down, x::across]]
    return png(SIDE, SIDE, b"".join(rows), 16, True)


PNGS = {
    "dark on light": lambda: inked("black", "white"),
    "light on dark": lambda: inked("gold", "navy"),
    "faint": lambda: inked((215, 215, 215), "white"),
    "one bit": lambda: inked("black", "white").convert("1", dither=Image.NONE),
    "palette with transparency": lambda: on_nothing("red").quantize(8),
    "white on transparency": lambda: on_nothing("white"),
    "soft": lambda: inked("black", "white", L.filter(ImageFilter.GaussianBlur(2))),
    "small": lambda: inked("black", "white").resize((100, 100), Image.LANCZOS),
    "noisy": with_noise,
    "interlaced in 16 bits": interlaced_in_16_bits,
}


@pytest.mark.parametrize("name", PNGS)
def test_a_png_gives_the_shape_that_it_shows(mazesmith, name):
    assert_gives(mazesmith, PNGS[name]())


def test_specks_a_frame_and_a_tight_crop_do_not_change_the_shape(mazesmith):
    specks, framed = inked("black", "white"), inked("black", "white")
    for x, y, colour in [(5, 5, "black"), (300, 60, "black"), (100, 100, "white")]:
        ImageDraw.Draw(specks).ellipse([x, y, x + 6, y + 6], fill=colour)
    ImageDraw.Draw(framed).rectangle([0, 0, SIDE - 1, SIDE - 1], outline="black", width=5)
    assert_gives(mazesmith, specks, warning="3 specks")
    assert_gives(mazesmith, framed, warning="frame")
    assert_gives(mazesmith, inked("black", "white").crop(L.getbbox()), warning="reaches the edge")


def doubling(levels):
    return "".join(f'<g id="g{i + 1}"><use href="#g{i}"/><use href="#g{i}"/></g>' for i in range(levels))


GREY = png(9, 9, bytes(90))
UNREADABLE = {
    "never fetched or expanded": svg("&a;", head='<!DOCTYPE svg [<!ENTITY a SYSTEM "other.txt">]>'),
    "more than plain text": svg("&b;", head='<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;">]>'),
    "expand to too much": svg("&a;" * 9999, head=f'<!DOCTYPE svg [<!ENTITY a "{"x" * 9999}">]>'),
    "nested too deeply": svg("<g>" * 5000 + "</g>" * 5000),
    "cut short at line 1": svg(SHAPE)[:-9],
    "not valid in this SVG's encoding": svg(f'<g id="Größe">{SHAPE}</g>').encode("latin-1"),
    "declares an encoding": svg(SHAPE, head='<?xml version="1.0" encoding="unheard-of"?>'),
    "compressed file is damaged": gzip.compress(svg(SHAPE).encode())[:-9],
    "unpacked, it is larger": gzip.compress(b" " * 2**20) * 17,
    "web page": "<!DOCTYPE html><html><svg/></html>",
    "this is a JPEG": b"\xff\xd8\xff\xe0\0\x10JFIF",
    "not an SVG or a PNG": "Mia",
    "empty": "",
    "25 million pixels": png(5001, 5000, b""),
    "PNG is damaged": GREY[:-20] + b"\xff" + GREY[-19:],
}
REFUSED = {
    "Object to Path": svg(SHAPE + "<text><tspan>Mia</tspan></text>"),
    "Stroke to Path": svg('<rect width="100" height="100" fill="#fff"/>'
                          f'<path d="{OUTER}" fill="none" stroke="red"/>'),
    "Trace Bitmap": svg('<image width="9" height="9" href="data:image/png;base64,AAAA"/>'),
    "transform-box": svg(f'<g style="transform-box:fill-box" transform="rotate(9)">{SHAPE}</g>'),
    "another file": svg('<use href="other.svg#a"/>'),
    "too many shapes": svg(f'<g id="g0">{SHAPE}</g>' + doubling(40)),
    "copy of itself": svg('<g id="a"><use href="#a"/></g>'),
    "shows nothing": svg(f'<g display="none">{SHAPE}</g>'),
    "lies outside it": svg(SHAPE, 'viewBox="200 0 9 9"'),
    "blank": Image.new("RGB", (50, 50), "white"),
    "fine detail": Image.fromarray(np.random.default_rng(1).random((100, 100)) < 0.5).resize((600, 600)),
}


@pytest.mark.parametrize("cause", REFUSED | UNREADABLE)
def test_a_picture_that_cannot_be_used_is_refused_with_what_to_do(mazesmith, cause):
    result = mazesmith.run(save(mazesmith, (REFUSED | UNREADABLE)[cause]))
    assert result.returncode == (1 if cause in UNREADABLE else 2)
    assert cause in result.stderr and "picture" in result.stderr
    assert not (mazesmith.folder / "toy.stl").exists()
