"""The work on one file, from bytes to bytes. Only the process that does it imports this, and with it the optimizer."""

from __future__ import annotations

import io
from collections.abc import Callable
from dataclasses import replace

from lanewise.cli.batch.output import encoded, names_container
from lanewise.cli.batch.task import NO_CONTAINER, Outcome, Task, failed
from lanewise.cli.failure import explained
from lanewise.driver.debugging import observers
from lanewise.driver.legalize import run
from lanewise.files import display_name
from lanewise_frontend.errors import UsageError, WrongRuleError


def outcome_of(task: Task) -> Outcome:
    """Only a UsageError is raised: it is the fault of the settings, and would fail every other file too."""
    printed = io.StringIO()
    return replace(_legalized(task, printed.write), printed=printed.getvalue())


def _legalized(task: Task, write: Callable[[str], object]) -> Outcome:
    settings, name = task.settings, display_name(task.job.input)
    try:
        watching = observers(settings.print_after, settings.verify_each, name, write)
        container = settings.options.container or names_container(task.job, task.data)
        result = run(task.data, replace(settings.options, container=container), name, watching)
        output = encoded(result, task.job, task.data, container)
    except WrongRuleError as error:  # at a type that this file has, and the others need not
        return failed(error)
    except (UsageError, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in egglog is no Exception
        return failed(explained(error, name))
    if output is None:
        return NO_CONTAINER
    return Outcome("done", 0, tuple(result.warnings), result.target, result.statistics, output)
