"""Batches from the file that train/lessons writes."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from model import COARSE_MAPS, FINE_MAPS, INPUT_CHANNELS

SIDE, COARSE_STEP, INPUT_UNIT = 256, 4, 32
RECORD = np.dtype(
    [
        ("input", np.int8, (SIDE, SIDE, INPUT_CHANNELS)),
        ("fine", np.uint8, (SIDE, SIDE, FINE_MAPS)),
        ("coarse", np.uint8, (SIDE // COARSE_STEP, SIDE // COARSE_STEP, COARSE_MAPS)),
        ("upright", np.uint8),
    ]
)


class Batch(NamedTuple):
    """The network's input and the maps that it should give, as planes from 0 to 255."""

    input: Tensor
    fine: Tensor
    coarse: Tensor


def planes(maps: Tensor) -> Tensor:
    """Returns maps by channel, then by crop. Arithmetic on one channel is several times quicker where it lies in one piece."""
    return maps.transpose(0, 1).contiguous().float()


def draw(path: Path, size: int, side: int, random: np.random.Generator) -> Batch:
    """Returns crops of lessons, each turned, mirrored and recoloured at random."""
    pool = np.memmap(path, RECORD, "r", shape=path.stat().st_size // RECORD.itemsize)
    inputs, fines, coarses = [], [], []
    for lesson in (pool[i] for i in random.integers(len(pool), size=size)):
        x, y = random.integers((SIDE - side) // COARSE_STEP + 1, size=2) * COARSE_STEP
        turns, mirror = (0, False) if lesson["upright"] else (int(random.integers(4)), random.random() < 0.5)
        # Viewing a pixel as one number makes turning it several times quicker.
        views = []
        for name, pixel, step in (("input", np.uint32, 1), ("fine", np.uint16, 1), ("coarse", np.uint64, COARSE_STEP)):
            crop = lesson[name].view(pixel)[y // step : (y + side) // step, x // step : (x + side) // step]
            views.append(np.array(np.rot90(crop[:, ::-1] if mirror else crop, turns), order="C"))
        mix = torch.eye(INPUT_CHANNELS)
        mix[:3, :3] = torch.from_numpy(np.eye(3)[random.permutation(3)] * random.uniform(0.8, 1.2))
        inputs.append(torch.from_numpy(views[0].view(np.int8)).float() @ (mix / INPUT_UNIT))
        squares = views[1].reshape(side // 2, 2, side // 2, 2).transpose(0, 2, 1, 3).reshape(side // 2, side // 2, 4)
        fines.append(torch.from_numpy(squares.view(np.uint8)))
        coarses.append(torch.from_numpy(views[2].view(np.uint8)))
    picture, fine, coarse = (torch.stack(part).permute(0, 3, 1, 2) for part in (inputs, fines, coarses))
    return Batch(picture, planes(fine), planes(coarse))
