"""Usage: list_player.py PLAYER_FOLDER QT_PLUGINS OUT

Writes the list that editor/formats/desktop/desktop_player.h reads: each file of a Linux game, and where it comes from.
"""
import json
import os
import sys
from pathlib import Path

from system_files import files_for

PLUGINS = ["platforms/libqxcb.so", "xcbglintegrations/libqxcb-glx-integration.so", "imageformats/libqjpeg.so"]
FONTS = {f"lib/fonts/{name}": Path("/usr/share/fonts/truetype/dejavu", name)
         for name in ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf")}


def main(own: Path, plugins: Path, out: Path) -> None:
    program = own / "player"
    files = {name: str(path) for name, path in files_for(program, own, plugins, PLUGINS, FONTS).items()}
    files |= {str(path.relative_to(own)): os.path.relpath(path, out.parent)
              for path in own.rglob("*") if path.is_file() and path != program}
    out.parent.mkdir(parents=True, exist_ok=True)
    listed = {"program": os.path.relpath(program, out.parent), "files": files}
    out.write_text(json.dumps(listed, indent=1, sort_keys=True) + "\n")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
