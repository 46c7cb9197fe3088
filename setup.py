"""Hand the requirements, extras and console scripts of settings.ini to setuptools."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import setup

settings = ConfigParser(interpolation=None)
settings.read_string((Path(__file__).parent / "settings.ini").read_text(encoding="utf-8"))

setup(
    install_requires=settings["requirements"]["core"].split(),
    extras_require={name: packages.split() for name, packages in settings["extras"].items()},
    entry_points={
        "console_scripts": [f"{name} = {target}" for name, target in settings["console_scripts"].items()],
        "nbdev": ["genait_nb = genait_nb._modidx:d"],
    },
)
