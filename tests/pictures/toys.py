"""Pictures of the toys, from the files that the program writes."""
import subprocess
import zipfile

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

from support import mesh

THUMBNAIL = 256  # pixels, as the other lengths here
MARGIN = 16
CAPTION = 32
DARK, LIGHT = np.array([80, 130, 170]), np.array([190, 225, 250])


def trimmed(image):
    """On white, without its empty border."""
    white = Image.new("RGBA", image.size, "white")
    flat = Image.alpha_composite(white, image.convert("RGBA")).convert("RGB")
    return flat.crop(ImageChops.difference(flat, white.convert("RGB")).getbbox())


def row(images, height=THUMBNAIL):
    """Images side by side, each over the caption that is its key."""
    font = ImageFont.truetype("DejaVuSans.ttf", 18)
    for image in images.values():
        image.thumbnail((2 * height, height), Image.LANCZOS)
    widths = [max(image.width, round(font.getlength(caption))) + 2 * MARGIN
              for caption, image in images.items()]
    sheet = Image.new("RGB", (sum(widths), MARGIN + height + CAPTION + MARGIN), "white")
    left = 0
    for (caption, image), width in zip(images.items(), widths):
        middle = left + width // 2
        sheet.paste(image, (middle - image.width // 2, MARGIN + (height - image.height) // 2))
        ImageDraw.Draw(sheet).text((middle, MARGIN + height + CAPTION), caption, "#333", font, anchor="ms")
        left += width
    return sheet


def thumbnail(mazesmith, command):
    """The picture inside the command's 3MF."""
    plate, = mazesmith.report(command, "--seed", 7, "-o", "toy.3mf")["files"]
    with zipfile.ZipFile(mazesmith.folder / plate) as package:
        return trimmed(Image.open(package.open("Metadata/thumbnail.png")))


def relief(triangles):
    """A mesh from straight above. Higher is lighter, and steps are outlined, so that shallow letters show."""
    pixels_per_mm = 24
    low, high = mesh.bounds(triangles)
    image = Image.new("RGB", tuple(int(side * pixels_per_mm) for side in (high - low)[:2]), "white")
    pen = ImageDraw.Draw(image)
    upward = triangles[mesh.normals(triangles)[:, 2] > 0]
    heights = upward[:, :, 2].mean(axis=1)
    levels = np.unique(heights[np.ptp(upward[:, :, 2], axis=1) == 0].round(1))
    for index in np.argsort(heights):
        share = np.searchsorted(levels, heights[index].round(1)) / (len(levels) - 1)
        corners = [((x - low[0]) * pixels_per_mm, (high[1] - y) * pixels_per_mm) for x, y, _ in upward[index]]
        pen.polygon(corners, tuple(int(value) for value in DARK + share * (LIGHT - DARK)))
    image = ImageOps.expand(image, MARGIN, "white")
    steps = ImageOps.invert(image.convert("L")).filter(ImageFilter.FIND_EDGES)
    steps = steps.point(lambda change: 255 * (change > 0))
    image.paste("#123", mask=steps.filter(ImageFilter.MaxFilter(3)))
    return trimmed(image)


def model(mazesmith, command):
    mazesmith(command, "-o", "toy.stl")
    return mesh.read_stl(mazesmith.folder / "toy.stl")


def page(mazesmith, command, number):
    """A page of the command's PDF."""
    mazesmith(command, "--seed", 7, "-o", "paper.pdf")
    subprocess.run(["pdftoppm", "-png", "-singlefile", "-f", str(number), "paper.pdf", "page"],
                   cwd=mazesmith.folder, check=True)
    return trimmed(Image.open(mazesmith.folder / "page.png"))


def thumbnails(mazesmith, commands):
    return row({caption: thumbnail(mazesmith, command) for caption, command in commands.items()})


def mazes(mazesmith):
    return thumbnails(mazesmith, {
        "A heart that holds its ball": "outline --difficulty medium",
        "A name, in two colours": "round --profile key-ring --label Zoë --colour-change",
        "A six-face cube": "faces",
        "A lattice cube": "cube",
        "A tunnel cube": "cube --style tunnel --slicer prusa",
        "A gift box": "box"})


def trays(mazesmith):
    commands = ["round", "round --algorithm classic", "rect", "hex"]
    return thumbnails(mazesmith, {command: command for command in commands})


def lids(mazesmith):
    return thumbnails(mazesmith, {
        "Screws, in four bosses": "round --diameter 60 --ball 4.5",
        "A tray and its ring": "round --diameter 60 --ball 4.5 --lid snap",
        "Lips": "round --diameter 60 --ball 4.5 --lid lips"})


def outlines(mazesmith):
    return thumbnails(mazesmith, {
        "The heart": "outline --difficulty medium",
        "A name": "outline --letters MIA --difficulty medium",
        "A digit with a tab": "outline --letters 7 --tab --difficulty medium",
        "A star for a screwed sheet":
            "outline --from star --lid screw --ball 3 --screws 5 --difficulty medium"})


def faces(mazesmith):
    mazesmith("faces --seed 7 --solution -o unfolded.png")
    return row({"The cube": thumbnail(mazesmith, "faces"),
                "Its solution on paper": trimmed(Image.open(mazesmith.folder / "unfolded.png"))}, height=420)


def cubes(mazesmith):
    styles = ["lattice", "solid", "tunnel", "skeleton"]
    return thumbnails(mazesmith, {style: f"cube --slicer prusa --style {style}" for style in styles})


def box(mazesmith):
    mazesmith("box --seed 7 --solution -o unrolled.png")
    return row({"The tube and the lid": thumbnail(mazesmith, "box"),
                "Its solution on paper": trimmed(Image.open(mazesmith.folder / "unrolled.png"))}, height=380)


def gifts(mazesmith):
    class_set = "round --diameter 50 --count 12 --bed 220x220"
    turned_over = model(mazesmith, "round --seed 7 --label 'Happy birthday Zoë'") * (-1, 1, -1)
    return row({
        "A key ring": thumbnail(mazesmith, "round --profile key-ring --label Zoë --colour-change"),
        "An underside": relief(turned_over),
        "A plate of twelve": thumbnail(mazesmith, f"{class_set} --colour-change"),
        "Their answers": page(mazesmith, class_set, 2)})


def paper(mazesmith):
    return row({"A tray": page(mazesmith, "round --solution", 2),
                "A cube": page(mazesmith, "cube --solution", 2)}, height=600)


def fit_test(mazesmith):
    return row({"From above": relief(model(mazesmith, "fit-test"))}, height=480)
