"""The facts of the printed games, as YAML that ships with the package."""

from importlib.resources import files
from typing import Any

import yaml

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read(name: str) -> Any:
    """The contents of a data file, named without its ending: `editions/aa50`."""
    text = files(__name__).joinpath(f"{name}.yaml").read_text(encoding="utf-8")
    return yaml.load(text, _LOADER)


def names(folder: str) -> list[str]:
    """The data files in a folder, without their endings."""
    path = files(__name__).joinpath(folder)
    entries = path.iterdir() if path.is_dir() else ()
    return sorted(e.name.removesuffix(".yaml") for e in entries if e.name.endswith(".yaml"))
