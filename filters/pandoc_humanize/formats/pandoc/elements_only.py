"""Import panflute's elements without its command line and tools, which bring in click, PyYAML and subprocess."""

import sys
from importlib import import_module
from importlib.util import find_spec, module_from_spec


def import_panflute() -> None:
    """It saves a tenth of a run on a short paper. The rest of panflute is imported if anything asks for it."""
    spec = None if "panflute" in sys.modules else find_spec("panflute")
    if spec is None:
        return
    package = sys.modules["panflute"] = module_from_spec(spec)
    for name in ("base", "containers", "elements", "table_elements"):
        found = vars(import_module(f"panflute.{name}"))
        vars(package).update({name: value for name, value in found.items() if isinstance(value, type)})

    def from_the_rest(name: str) -> object:
        if name[0].isupper():  # every element is here already
            raise AttributeError(name)
        del vars(package)["__getattr__"]
        assert spec.loader
        spec.loader.exec_module(package)
        return getattr(package, name)

    vars(package)["__getattr__"] = from_the_rest
