"""The old name of `_samples`, until Burraco's coach imports that."""

from cardrules.bots._samples import final_outlook

__all__ = ["final_outlook"]
