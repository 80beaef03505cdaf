"""The games for reinforcement learning and search. Each module needs an extra."""

__all__: list[str] = []
