"""Python imports this at start-up, in the command and in its workers. A comment in an input then causes a fault.

A module is changed only when lanewise itself imports it, so that workers start as they do for a user.
"""

import os
import re
import sys
import time
from functools import wraps
from importlib.machinery import PathFinder
from pathlib import Path


def before_legalizing(data):
    text = data.decode(errors="replace")
    if found := re.search(r"; announce (.*)", text):
        with open(found[1], "a", encoding="utf-8") as file:
            file.write(f"{os.getpid()} {os.getppid()}\n")
    if "; abort" in text:
        os.write(2, b"native trouble")
        os.abort()
    if "; bug" in text:
        raise KeyError("lane")
    if "; chatter" in text:
        print("noise", flush=True)
    while (found := re.search(r"; wait for (.*)", text)) and not Path(found[1]).exists():
        time.sleep(0.02)


def before_verifying(text):
    if "; crash the verifier" in text:
        os.abort()


FAULTS = {
    "lanewise.driver.legalize": ("run", before_legalizing),
    "lanewise_frontend.formats.llvm_calls": ("verify", before_verifying),
}


class Finder:
    def find_spec(self, name, path, target=None):
        if name not in FAULTS:
            return None
        spec, (attribute, fault) = PathFinder.find_spec(name, path), FAULTS[name]
        execute = spec.loader.exec_module

        def execute_and_change(module):
            execute(module)
            function = getattr(module, attribute)

            @wraps(function)
            def faulty(given, *arguments, **options):
                fault(given)
                return function(given, *arguments, **options)

            setattr(module, attribute, faulty)

        spec.loader.exec_module = execute_and_change
        return spec


sys.meta_path.insert(0, Finder())
