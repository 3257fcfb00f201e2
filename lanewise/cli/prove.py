"""`lanewise prove`."""

from __future__ import annotations

import json
from typing import Annotated

from lanewise.cli.options import Json, RuleFiles
from lanewise.cli.parameters import Argument, Option
from lanewise.prove.proof import SAMPLES

Names = Annotated[list[str] | None, Argument(metavar="NAME", help="Only these rules or groups.")]
ForTarget = Annotated[
    str | None,
    Option("--target", metavar="T", help="Only the cases that can fire on this target. The default is all targets."),
]
Samples = Annotated[int, Option(min=1, metavar="N", help="The choices of types and immediates to try for each case.")]


def command(
    names: Names = None,
    target: ForTarget = None,
    rules: RuleFiles = None,
    samples: Samples = SAMPLES,
    as_json: Json = False,
) -> None:
    """Prove the rewrite rules with Z3: the built-in ones, or those of a file."""
    from lanewise.prove import reference, user_rules, worlds
    from lanewise.prove.proof import summary
    from lanewise.prove.proofs import prove
    from lanewise_egraph.engine import library
    from lanewise_frontend.targets import target_file

    only = None if target is None else target_file.load(target)
    places = () if only is None else worlds.of(only)
    known = [entry.rule for entry in user_rules.gather(rules)] if rules else library.built_in().rules
    chosen, proofs = reference.chosen(known, names or ()), []
    for rule in chosen:
        proofs.append(proof := user_rules.proof_of(rule, only, samples) if rules else prove(rule, places, samples))
        if not as_json and not proof.deviates:
            print(f"{rule.name}: {proof.coverage()}".replace("\n", "\n  "), flush=True)
    if as_json:
        print(json.dumps([*map(reference.data, chosen, proofs)], indent=2))
    else:
        apart = [f"  {proof.name}: {proof.coverage()}" for proof in proofs if proof.deviates]
        print(*["\nWhere DXIL deviates from LLVM:"] * bool(apart), *apart, f"\n{summary(proofs)}", sep="\n")
    raise SystemExit(int(any(proof.failed for proof in proofs)))
