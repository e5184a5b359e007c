"""Runs the real OpenSCAD."""
import json
import os
import re
import subprocess

import numpy as np
from PIL import Image


def run(source, output, *options, strict=True, **variables):
    """The finished process. Variables go in through -D. A strict run stops at the first warning."""
    defines = [word for name, value in variables.items() for word in ("-D", f"{name}={json.dumps(value)}")]
    return subprocess.run(
        ["openscad", *["--hardwarnings"] * strict, "-o", output, *options, *defines, source],
        cwd=source.parent,
        env={**os.environ, "HOME": str(source.parent)},
        capture_output=True,
        text=True,
        timeout=600,
    )


def export(source, extension, *options, **variables):
    """The path of a file that must export without complaint."""
    output = source.with_name("openscad" + extension)
    output.unlink(missing_ok=True)
    result = run(source, output, *options, **variables)
    assert result.returncode == 0 and not re.search("WARNING|ERROR|DEPRECATED", result.stderr), result.stderr
    return output


def preview(source, *options):
    """The red, the green and the blue of a picture of the preview, each as rows of pixels."""
    picture = source.with_name("preview.png")
    subprocess.run(["xvfb-run", "-a", "openscad", "-o", picture, *options, source],
                   cwd=source.parent, check=True, capture_output=True, timeout=300)
    return np.asarray(Image.open(picture).convert("RGB"), int).transpose(2, 0, 1)


def console(source, **variables):
    """What each echo() of one string printed. OpenSCAD escapes nothing in it."""
    text = export(source, ".echo", **variables).read_text()
    assert text.startswith('ECHO: "') and text.endswith('"\n'), text
    return text[7:-2].split('"\nECHO: "')


def last_line(source, **variables):
    """Of all that the file prints, exactly as it stands in the console."""
    return export(source, ".echo", **variables).read_text().splitlines()[-1]


def echoes(source, **variables):
    """What each echo() printed, for those that print one value."""
    lines = export(source, ".echo", **variables).read_text().splitlines()
    assert all(line.startswith("ECHO: ") for line in lines), lines
    return [json.loads(line[6:]) for line in lines]
