"""Compile the kernels. Everything else about the package is in pyproject.toml."""

import os
import shutil
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

KERNELS = Path("solvers/_kernels")
# No -march, since vector code is chosen at run time. `make sanitize` gives its own flags.
FLAGS = os.environ.get("KERNEL_FLAGS", "-O3 -g0").split()


class BuildChanged(build_ext):
    """Reuse an up-to-date kernel: an editable install would otherwise compile them all again."""

    def build_extension(self, ext: Extension) -> None:
        target = Path(self.get_ext_fullpath(ext.name))
        built = KERNELS / target.name
        changed = max(Path(name).stat().st_mtime for name in [*ext.sources, *ext.depends, __file__])
        if self.editable_mode and built.exists() and built.stat().st_mtime >= changed:
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(built, target)
        else:
            super().build_extension(ext)


extensions = [
    Extension(
        f"dominolab.solvers._kernels.{source.stem}",
        [str(source)],
        include_dirs=[str(KERNELS)],
        extra_compile_args=FLAGS,
        extra_link_args=FLAGS,
    )
    for source in sorted(KERNELS.glob("*.pyx"))
]
directives = {"boundscheck": False, "wraparound": False, "cdivision": True, "auto_pickle": False}

setup(
    ext_modules=cythonize(extensions, build_dir="build/cython", compiler_directives=directives),
    cmdclass={"build_ext": BuildChanged},
    options={"build_ext": {"parallel": os.cpu_count()}},
)
