"""The U-Net, and the file of its weights that internal/network embeds."""

import struct
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

WIDTHS = (16, 32, 64, 96, 128)
INPUT_CHANNELS, FINE_MAPS, COARSE_MAPS = 4, 2, 8
# Levels from this one down get a second convolution, since depth costs little there.
FIRST_DEEP_LEVEL = 2
# The level whose places are four pixels apart.
COARSE_LEVEL = 1
# Naming each word and arrow is only practice, and is not exported. Told no more than start or finish, the network never learns to read.
SIGN_LEVEL, SIGNS = 2, 64


class Conv(nn.Module):
    """A convolution. Its weights are a matrix, a row for each output, which is what Muon optimises."""

    def __init__(self, inputs: int, outputs: int, size: int = 3, stride: int = 1, *, linear: bool = False) -> None:
        super().__init__()
        self.inputs, self.size, self.stride, self.linear = inputs, size, stride, linear
        self.weight = nn.Parameter(torch.randn(outputs, size * size * inputs) / (size * inputs**0.5))
        self.norm = None if linear else nn.BatchNorm2d(outputs)
        self.bias = nn.Parameter(torch.zeros(outputs)) if linear else None

    def forward(self, x: Tensor) -> Tensor:
        kernel = self.weight.view(-1, self.size, self.size, self.inputs).permute(0, 3, 1, 2)
        y = functional.conv2d(x, kernel, self.bias, self.stride, (self.size - 1) // 2)
        if self.norm is not None:
            y = self.norm(y)
        return y if self.linear else functional.relu(y, inplace=True)

    def folded(self) -> tuple[Tensor, Tensor]:
        """Returns the weights and biases with the normalisation worked in."""
        if self.norm is None:
            assert self.bias is not None
            return self.weight, self.bias
        assert self.norm.running_var is not None and self.norm.running_mean is not None
        gain = self.norm.weight / (self.norm.running_var + self.norm.eps).sqrt()
        return self.weight * gain[:, None], self.norm.bias - self.norm.running_mean * gain


class Down(nn.Module):
    """Halves the resolution."""

    def __init__(self, inputs: int, outputs: int, level: int) -> None:
        super().__init__()
        self.shrink = Conv(inputs, outputs, 4 if level == 0 else 3, 2)
        self.refine = nn.ModuleList(Conv(outputs, outputs) for _ in range(1 + (level >= FIRST_DEEP_LEVEL)))

    def forward(self, x: Tensor) -> Tensor:
        x = self.shrink(x)
        for conv in self.refine:
            x = x + conv(x)
        return x


class Up(nn.Module):
    """Doubles the resolution, and adds what the way down saw there."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.narrow = Conv(inputs, outputs, 1, linear=True)
        self.merge = Conv(outputs, outputs)

    def forward(self, x: Tensor, skip: Tensor) -> Tensor:
        merged: Tensor = self.merge(skip + functional.interpolate(self.narrow(x), scale_factor=2.0))
        return merged


class Net(nn.Module):
    """Gives the fine maps, with the four pixels of each place as channels, the coarse maps and the signs."""

    def __init__(self) -> None:
        super().__init__()
        widths = (INPUT_CHANNELS, *WIDTHS)
        self.down = nn.ModuleList(Down(widths[i], widths[i + 1], i) for i in range(len(WIDTHS)))
        self.up = nn.ModuleList(Up(WIDTHS[i + 1], WIDTHS[i]) for i in reversed(range(len(WIDTHS) - 1)))
        self.spot = Conv(WIDTHS[COARSE_LEVEL], WIDTHS[COARSE_LEVEL])
        self.coarse = Conv(WIDTHS[COARSE_LEVEL], COARSE_MAPS, 1, linear=True)
        self.fine = Conv(WIDTHS[0], 4 * FINE_MAPS, linear=True)
        self.signs = nn.Conv2d(WIDTHS[SIGN_LEVEL], SIGNS, 1)
        assert self.coarse.bias is not None
        self.coarse.bias.data[:4] = -6  # spots are rare

    def forward(self, x: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        skips = []
        for down in self.down:
            x = down(x)
            skips.append(x)
        skips.pop()
        for up in self.up:
            x = up(x, skips.pop())
            if len(skips) == SIGN_LEVEL:
                signs = self.signs(x)
            if len(skips) == COARSE_LEVEL:
                coarse = self.coarse(self.spot(x))
        return self.fine(x), coarse, signs

    def convs(self) -> Iterator[Conv]:
        return (module for module in self.modules() if isinstance(module, Conv))

    @torch.no_grad()
    def export(self, path: Path) -> None:
        """Writes each convolution in turn: its inputs, outputs and size, then its biases and weights as halves."""
        with path.open("wb") as file:
            for conv in self.convs():
                weight, bias = conv.folded()
                file.write(struct.pack("<3H", conv.inputs, len(bias), conv.size))
                file.write(torch.cat([bias, weight.T.flatten()]).half().numpy().tobytes())

    @torch.no_grad()
    def load(self, path: Path) -> None:
        """Undoes export, leaving the normalisation worked in. The result is for running, not for training."""
        with path.open("rb") as file:
            for conv in self.convs():
                inputs, outputs, size = struct.unpack("<3H", file.read(6))
                halves = bytearray(file.read(2 * outputs * (1 + size * size * inputs)))
                rows = torch.frombuffer(halves, dtype=torch.half).float().view(-1, outputs)
                conv.bias, conv.weight = nn.Parameter(rows[0]), nn.Parameter(rows[1:].T.contiguous())
                conv.norm = None
