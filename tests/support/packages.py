"""Comparing files from two builds of the program, which deflate with different libraries."""
import re
import zipfile
import zlib


def contents(path):
    if path.suffix == ".pdf":
        streams = re.findall(rb"stream\r?\n(.*?)endstream", path.read_bytes(), re.S)
        assert streams
        return [zlib.decompressobj().decompress(stream) for stream in streams]
    if path.suffix != ".3mf":
        return path.read_bytes()
    with zipfile.ZipFile(path) as package:
        return {name: package.read(name) for name in package.namelist()}
