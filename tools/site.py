"""Builds the site, the wheel that it offers, and the zip that carries it on a USB stick."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from tools.environment import (
    DIST,
    NODE_MODULES,
    PYTHON,
    ROOT,
    SERVER,
    ensure_node_tools,
    ensure_wheel_builder,
    ensure_wheels,
    run,
    run_node,
)


def build_site() -> None:
    ensure_node_tools()
    ensure_wheels("site-wheels")
    run_node(NODE_MODULES / "vite/bin/vite.js", "build")
    # After the site, so that its offline copy does not carry this.
    run_node(NODE_MODULES / "vite/bin/vite.js", "build", "--config", "web/build/notebook.js")


def build_site_with_wheel() -> None:
    """The wheel holds the site, so it is added last, and stays out of the offline copy."""
    build_site()
    variables = {"PYTHONPATH": str(ensure_wheel_builder()), "NAMULAB_SITE_IS_BUILT": "1"}
    with TemporaryDirectory() as folder:
        build = f"from hatchling.build import build_wheel; build_wheel({folder!r})"
        run(PYTHON, "-c", build, **variables)
        shutil.move(next(Path(folder).glob("*.whl")), DIST)


def write_zip(path: Path) -> None:
    """Pack the built site with the one-file server and a note on how to start it."""
    path.parent.mkdir(exist_ok=True)
    with ZipFile(path, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.write(SERVER, "namu-lab/serve.py")
        archive.write(ROOT / "tools" / "zip-readme.txt", "namu-lab/README.txt")
        for file in sorted(DIST.rglob("*")):
            archive.write(file, Path("namu-lab/site", file.relative_to(DIST)))
