"""`lanewise rules`."""

from __future__ import annotations

import json
from typing import Annotated

from lanewise.cli.options import Json, RuleFiles
from lanewise.cli.parameters import Argument
from lanewise.prove.proof import summary

Names = Annotated[list[str] | None, Argument(metavar="NAME", help="Only these rules or groups, with every case.")]


def command(names: Names = None, rules: RuleFiles = None, as_json: Json = False) -> None:
    """List the rewrite rules, each with its group, its reason, both sides and its proof status."""
    from lanewise.prove import record, reference
    from lanewise_egraph.engine import library

    known = {rule.name: (rule, record.find(rule)) for rule in library.built_in().rules}
    if rules:
        from lanewise.prove import user_rules

        known |= {entry.rule.name: (entry.rule, user_rules.proof_of(entry.rule)) for entry in user_rules.gather(rules)}
    entries = [known[rule.name] for rule in reference.chosen([rule for rule, _ in known.values()], names or ())]
    if as_json:
        print(json.dumps([reference.data(*entry) for entry in entries], indent=2))
    else:
        print("\n".join(reference.text(entries, None if names else reference.SHOWN)), end="")
        if len(entries) > 1:
            print(f"\n{summary([proof for _, proof in entries])}")
