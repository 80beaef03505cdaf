"""Seeds the property tests, and keeps them quick unless `HYPOTHESIS_PROFILE=deep`."""

import os
import sys

from hypothesis import HealthCheck, Phase, settings

_COMMON = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=40, derandomize=True, **_COMMON)
settings.register_profile("deep", max_examples=1500, **_COMMON)
settings.register_profile("mutation", settings.get_profile("quick"), phases=[Phase.generate])
_IS_MUTATING = "MUTANT_UNDER_TEST" in os.environ
settings.load_profile("mutation" if _IS_MUTATING else os.environ.get("HYPOTHESIS_PROFILE", "quick"))


def pytest_runtest_setup():
    """mutmut forks from a process that has run the tests, and its warm caches would hide the mutants."""
    if _IS_MUTATING:
        for name, module in list(sys.modules.items()):
            for value in vars(module).values() if name.startswith("cardrules.") else ():
                getattr(value, "cache_clear", lambda: None)()
