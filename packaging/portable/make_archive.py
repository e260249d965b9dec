"""Usage: make_archive.py BUILD OUT_FOLDER

Makes jumpwright-VERSION-linux.tar.gz of a finished build. It has no links, so that it can be unpacked on Windows too,
where it serves to publish games for Linux.
"""
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

from system_files import files_for, output

PLUGINS = ["platforms/libqoffscreen.so", "imageformats/libqico.so", "imageformats/libqgif.so",
           "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
           "platforminputcontexts/libibusplatforminputcontextplugin.so"]
TRANSLATIONS = {f"translations/{name}": Path("/usr/share/qt6/translations", name)
                for name in ("qtbase_fr.qm", "qtbase_ru.qm", "qtbase_zh_CN.qm")}


def bundle(top: Path) -> None:
    """The editor shares the player's folder of libraries."""
    own = top / "libexec/jumpwright"
    editor = top / "bin/jumpwright"
    list_file = top / "share/jumpwright/players/linux.json"
    listed = json.loads(list_file.read_text())
    files = {name: Path(source) for name, source in listed["files"].items() if os.path.isabs(source)}
    plugins = files["lib/plugins/platforms/libqxcb.so"].parent.parent
    listed["files"] |= {name: os.path.relpath(own / name, list_file.parent) for name in files}
    files |= files_for(editor, own, plugins, PLUGINS, TRANSLATIONS)
    files["licences/stb.txt"] = Path("/usr/share/doc/libstb-dev/copyright")
    for name, source in files.items():
        (own / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, own / name)
    list_file.write_text(json.dumps(listed, indent=1, sort_keys=True) + "\n")
    output("patchelf", "--force-rpath", "--set-rpath", "$ORIGIN/../libexec/jumpwright/lib", editor)
    (top / "bin/qt.conf").write_text((own / "qt.conf").read_text().replace("Prefix=.", "Prefix=../libexec/jumpwright"))
    shutil.copyfile(Path(__file__).with_name("readme.txt"), top / "README.txt")


def main(build: Path, out: Path) -> None:
    if not (build / "share/jumpwright/players/linux.json").exists():
        sys.exit("This build has no player for Linux: see docs/installing.md.")
    name = f"jumpwright-{output(build / 'bin/jumpwright', '--version').split()[1]}-linux"
    with tempfile.TemporaryDirectory() as scratch:
        output("cmake", "--install", build, "--component", "editor", "--strip", "--prefix", Path(scratch, name))
        bundle(Path(scratch, name))
        archive = out / f"{name}.tar.gz"
        output("tar", "--create", "--gzip", "--owner=0", "--group=0", "--file", archive, "--directory", scratch, name)
    print(archive)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve())
