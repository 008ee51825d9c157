"""The first route to pygame-ce for WebAssembly: compile it, without the parts that the games never use."""

import os
import re
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from rich.progress import track

from sitebuilder.project import read_tree, write_tree
from sitebuilder.runtime.sources import PYGAME_VERSION, SOURCES_KEY, Sources, fetch_sources
from sitebuilder.toolchain import node
from sitebuilder.toolchain.archives import unzipped
from sitebuilder.toolchain.cache import cached_folder, fingerprint
from sitebuilder.toolchain.conda import conda_programs
from sitebuilder.toolchain.tools import console, run, say

# A side module loads only into a Pyodide that was built by the same Emscripten for the same Python.
EMSCRIPTEN = "4.0.9"
PYTHON = "3.13"
BINARY = "pygame/base.cpython-313-wasm32-emscripten.so"
ABI = ("-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm", "-msimd128")
COMMON = ("-w", "-fPIC", "-fvisibility=hidden", "-fwrapv-pointer", "-DNDEBUG", *ABI)

# The browser plays the sound and decodes the pictures.
UNUSED_MODULES = ("imageext", "_freetype", "mixer", "music", "_render")
UNUSED_INCLUDES = r"imageext|mixer|music|_sdl2/\w+"
SDL_SWITCHES = ("-DSDL_AUDIO_DISABLED=1", "-DSDL_RENDER_DISABLED=1", "-DSDL_POWER_DISABLED=1")
SDL_COLD_FOLDERS = """\
. atomic audio cpuinfo events file haptic haptic/dummy joystick joystick/emscripten power
    render render/software sensor sensor/dummy stdlib thread thread/generic timer timer/unix video/dummy
    video/yuv2rgb loadso/dlopen filesystem/emscripten locale locale/emscripten misc misc/emscripten"""
SDL_HOT_FOLDERS = "video video/emscripten"
PYGAME_FILES = "base bitmask rotozoom SDL_gfx/SDL_gfxPrimitives"
FREETYPE_FILES = """base/ftbase base/ftinit base/ftsystem base/ftdebug base/ftbbox base/ftbitmap base/ftglyph
    base/ftstroke base/ftsynth base/ftmm autofit/autofit truetype/truetype sfnt/sfnt psnames/psnames
    smooth/smooth raster/raster gzip/ftgzip"""
FREETYPE_MODULES = """
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
FT_USE_MODULE(FT_Renderer_Class, ft_raster1_renderer_class)
"""

Job = tuple[Path, list[str]]


def compiled_pygame() -> Path:
    """A folder with the `pygame` package and its `licences`, compiled on first use."""
    return cached_folder("pygame", _key(), _compile)


def is_compiled_here(pygame_folder: Path) -> bool:
    return pygame_folder.name == _key()


def emscripten_programs() -> Path:
    return conda_programs(f"emscripten={EMSCRIPTEN}", f"python={PYTHON}")


def _key() -> str:
    settings = (*COMMON, *UNUSED_MODULES, UNUSED_INCLUDES, *SDL_SWITCHES, SDL_COLD_FOLDERS, SDL_HOT_FOLDERS)
    return fingerprint(SOURCES_KEY, EMSCRIPTEN, *settings, PYGAME_FILES, FREETYPE_FILES, FREETYPE_MODULES)


def _compile(result: Path) -> None:
    sources = fetch_sources()
    programs = emscripten_programs()
    shutil.copytree(sources.pygame / "src_py", result / "pygame")
    write_tree(result / "licences", _licences(sources))
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        _write_headers(work / "include", programs.parent)
        _copy_pygame_without_unused_modules(sources.pygame / "src_c", work / "pygame")
        includes = [
            f"-I{path}" for path in (work / "include", sources.sdl / "include", sources.freetype / "include")
        ]

        def emcc(*arguments: str | Path) -> None:
            environment = {"PATH": f"{programs}{os.pathsep}{os.environ.get('PATH', '')}"}
            failure = "Compiling pygame-ce failed. Add --prebuilt to download a ready one."
            run([programs / "emcc", *arguments], failure, environment=environment)

        def compile_one(number: int, job: Job) -> Path:
            source, flags = job
            emcc(*COMMON, *includes, *flags, "-c", source, "-o", work / f"{number}.o")
            return work / f"{number}.o"

        jobs = _jobs(sources, work, programs.parent)
        say(f"Compiling pygame-ce for WebAssembly: {len(jobs)} files, a few minutes (once)...")
        pool = ThreadPoolExecutor(os.cpu_count())
        try:
            compiled = pool.map(compile_one, range(len(jobs)), jobs)
            objects = list(track(compiled, "Compiling", total=len(jobs), console=console))
        finally:
            pool.shutdown(cancel_futures=True)
        # At -O2 emcc would call a newer wasm-opt than the one that conda-forge pairs with it.
        emcc(
            "-O1",
            *ABI,
            "-sSIDE_MODULE=2",
            "-sEXPORTED_FUNCTIONS=_PyInit_base",
            *objects,
            "-o",
            result / BINARY,
        )


def _jobs(sources: Sources, work: Path, toolchain: Path) -> list[Job]:
    pygame = work / "pygame"
    pygame_flags = [
        *("-O2", "-DBUILD_STATIC=1", "-DNO_SDL2=1", "-include", "pgversion.h"),
        *(f"-I{path}" for path in (work / "include/python", pygame, pygame / "include", sources.ttf)),
    ]
    freetype_flags = ["-Os", "-DFT2_BUILD_LIBRARY", "-DFT_CONFIG_MODULES_H=<ftmodules.h>"]

    def sdl(folders: str, level: str) -> list[Job]:
        files = (
            file for name in folders.split() for file in sorted((sources.sdl / "src" / name).glob("*.c"))
        )
        return [(file, [level, *SDL_SWITCHES]) for file in files]

    return [
        *((pygame / f"{name}.c", pygame_flags) for name in PYGAME_FILES.split()),
        *sdl(SDL_HOT_FOLDERS, "-O2"),
        *sdl(SDL_COLD_FOLDERS, "-Os"),
        *((sources.freetype / f"src/{name}.c", freetype_flags) for name in FREETYPE_FILES.split()),
        (sources.ttf / "SDL_ttf.c", ["-Os"]),
        # SDL's keyboard code needs this one function, which Pyodide lacks.
        (toolchain / f"lib/emscripten-{EMSCRIPTEN}/system/lib/html5/dom_pk_codes.c", ["-Os"]),
    ]


def _copy_pygame_without_unused_modules(source: Path, copy: Path) -> None:
    shutil.copytree(source, copy)
    base = (copy / "base.c").read_text(encoding="utf-8")
    base = re.sub(rf'load_submodule\(.*, "({"|".join(UNUSED_MODULES)})"\);', "", base)
    base = re.sub(rf'#include "({UNUSED_INCLUDES})\.c"', "", base)
    (copy / "base.c").write_text(base, encoding="utf-8")


def _write_headers(include: Path, toolchain: Path) -> None:
    headers = read_tree(toolchain / f"include/python{PYTHON}")
    headers["pyconfig.h"] = _wasm_pyconfig(headers["pyconfig.h"].decode()).encode()
    write_tree(include / "python", headers)
    version = zip(("MAJOR", "MINOR", "PATCH"), PYGAME_VERSION.split("."), strict=True)
    defines = "".join(f"#define PG_{part}_VERSION {number}\n" for part, number in version)
    (include / "pgversion.h").write_text(f'{defines}#define PG_VERSION_TAG ""\n', encoding="utf-8")
    (include / "ftmodules.h").write_text(FREETYPE_MODULES, encoding="utf-8")


def _wasm_pyconfig(native_header: str) -> str:
    """Python's configuration header with the values that Pyodide itself was built with."""
    library = unzipped((node.package("pyodide") / "python_stdlib.zip").read_bytes())
    configuration: dict[str, Any] = {}
    exec(library["_sysconfigdata__emscripten_wasm32-emscripten.py"], configuration)
    values = configuration["build_time_vars"]
    names = sorted(set(re.findall(r"(?:#\s*define|#undef) (\w+)", native_header)))
    return "#pragma once\n" + "".join(
        f"#define {name} {values[name]}\n" for name in names if values.get(name)
    )


def _licences(sources: Sources) -> dict[str, bytes]:
    return {
        "pygame-ce": (sources.pygame / "docs/LGPL.txt").read_bytes(),
        "SDL_gfx": (sources.pygame / "docs/licenses/LICENSE.sdl_gfx.txt").read_bytes(),
        "SDL": (sources.sdl / "LICENSE.txt").read_bytes(),
        "SDL_ttf": (sources.ttf / "LICENSE.txt").read_bytes(),
        "FreeType": (sources.freetype / "docs/FTL.TXT").read_bytes(),
    }
