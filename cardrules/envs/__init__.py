"""The games for reinforcement learning: `encoding`, and the adapters `pettingzoo`, `gymnasium` and `openspiel`."""

__all__: list[str] = []
