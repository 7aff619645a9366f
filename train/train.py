"""Trains the network on a pool of lessons, and writes its weights."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from model import SIGNS, Net
from pool import Batch, draw, planes

# The channels of the fine maps, four pixels of each, and of the coarse maps.
WALL, INSIDE = slice(0, 8, 2), slice(1, 8, 2)
ENDS, MARK = slice(0, 3), slice(1, 2)
HEATS, LEAD, REVERSED, CUED, PITCH = slice(0, 4), slice(4, 5), slice(5, 6), slice(6, 7), slice(7, 8)
PITCH_UNIT = 32
# Walls and ends are not taught on mazes finer than this, or the network learns to fog all of them.
FINEST_PITCH = 5.5
WARM_UP_STEPS, SAVE_EVERY = 200, 500


def widest(pixels: Tensor) -> Tensor:
    """Returns the most of each place's four pixels and those of its neighbours to the right and below."""
    most = functional.pad(pixels.amax(0, keepdim=True), (0, 1, 0, 1), value=-1)
    most = torch.maximum(most[..., 1:], most[..., :-1])
    return torch.maximum(most[..., 1:, :], most[..., :-1, :])


def losses(fine: Tensor, coarse: Tensor, signs: Tensor, truth: Batch) -> Tensor:
    """Returns those of the walls, the inside, the spots, their roles, the signs, the pitch and the side."""
    cross_entropy = functional.binary_cross_entropy_with_logits
    fine, coarse = planes(fine), planes(coarse)
    log_pitch = truth.coarse[PITCH] / PITCH_UNIT
    maps, marks = truth.fine / 255, truth.coarse / 255
    legible = ((log_pitch == 0) | (log_pitch > np.log2(FINEST_PITCH))) * (1 - marks[REVERSED])
    within = maps[INSIDE].mean(0, keepdim=True)
    in_maze = functional.avg_pool2d(within, 2)

    # One wall missed spoils a route, so a place with nothing right near it weighs far more than a blurred edge does.
    seen = fine[WALL].detach().sigmoid()
    most, least = (sign * widest(sign * seen) for sign in (1, -1))
    gross = maps[WALL] * (1 - most).square() + (1 - maps[WALL]) * least.square() / 2
    marked = functional.interpolate(legible * (1 + 3 * marks[MARK]), scale_factor=2.0)
    weight = (0.2 + within) * marked * (0.5 + 10 * gross)
    walls = cross_entropy(fine[WALL], maps[WALL], weight)
    outline = cross_entropy(fine[INSIDE], maps[INSIDE])

    spots = cross_entropy(coarse[HEATS], marks[HEATS], legible * (1 + marks[HEATS]))
    at_end = marks[ENDS].amax(0, keepdim=True) * legible
    # Which end is which is taught on the word or arrow too, or it is never picked up.
    told = (2 * marks[LEAD] - 1).square() * legible
    roles = cross_entropy(coarse[LEAD], marks[LEAD], told + at_end / 3)
    roles += cross_entropy(coarse[CUED], marks[CUED].ceil(), at_end / 5)
    named = (255 - truth.coarse[CUED][0, :, ::2, ::2]).long()
    at_sign = (named > 0) & (named < SIGNS) & (legible[0, :, ::2, ::2] > 0)
    names = functional.cross_entropy(signs.permute(0, 2, 3, 1)[at_sign].float(), named[at_sign], reduction="sum") / named.numel()

    pitch = (functional.smooth_l1_loss(coarse[PITCH], log_pitch - 4, reduction="none", beta=0.2) * in_maze).mean()
    side = cross_entropy(coarse[REVERSED], marks[REVERSED], in_maze)
    return torch.stack([2 * walls, outline, 40 * spots, 40 * roles, 50 * names, 0.4 * pitch, 0.7 * side])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pool", type=Path)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--state", type=Path, required=True, help="a checkpoint to keep, and to go on from")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--side", type=int, default=224, help="of the crops")
    parser.add_argument("--batch", type=int, default=13)
    parser.add_argument("--rate", type=float, nargs=2, default=(1, 0), help="share of the full rate, first and last")
    args = parser.parse_args()

    torch.set_flush_denormal(True)
    torch.manual_seed(args.seed)
    random = np.random.default_rng(args.seed)
    net = Net()
    hidden = [conv.weight for conv in net.convs() if conv not in (net.fine, net.coarse)]
    rest = [p for p in net.parameters() if all(p is not h for h in hidden)]
    optimisers = (
        torch.optim.Muon(hidden, 3e-3, weight_decay=0.05, ns_steps=4, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(rest, 3e-3, betas=(0.9, 0.98), weight_decay=0, fused=True),
    )
    if args.state.exists():
        net.load_state_dict(torch.load(args.state))
    average = AveragedModel(net, multi_avg_fn=get_ema_multi_avg_fn(0.95), use_buffers=True)

    def rate(step: int) -> float:
        return min(1, (step + 1) / WARM_UP_STEPS) * float(np.interp(step, (0, args.steps), args.rate))

    schedules = [torch.optim.lr_scheduler.LambdaLR(optimiser, rate) for optimiser in optimisers]
    began, total = time.time(), torch.zeros(7)
    for step in range(1, args.steps + 1):
        batch = draw(args.pool, args.batch, args.side, random)
        with torch.autocast("cpu"):
            fine, coarse, signs = net(batch.input)
        loss = losses(fine, coarse, signs, batch)
        net.zero_grad()
        torch.autograd.backward(loss.sum())
        torch.nn.utils.clip_grad_norm_(net.parameters(), 3)
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            schedule.step()
        total += loss.detach()
        if step % 10 == 0:
            average.update_parameters(net)
        if step % SAVE_EVERY == 0 or step == args.steps:
            print(step, (total / SAVE_EVERY).numpy().round(3), f"{time.time() - began:.0f} s", flush=True)
            total.zero_()
            torch.save(net.state_dict(), args.state)
            assert isinstance(average.module, Net)
            average.module.export(args.weights)


if __name__ == "__main__":
    main()
