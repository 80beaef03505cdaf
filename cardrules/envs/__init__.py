"""The games for training: `encoding`, `batch`, and the adapters `pettingzoo`, `gymnasium` and `openspiel`."""

__all__: list[str] = []
