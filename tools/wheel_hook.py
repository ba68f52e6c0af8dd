"""Puts the built site into the wheel, so that `namulab serve` needs no Node."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        # pip isolates a build through PYTHONPATH, which would hide the pip that fetches the wheels.
        variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        subprocess.run(
            [sys.executable, "build.py", "site"], cwd=self.root, env=variables, check=True
        )
        build_data["force_include"][str(Path(self.root, "dist"))] = "namulab/cli/site"
