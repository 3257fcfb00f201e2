"""Python imports this at start-up, in the command and in its workers. A comment in an input then causes a fault."""

import os
import re
import time
from pathlib import Path

from lanewise.driver import legalize

run = legalize.run


def faulty(data, *arguments, **options):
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
    return run(data, *arguments, **options)


legalize.run = faulty
