"""What a program needs of a Debian system, to run on a Linux that has only X11 and Mesa."""
import re
import subprocess
from collections.abc import Iterable
from pathlib import Path

# The machine's graphics driver is loaded into the program, and needs the machine's own of these.
OF_THE_MACHINE = re.compile(
    r"(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+|z|zstd|expat|bsd|md"
    r"|GL|GLX|EGL|GLdispatch|X11|X11-xcb|Xau|Xdmcp|xcb|xcb-(glx|shm|sync|xfixes|randr)))\.so\..*")


def output(*command: str | Path, environment: dict[str, str] | None = None) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True, env=environment).stdout


def libraries_of(binaries: Iterable[Path], own: Path) -> dict[str, Path]:
    """By their names in a game, all that they load and that the folder `own` has not."""
    listed = output("/usr/bin/ldd", *binaries, environment={"LD_LIBRARY_PATH": str(own)})
    return {f"lib/{name}": Path(path) for name, path in re.findall(r"(\S+) => (/.+) \(0x", listed)
            if not OF_THE_MACHINE.fullmatch(name) and not (own / name).exists()}


def licences_of(files: Iterable[Path]) -> dict[str, Path]:
    """The copyright file of each one's package, and the licences to which those only refer."""
    # dpkg knows a file by only one of /lib and /usr/lib.
    patterns = ["*/" + "/".join(file.resolve().parts[-2:]) for file in files]
    packages = {re.split("[:,]", line)[0] for line in output("dpkg-query", "--search", *patterns).splitlines()
                if not line.startswith("diversion ")}
    found = {f"licences/{package}.txt": Path("/usr/share/doc", package, "copyright") for package in packages}
    return found | {f"licences/common/{file.name}.txt": file for file in Path("/usr/share/common-licenses").iterdir()}


def files_for(program: Path, own: Path, plugins: Path, names: Iterable[str], more: dict[str, Path]) -> dict[str, Path]:
    """Those plugins of Qt's and `more`, with the libraries that they and the program load, and all their licences."""
    files = {f"lib/plugins/{name}": plugins / name for name in names}
    files |= libraries_of([program, *files.values(), *(own / "lib").glob("*.so.*")], own / "lib") | more
    return files | licences_of(files.values())
