"""Find the packages and compile the kernels. Everything else is in pyproject.toml."""

import os
import re
import shutil
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

PARTS = ["puzzles", "solvers", "engine", "pictures", "app", "web", "cli"]  # beside core/
INCLUDE = "solvers/include"
# No -march, since vector code is chosen at run time. `make sanitize` gives its own flags.
FLAGS = os.environ.get("KERNEL_FLAGS", "-O3 -g0").split()


class BuildChanged(build_ext):
    """Reuse an up-to-date kernel: an editable install would otherwise compile them all again."""

    def build_extension(self, ext: Extension) -> None:
        target = Path(self.get_ext_fullpath(ext.name))
        built = Path(*ext.name.split(".")[1:-1], target.name)
        changed = max(Path(name).stat().st_mtime for name in [*ext.sources, *ext.depends, __file__])
        if self.editable_mode and built.exists() and built.stat().st_mtime >= changed:
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(built, target)
        else:
            super().build_extension(ext)


def find(pattern: str) -> list[Path]:
    return sorted(path for part in PARTS for path in Path(part).rglob(pattern))


def module_name(path: Path) -> str:
    return ".".join(["dominolab", *path.parts])


folders = {module_name(path.parent): path.parent.as_posix() for path in find("__init__.py")}
extensions = [
    Extension(
        module_name(source.with_suffix("")),
        [str(source)],
        include_dirs=[str(source.parent)],
        extra_compile_args=FLAGS,
        extra_link_args=FLAGS,
    )
    for source in find("*.pyx")
]
directives = {"boundscheck": False, "wraparound": False, "cdivision": True, "auto_pickle": False}

setup(
    version=re.findall(r'__version__ = "(.*)"', Path("core/__init__.py").read_text("utf-8"))[0],
    packages=["dominolab", *folders],
    package_dir={"dominolab": "core"} | {k: v for k, v in folders.items() if v in PARTS},
    ext_modules=cythonize(
        extensions, build_dir="build/cython", include_path=[INCLUDE], compiler_directives=directives
    ),
    cmdclass={"build_ext": BuildChanged},
    options={"build_ext": {"parallel": os.cpu_count()}},
)
