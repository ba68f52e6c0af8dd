"""Builds the site, and the zip that carries it on a USB stick."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from tools.environment import (
    DIST,
    NODE_MODULES,
    ROOT,
    SERVER,
    ensure_node_tools,
    ensure_wheels,
    run_node,
)


def build_site() -> None:
    ensure_node_tools()
    ensure_wheels("site-wheels")
    run_node(NODE_MODULES / "vite/bin/vite.js", "build")
    # After the site, so that its offline copy does not carry this.
    run_node(NODE_MODULES / "vite/bin/vite.js", "build", "--config", "web/build/notebook.js")


def write_zip(path: Path) -> None:
    """Pack the built site with the one-file server and a note on how to start it."""
    path.parent.mkdir(exist_ok=True)
    with ZipFile(path, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.write(SERVER, "namu-lab/serve.py")
        archive.write(ROOT / "tools" / "zip-readme.txt", "namu-lab/README.txt")
        for file in sorted(DIST.rglob("*")):
            archive.write(file, Path("namu-lab/site", file.relative_to(DIST)))
