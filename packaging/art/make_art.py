#!/usr/bin/env python3
"""Writes the campaign's pictures into the given folder: resources/campaign/art."""

import sys
from pathlib import Path

from figures import figures
from ground import GROUNDS, fittings
from props import props
from scenery import backdrops, beam, halo

if __name__ == "__main__":
    pictures = {name: ground.sheet() for name, ground in GROUNDS.items()}
    pictures |= {"fittings": fittings(), "props": props(), "halo": halo(), "beam": beam(), **figures(), **backdrops()}
    for name, picture in pictures.items():
        picture.write(Path(sys.argv[1]) / f"{name}.png")
