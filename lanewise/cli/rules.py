"""`lanewise rules`."""

from __future__ import annotations

import json
from argparse import Namespace

from lanewise.prove import record, reference
from lanewise.prove.proof import summary
from lanewise_egraph.engine import library


def command(args: Namespace) -> None:
    known = {rule.name: (rule, record.find(rule)) for rule in library.built_in().rules}
    if args.rules:
        from lanewise.prove import user_rules  # deferred: it loads Z3 and all of egglog

        known |= {
            entry.rule.name: (entry.rule, user_rules.proof_of(entry.rule)) for entry in user_rules.gather(args.rules)
        }
    entries = [known[rule.name] for rule in reference.chosen([rule for rule, _ in known.values()], args.names)]
    if args.json:
        print(json.dumps([reference.data(*entry) for entry in entries], indent=2))
    else:
        print("\n".join(reference.text(entries, None if args.names else reference.SHOWN)), end="")
        if len(entries) > 1:
            print(f"\n{summary([proof for _, proof in entries])}")
