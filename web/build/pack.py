"""Runs inside Pyodide at build time: resolves the wheels, trims them and compiles to bytecode.

Bytecode belongs to one Python version, so the site's own Python has to write it.
"""

import importlib
import py_compile
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterator
from fnmatch import fnmatch
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile, ZipInfo

Files = dict[str, bytes]

WHEELS = Path("/wheels")
BUILT_WHEELS = Path("/built")
OUT = Path("/out")
NO_DOCSTRINGS = 2
SITE_PACKAGES = Path(sysconfig.get_path("purelib"))

# Terminals, servers, debuggers and test tools, which a page never uses; and the compressors
# that `shutil` would import at every start.
UNUSED_STANDARD_LIBRARY = """
    bz2.py lzma.py compression/zstd/*
    __hello__* __phello__* _pyrepl/* _pydatetime.py _pyio.py antigravity.py bdb.py cProfile.py
    cmd.py compileall.py configparser.py difflib.py doctest.py filecmp.py fileinput.py ftplib.py
    getopt.py getpass.py http/cookiejar.py http/cookies.py http/server.py imaplib.py
    logging/config.py logging/handlers.py mailbox.py modulefinder.py multiprocessing/* netrc.py
    optparse.py pdb.py pickletools.py plistlib.py poplib.py profile.py pstats.py pty.py pyclbr.py
    pydoc.py rlcompleter.py sched.py shelve.py smtplib.py socketserver.py sqlite3/* symtable.py
    tabnanny.py this.py timeit.py trace.py tracemalloc.py tty.py unittest/* wave.py wsgiref/*
    xml/* xmlrpc/* zipapp.py */__main__.py asyncio/proactor_events.py asyncio/tools.py
    asyncio/windows_* concurrent/futures/interpreter.py concurrent/futures/process.py
    concurrent/interpreters/* ctypes/macholib/* email/mime/* pyodide/console.py
"""
# What micropip brings in. It is fetched when some request finds a module missing.
SPARE_STANDARD_LIBRARY = """
    _markupbase.py argparse.py email/* gettext.py html/* http/* ipaddress.py mimetypes.py
    nturl2path.py quopri.py tarfile.py tomllib/* urllib/* uuid.py webbrowser.py zoneinfo/*
"""
# Those that tables are read in, and those that Python itself asks for.
USED_ENCODINGS = """
    __init__ aliases ascii cp437 cp949 cp1252 idna latin_1 punycode raw_unicode_escape
    unicode_escape utf_7 utf_8 utf_8_sig utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le
"""
UNUSED_PACKAGE_FILES = """
    */tests/* *.pyi *.pxd *.typed *.md *.rst *.dist-info/* */conftest.py */cli/* */__main__.py
    numpy/_core/*_tests.* numpy/_core/_simd.* numpy/_core/include/* numpy/_core/lib/*
    numpy/_pyinstaller/* numpy/f2py/* numpy/fft/* numpy/linalg/lapack_lite.* numpy/polynomial/*
    numpy/random/* numpy/testing/*
"""
# NumPy imports this library at every start. Its stand-in links it only when it is used.
LINALG_STAND_IN = b"""
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    import numpy.linalg._deferred._umath_linalg as module
    return getattr(module, name)
"""
EVENT_LOOP_START = b"""from .webloop import _initialize_event_loop

_initialize_event_loop()
del _initialize_event_loop
"""


def _without(files: Files, patterns: str) -> Files:
    unused = patterns.split()
    return {n: data for n, data in files.items() if not any(fnmatch(n, p) for p in unused)}


def _parted(files: Files, spare_patterns: str) -> tuple[Files, Files]:
    needed = _without(files, spare_patterns)
    return needed, {name: data for name, data in files.items() if name not in needed}


def _zipped(archive: Path) -> Files:
    with ZipFile(archive) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def _installed(name: str) -> Files:
    return {str(file): file.read_binary() for file in distribution(name).files or ()}


def _with_linalg_deferred(numpy: Files) -> Files:
    """Linear algebra is a twentieth of the first download, and no page needs it to start."""
    files = {n.replace("linalg/_umath_", "linalg/_deferred/_umath_"): d for n, d in numpy.items()}
    if len(files.keys() - numpy.keys()) != 1:
        raise LookupError("NumPy no longer has one linalg/_umath_linalg library to defer")
    return files | {"numpy/linalg/_umath_linalg.py": LINALG_STAND_IN}


def _with_asyncio_deferred(standard: Files) -> Files:
    """Only micropip needs an event loop, and `installWheel` starts one for it."""
    opening = standard["pyodide/__init__.py"]
    if not opening.endswith(EVENT_LOOP_START):
        raise LookupError("Pyodide no longer starts its event loop at the end of __init__.py")
    return standard | {
        "pyodide/__init__.py": opening.removesuffix(EVENT_LOOP_START),
        "sitecustomize.py": Path("/build/sitecustomize.py").read_bytes(),
    }


def _compiled(files: Files) -> Iterator[tuple[str, bytes]]:
    source, target = Path("/tmp/source.py"), Path("/tmp/target.pyc")
    for name, data in sorted(files.items()):
        if name.endswith(".py"):
            source.write_bytes(data)
            # A hash in place of a time stamp makes equal sources give equal archives.
            mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
            py_compile.compile(str(source), str(target), name, True, NO_DOCSTRINGS, mode)
            yield f"{name}c", target.read_bytes()
        else:
            yield name, data


def _write(name: str, files: Files) -> None:
    """Write a zip with no compression of its own: gzip over the whole of it does better."""
    with ZipFile(OUT / f"{name}.zip", "w") as archive:
        for path, data in _compiled(files):
            archive.writestr(ZipInfo(path), data)


async def _resolve_wheels(pyproject: str) -> None:
    """Let micropip install the site's wheels, and prove that they satisfy the package."""
    installer = next(WHEELS.glob("micropip-*.whl"))
    shutil.unpack_archive(installer, SITE_PACKAGES, "zip")
    importlib.invalidate_caches()
    micropip = importlib.import_module("micropip")
    micropip.set_index_urls([])
    wheels = [*WHEELS.glob("*.whl"), *BUILT_WHEELS.glob("*.whl")]
    await micropip.install([f"emfs:{wheel}" for wheel in wheels if wheel != installer])
    await micropip.install(tomllib.loads(pyproject)["project"]["dependencies"])


async def pack_libraries(pyproject: str) -> None:
    await _resolve_wheels(pyproject)
    stock = _zipped(next(Path(entry) for entry in sys.path if entry.endswith(".zip")))
    encodings = {n: stock[n] for n in map("encodings/{}.py".format, USED_ENCODINGS.split())}
    standard = _without(stock, f"{UNUSED_STANDARD_LIBRARY} encodings/*") | encodings
    numpy, normalizer, micropip, arff = (
        _without(_installed(name), UNUSED_PACKAGE_FILES)
        for name in ("numpy", "charset_normalizer", "micropip", "liac-arff")
    )
    standard, spare_standard = _parted(_with_asyncio_deferred(standard), SPARE_STANDARD_LIBRARY)
    numpy, spare_numpy = _parted(_with_linalg_deferred(numpy), "numpy/linalg/_deferred/*")
    _write("stdlib", standard)
    _write("numpy", numpy)
    _write("charset_normalizer", normalizer)
    _write("spare", micropip | arff | spare_standard | spare_numpy)


def pack_package() -> None:
    source = Path("/source")
    files = {
        str(file.relative_to(source)): file.read_bytes()
        for file in (source / "namulab").rglob("*")
        if file.is_file() and "__pycache__" not in file.parts
    }
    # An exported predict() carries a copy of these two.
    for name in ("namulab/data/read/numbers", "namulab/data/read/dates"):
        files[f"{name}.txt"] = files[f"{name}.py"]
    _write("namulab", _without(files, "namulab/cli/* namulab/__main__.py"))
