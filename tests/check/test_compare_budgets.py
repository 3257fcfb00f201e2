"""`lanewise.compare` takes a bounded number of steps on code that may never end."""

import lanewise
from lanewise.check.compare.testing import tester
from lanewise.check.compare.testing.trial import TOO_LONG, Bench

ENDLESS = """define void @f(i32 noundef %n, ptr %out) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store volatile i32 %i, ptr %out
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret void
}"""


def test_trials_that_do_not_end_lose_the_fuel_that_no_trial_has_needed(monkeypatch):
    monkeypatch.setattr(tester, "_FIRST_FUEL", 100)
    monkeypatch.setattr(tester, "_MOST_ABANDONED", 1000)
    trials, run = [], Bench.run

    def recorded(bench, pair, inputs, fuel, *rest, **options):
        is_early = len(trials) < 4  # so that the fuel grows before any trial is useful
        trials.append((fuel, run(bench, pair, inputs, 0 if is_early else fuel, *rest, **options)))
        return trials[-1][1]

    monkeypatch.setattr(Bench, "run", recorded)
    assert lanewise.compare(ENDLESS, ENDLESS, prove=False, effort=0.2).status == "tested"
    needed = 2 * max(trial.cost for _, trial in trials if trial.status != TOO_LONG)
    wasted = [fuel for fuel, trial in trials[4:] if trial.status == TOO_LONG]
    assert wasted[0] >= 8100 > max(100, needed) >= max(wasted[1:])
