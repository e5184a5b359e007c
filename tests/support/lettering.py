"""Reads lettering off a mesh or a toolpath, by comparing it with what FreeType draws."""
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps
from scipy import ndimage

from support import mesh

PER_MM = 20
FONT = max(Path("/usr/share/fonts/truetype").glob("liberation*/LiberationSans-Bold.ttf"))


def solid_at(triangles, z):
    """A cross-section as pixels, seen from above. It covers the mesh's bounds."""
    low, high = mesh.bounds(triangles)
    width, height = np.ceil((high - low)[:2] * PER_MM).astype(int)
    crossings = np.zeros((height, width + 1), int)
    for (x0, y0), (x1, y1) in (mesh.section(triangles, z) - low[:2]) * PER_MM:
        rows = np.arange(*np.ceil(np.sort([y0, y1]) - 0.5).astype(int))
        if len(rows):
            columns = np.rint(x0 + (rows + 0.5 - y0) * (x1 - x0) / (y1 - y0)).astype(int)
            crossings[rows, columns] += 1
    return (np.cumsum(crossings, axis=1) % 2 == 1)[::-1, :width]


def cut_from_below(triangles):
    """The letters in an underside, as seen by someone who has turned it over from left to right."""
    sole = solid_at(triangles, 0.2)
    cut = solid_at(triangles, 0.75) & ~sole & ndimage.binary_fill_holes(sole)
    return ndimage.binary_opening(cut)[:, ::-1]


def raised_on_tab(triangles):
    """The letters that stand on the panel of a tab, over a base of 2 mm."""
    return ndimage.binary_opening(solid_at(triangles, 2.3) & ~solid_at(triangles, 2.7))


def lines_of(pixels):
    """Bands of ink, from the top. One that is too low to be a line is an accent of the next."""
    bands = [band[0] for band in ndimage.find_objects(ndimage.label(pixels.any(axis=1))[0])]
    lines, top = [], None
    for band in bands:
        top = band.start if top is None else top
        if band.stop - band.start > 3 * PER_MM:
            lines.append(pixels[top:band.stop])
            top = None
    return lines


def drawn(text):
    """Letters stand a twenty-fifth of the font's size farther apart than in a book."""
    em = 400
    font = ImageFont.truetype(str(FONT), em)
    image = Image.new("L", (em * (len(text) + 2), 3 * em))
    for i, letter in enumerate(text):
        x = font.getlength(text[:i + 1]) - font.getlength(letter) + i * em / 25
        ImageDraw.Draw(image).text((em + x, em), letter, 255, font)
    return np.asarray(image) > 127


def cropped(pixels):
    image = Image.fromarray(pixels.astype(np.uint8) * 255)
    return image.crop(image.getbbox())


def likeness(pixels, text):
    """From 0 to 1: the share of ink that a line has in common with that text, at the same width."""
    found = cropped(pixels)
    wanted = ImageOps.pad(cropped(drawn(text)), found.size)
    found, wanted = np.asarray(found) > 127, np.asarray(wanted) > 127
    return (found & wanted).sum() / (found | wanted).sum()


def assert_reads(pixels, *texts, least=0.8):
    lines = lines_of(pixels)
    assert len(lines) == len(texts)
    for line, text in zip(lines, texts):
        assert likeness(line, text) > least, text
