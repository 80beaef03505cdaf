"""What the training scripts share: their arguments, their networks, and the file of weights."""

import argparse
import json
from itertools import pairwise
from pathlib import Path
from time import process_time
from typing import Any

import torch
from cardrules.bots._network import read_weights

from cardrules.bots import _burraco


def arguments(
    game: str, description: str | None, rounds: int, tables: list[int]
) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--players", type=int, default=2, choices=tables)
    parser.add_argument("--rounds", type=int, default=rounds, help="batches of play to learn from")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="by default, the library's own file")
    parser.add_argument("--resume", action="store_true", help="start from the weights in that file")
    given = parser.parse_args()
    given.out = given.out or Path(_burraco.__file__).with_name(
        f"{game}-{given.players}.safetensors"
    )
    command = (
        f"python -m examples.training.{game} --players {given.players} --rounds {given.rounds}"
    )
    given.commands, given.deals, given.minutes = (
        [f"{command} --seed {given.seed}" + " --resume" * given.resume],
        0,
        0,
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


def resume(network: torch.nn.Sequential, given: argparse.Namespace) -> None:
    """Load what `save` wrote, and count its training as part of this one."""
    facts, stored = read_weights(given.out.read_bytes())
    given.commands.insert(0, facts["command"])
    given.deals, given.minutes = int(facts["deals"]), int(facts["cpu_minutes"])
    for layer, rows in zip(list(network)[::2], map(torch.tensor, stored), strict=True):
        layer.load_state_dict({"weight": rows[:-1].T, "bias": rows[-1]})


def save(network: torch.nn.Sequential, given: argparse.Namespace, deals: int) -> None:
    """Write a safetensors file. A layer is a row for each input, and then one of biases."""
    minutes = given.minutes + round(process_time() / 60)
    facts = {
        "command": " && ".join(given.commands),
        "deals": str(given.deals + deals),
        "cpu_minutes": str(minutes),
    }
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
