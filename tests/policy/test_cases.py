from tests.policy.reading import faults, read
from tests.policy.regression import CASES, PINS, failures


def test_the_cases_that_held_still_hold():
    """Processors round int8 sums differently, which tips a few cases that lie on a threshold."""
    pinned = PINS.read_text(encoding="utf-8").splitlines()
    assert all("must" in case or "never" in case for case in CASES.values())
    assert len(pinned) > len(CASES) / 2
    broken = failures(pinned)
    assert len(broken) <= len(pinned) / 50, "\n".join(broken.values())


def test_the_patterns_can_fail():
    claims = read("We collect your name.").claims
    assert faults({"must": "NAME first collect"}, claims) == []
    for pattern in ("EMAIL", "not NAME", "NAME third", "NAME to=Stripe", "NAME for=ANALYTICS", "NAME if=consent"):
        assert faults({"must": pattern}, claims) == [f"missing: {pattern}"]
    assert faults({"never": "NAME"}, claims) == ["wrongly: NAME"]
