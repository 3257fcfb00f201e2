"""`lanewise prove`."""

from __future__ import annotations

import json
from argparse import Namespace

from lanewise.prove import reference, user_rules, worlds
from lanewise.prove.proof import summary
from lanewise.prove.proofs import prove
from lanewise_egraph.engine import library
from lanewise_frontend.targets import target_file


def command(args: Namespace) -> None:
    only = None if args.target is None else target_file.load(args.target)
    places = () if only is None else worlds.of(only)
    known = [entry.rule for entry in user_rules.gather(args.rules)] if args.rules else library.built_in().rules
    chosen, proofs = reference.chosen(known, args.names), []
    for rule in chosen:
        proofs.append(
            proof := user_rules.proof_of(rule, only, args.samples) if args.rules else prove(rule, places, args.samples)
        )
        if not args.json and not proof.deviates:
            print(f"{rule.name}: {proof.coverage()}".replace("\n", "\n  "), flush=True)
    if args.json:
        print(json.dumps([*map(reference.data, chosen, proofs)], indent=2))
    else:
        apart = [f"  {proof.name}: {proof.coverage()}" for proof in proofs if proof.deviates]
        if apart:
            print("\nWhere DXIL deviates from LLVM:", *apart, sep="\n")
        print(f"\n{summary(proofs)}")
    raise SystemExit(int(any(proof.failed for proof in proofs)))
