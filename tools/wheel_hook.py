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
        if not os.environ.get("NAMULAB_SITE_IS_BUILT"):
            # pip's own PYTHONPATH would hide the pip that fetches the site's wheels.
            variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
            build = "from tools.site import build_site; build_site()"
            subprocess.run([sys.executable, "-c", build], cwd=self.root, env=variables, check=True)
        build_data["force_include"][str(Path(self.root, "dist"))] = "namulab/cli/site"
