"""Timing one request here and in release 0.2.0, each in a process of its own."""

import json
import os
import subprocess
import sys
import tarfile
from functools import cache
from io import BytesIO

from tools.environment import ROOT

_COMMIT = "2711701"

# Both versions take requests in this way. Only the last is timed.
_JOB = """
import json, sys, time
from namulab.bridge.dispatch import answer
from namulab.bridge.files import hold
hold("table", sys.stdin.buffer.read())
for name, params in json.loads(sys.argv[1]):
    start = time.process_time()
    assert "result" in json.loads(answer(name, json.dumps(params))), name
print(time.process_time() - start)
"""


@cache
def released_source():
    """The release's `pysrc`, unpacked from the repository's history."""
    folder = ROOT / ".cache" / "release-0.2.0"
    if not folder.exists():
        command = ["git", "archive", _COMMIT, "pysrc"]
        packed = subprocess.run(command, cwd=ROOT, check=True, capture_output=True).stdout
        with tarfile.open(fileobj=BytesIO(packed)) as archive:
            archive.extractall(folder, filter="data")
    return folder / "pysrc"


def request_times(content, name, after="lab.outline", repeats=3, **params):
    """The least CPU seconds of a request about the table `content`: ours, then the release's.

    It finds what the request `after` has cached, which is at least the table.
    """
    lab = {"source": {"file": "table"}}
    requests = json.dumps([[after, {"lab": lab}], [name, {"lab": lab, **params}]])

    def seconds(source):
        command, environment = [sys.executable, "-c", _JOB, requests], {"PYTHONPATH": str(source)}
        ran = subprocess.run(
            command, input=content, env=os.environ | environment, check=True, capture_output=True
        )
        return float(ran.stdout)

    turns = [(seconds(ROOT / "pysrc"), seconds(released_source())) for _ in range(repeats)]
    return [min(times) for times in zip(*turns, strict=True)]
