"""What the training scripts share: their arguments, their networks, and the file of weights."""

import argparse
import json
from itertools import pairwise
from pathlib import Path
from time import process_time
from typing import Any

import torch

from cardrules.bots import _trained


def arguments(game: str, description: str | None, rounds: int) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--players", type=int, default=2, choices=[2, 4])
    parser.add_argument("--rounds", type=int, default=rounds, help="batches of play to learn from")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="by default, the library's own file")
    given = parser.parse_args()
    given.out = given.out or Path(_trained.__file__).with_name(f"{game}-{given.players}.safetensors")
    given.command = (
        f"python -m examples.training.{game} --players {given.players} --rounds {given.rounds} --seed {given.seed}"
    )
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(given.seed)
    return given


def layers(*sizes: int) -> torch.nn.Sequential:
    parts = [part for pair in pairwise(sizes) for part in (torch.nn.Linear(*pair), torch.nn.ReLU())]
    return torch.nn.Sequential(*parts[:-1])


def set_rate(optimiser: torch.optim.Optimizer, rate: float) -> None:
    for group in optimiser.param_groups:
        group["lr"] = rate


def save(network: torch.nn.Sequential, given: argparse.Namespace, deals: int) -> None:
    """Write a safetensors file. A layer is a row for each input, and then one of biases."""
    facts = {"command": given.command, "deals": str(deals), "cpu_minutes": f"{process_time() / 60:.0f}"}
    header: dict[str, Any] = {"__metadata__": facts}
    data = b""
    for number, layer in enumerate(part for part in network if isinstance(part, torch.nn.Linear)):
        rows = torch.cat([layer.weight.T, layer.bias[None]]).detach().numpy().astype("<f2")
        header[f"layer{number}"] = {
            "dtype": "F16",
            "shape": rows.shape,
            "data_offsets": [len(data), len(data) + rows.nbytes],
        }
        data += rows.tobytes()
    text = json.dumps(header).encode()
    given.out.write_bytes(len(text).to_bytes(8, "little") + text + data)
