"""The shapes of the two networks, and the loop that trains either."""

import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn

from calibration.pictures import Floats
from drivers.camera.dice.networks import CLASSES


def _layer(before: int, after: int, size: int = 3, stride: int = 1, dilation: int = 1) -> nn.Module:
    convolution = nn.Conv2d(before, after, size, stride, size // 2 * dilation, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


def finder() -> nn.Module:
    last = nn.Conv2d(32, 4, 1)
    last.bias.data = torch.tensor([-4.0, 0, 0, 0])
    return nn.Sequential(_layer(3, 16, stride=2), _layer(16, 32, stride=2), *(_layer(32, 32) for _ in range(3)), last)


def namer() -> nn.Module:
    return nn.Sequential(
        _layer(3, 32, size=4, stride=2),
        _layer(32, 32, stride=2),
        _layer(32, 64),
        _layer(64, 64),
        _layer(64, 64, stride=2),
        _layer(64, 64),
        _layer(64, 96, stride=2),
        nn.Flatten(),
        nn.Linear(96 * 3 * 3, 64),
        nn.ReLU(),
        nn.Linear(64, len(CLASSES)),
    )


def answer(network: nn.Module, pictures: Floats) -> Tensor:
    with torch.autocast("cpu", torch.bfloat16):
        return network(torch.from_numpy(pictures).permute(0, 3, 1, 2)).float()


def fit(network: nn.Module, loss_of_a_batch: Callable[[], Tensor], steps: int) -> None:
    network.to(memory_format=torch.channels_last).train()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, total_steps=steps, pct_start=0.1)
    began, losses = time.process_time(), []
    for step in range(1, steps + 1):
        loss = loss_of_a_batch()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % max(1, steps // 20) == 0:
            print(f"step {step}: loss {sum(losses) / len(losses):.4f}, {time.process_time() - began:.0f} s", flush=True)
            losses.clear()
    network.eval()


def export(network: nn.Module, path: Path, side: int, free_axes: list[int]) -> None:
    network.to(memory_format=torch.contiguous_format).eval()
    torch.onnx.export(
        network,
        (torch.zeros(1, 3, side, side),),
        path,
        input_names=["pictures"],
        dynamic_axes={"pictures": {axis: f"axis{axis}" for axis in free_axes}},
        opset_version=13,
        dynamo=False,
    )
