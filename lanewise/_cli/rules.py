"""`lanewise rules`."""

from __future__ import annotations

import json
from typing import Annotated

from lanewise._cli.options import Json, RuleFiles
from lanewise._cli.parameters import Argument
from lanewise._prove.proof import summary

Names = Annotated[list[str] | None, Argument(metavar="NAME", help="Only these rules or groups, with every case.")]


def command(names: Names = None, rules: RuleFiles = None, as_json: Json = False) -> None:
    """List the rewrite rules, each with its group, its reason, both sides and its proof status."""
    from lanewise._prove import record, reference
    from lanewise_egraph import library

    known = {rule.name: (rule, record.find(rule)) for rule in library.built_in().rules}
    if rules:
        from lanewise import _user_rules

        known |= {
            entry.rule.name: (entry.rule, _user_rules.proof_of(entry.rule)) for entry in _user_rules.gather(rules)
        }
    entries = [known[rule.name] for rule in reference.chosen([rule for rule, _ in known.values()], names or ())]
    if as_json:
        print(json.dumps([reference.data(*entry) for entry in entries], indent=2))
    else:
        print("\n".join(reference.text(entries, None if names else reference.SHOWN)), end="")
        if len(entries) > 1:
            print(f"\n{summary([proof for _, proof in entries])}")
