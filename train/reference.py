"""Saves what PyTorch makes of a random input with the exported weights, for the tests of the Go kernels."""

import argparse
from pathlib import Path

import torch

from model import INPUT_CHANNELS, Net
from pool import INPUT_UNIT

WIDTH, HEIGHT = 96, 32


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    parser.add_argument("reference", type=Path)
    args = parser.parse_args()

    net = Net()
    net.load(args.weights)
    torch.manual_seed(0)
    picture = torch.randint(-48, 48, (HEIGHT, WIDTH, INPUT_CHANNELS), dtype=torch.int8)
    with torch.no_grad():
        fine, coarse, _ = net(picture.permute(2, 0, 1)[None] / INPUT_UNIT)
    outputs = (maps[0].permute(1, 2, 0).half() for maps in (fine, coarse))
    args.reference.write_bytes(b"".join(part.contiguous().numpy().tobytes() for part in (picture, *outputs)))


if __name__ == "__main__":
    main()
