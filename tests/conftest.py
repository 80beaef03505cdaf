"""Seeds the property tests, and keeps them quick unless `HYPOTHESIS_PROFILE=deep`."""

import os

from hypothesis import HealthCheck, Phase, settings

_COMMON = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=40, derandomize=True, **_COMMON)
settings.register_profile("deep", max_examples=1500, **_COMMON)
# A mutant is dead at its first failure, so nothing is shrunk.
settings.register_profile("mutation", settings.get_profile("quick"), phases=[Phase.generate])
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))
