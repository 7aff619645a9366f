"""Fits the ranker of ends to the examples that imgmaze/internal/examples prints, and writes its weights."""

import argparse
import json
import struct
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

MAX_CANDIDATES, WIDTH, BATCH = 10, 24, 64
# The first features are the network's log odds, which it misjudges more on real pictures than on scenes.
ODDS, ODDS_NOISE, OTHER_NOISE = slice(0, 6), 0.2, 0.1
ABSENT, IMPOSSIBLE = -1.25, -1e4
# Wear often hides a scene's ends, whereas someone who brings a picture can see them. So such scenes are drawn less often.
HEATS, ILLEGIBLE = slice(3, 6), 0.3


class Examples(NamedTuple):
    """Each is padded to MAX_CANDIDATES, of which present marks the real ones."""

    candidates: Tensor
    pairs: Tensor
    joined: Tensor
    right: Tensor
    present: Tensor


def load(path: Path) -> Examples:
    rows = []
    for line in path.read_text().splitlines():
        example = json.loads(line)
        if (missing := MAX_CANDIDATES - len(example["Candidates"] or ())) > MAX_CANDIDATES - 2:
            continue
        pads = {
            "Candidates": (0, 0, 0, missing),
            "Pairs": (0, 0, 0, missing, 0, missing),
            "Joined": (0, missing) * 2,
            "Right": (0, missing) * 2,
        }
        padded = [functional.pad(torch.tensor(example[key], dtype=torch.float), pad) for key, pad in pads.items()]
        rows.append((*padded, torch.arange(MAX_CANDIDATES) < MAX_CANDIDATES - missing))
    return Examples(*(torch.stack(column) for column in zip(*rows, strict=True)))


class Ranker(nn.Module):
    """Gives the log odds of each pair being the ends, against none being so. internal/network/rank.go is its twin."""

    def __init__(self, features: int, pair_features: int) -> None:
        super().__init__()
        self.alone = nn.Linear(features, WIDTH)
        self.rival = nn.Linear(2 * WIDTH + pair_features, WIDTH)
        self.context = nn.Linear(2 * WIDTH, WIDTH)
        self.pair = nn.Linear(2 * WIDTH + pair_features, WIDTH)
        self.score = nn.Linear(2 * WIDTH, 1)

    def forward(self, candidates: Tensor, pairs: Tensor, present: Tensor) -> Tensor:
        def both(each: Tensor) -> tuple[Tensor, ...]:
            return tuple(torch.broadcast_tensors(each[:, :, None], each[:, None]))

        alone = self.alone(candidates).relu()
        others = present[:, None] & ~torch.eye(present.shape[1], dtype=torch.bool)
        rivals = (self.rival(torch.cat([*both(alone), pairs], -1)).relu() * others[..., None]).amax(2)
        a, b = both(self.context(torch.cat([alone, rivals], -1)).relu())
        score: Tensor = self.score(torch.cat([a + b, self.pair(torch.cat([a + b, a * b, pairs], -1)).relu()], -1))
        return score[..., 0]

    @torch.no_grad()
    def export(self, path: Path) -> None:
        """Writes each layer in turn: its rows and columns, and then each row's bias and weights as halves."""
        layers = (torch.cat([layer.bias[:, None], layer.weight], 1) for layer in self.children() if isinstance(layer, nn.Linear))
        path.write_bytes(b"".join(struct.pack("<2H", *rows.shape) + rows.half().numpy().tobytes() for rows in layers))

    def save_reference(self, path: Path) -> None:
        """Writes random features and their scores, for the test of the Go twin."""
        count = 4
        candidates, pairs = torch.rand(1, count, self.alone.in_features), torch.rand(1, count, count, self.pair.in_features - 2 * WIDTH)
        candidates, pairs = (8 * candidates).round() / 8, (4 * (pairs + pairs.transpose(1, 2))).round() / 8
        scores = self.half().float()(candidates, pairs, torch.ones(1, count, dtype=torch.bool))
        path.write_text(json.dumps({"Candidates": candidates[0].tolist(), "Pairs": pairs[0].tolist(), "Scores": scores[0].tolist()}) + "\n")


def log_chances(scores: Tensor, joined: Tensor) -> Tensor:
    """Returns those of each pair, and last that of none."""
    weights = (scores + joined.clamp(min=1e-9).log()).masked_fill(joined.tril(-1) == 0, IMPOSSIBLE)
    return functional.pad(weights.flatten(1), (0, 1)).log_softmax(1)


def surprise(chances: Tensor, examples: Examples) -> Tensor:
    right = (examples.right * examples.joined.tril(-1)).flatten(1) > 0
    right = torch.cat([right, ~right.any(1, keepdim=True)], 1)
    return -chances.masked_fill(~right, IMPOSSIBLE).logsumexp(1).mean()


def disturbed(candidates: Tensor) -> Tensor:
    noise = OTHER_NOISE * torch.randn_like(candidates)
    noise[..., ODDS] += ODDS_NOISE * torch.randn_like(candidates[..., :1]) * (candidates[..., ODDS] > ABSENT)
    return candidates + noise


def frequencies(examples: Examples) -> Tensor:
    seen = examples.candidates[..., HEATS].amax(-1) > 0
    right = (examples.right * examples.joined.tril(-1) > 0) & seen[:, :, None] & seen[:, None]
    return torch.where(right.flatten(1).any(1), 1, ILLEGIBLE)


def fit(examples: Examples, steps: int) -> Ranker:
    ranker = Ranker(examples.candidates.shape[-1], examples.pairs.shape[-1])
    optimiser = torch.optim.AdamW(ranker.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 8e-3, total_steps=steps)
    for chosen in torch.multinomial(frequencies(examples), steps * BATCH, replacement=True).split(BATCH):
        batch = Examples(*(part[chosen] for part in examples))
        optimiser.zero_grad()
        torch.autograd.backward(surprise(log_chances(ranker(disturbed(batch.candidates), batch.pairs, batch.present), batch.joined), batch))
        optimiser.step()
        schedule.step()
    return ranker


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("weights", type=Path)
    parser.add_argument("reference", type=Path)
    parser.add_argument("--steps", type=int, default=2000)
    args = parser.parse_args()
    torch.manual_seed(0)
    ranker = fit(load(args.examples), args.steps)
    ranker.export(args.weights)
    ranker.save_reference(args.reference)


if __name__ == "__main__":
    main()
