"""The games for training: `encoding`, `batch`, `pettingzoo`, `gymnasium` and `openspiel`."""

__all__: list[str] = []
