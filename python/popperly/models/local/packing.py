"""Lay a CPU model's weights out for small batches.

A plain matrix product packs its weights anew on every call, which takes longer than the
product itself when only a few dozen tokens go through. oneDNN can do that once.
"""

from typing import Any

import torch
from torch import nn

_TYPICAL_TOKENS = 32


class PackedLinear(nn.Module):
    def __init__(self, weight: torch.Tensor, bias: Any) -> None:
        super().__init__()
        self._packed = torch.ops.mkldnn._reorder_linear_weight(weight, _TYPICAL_TOKENS)
        self.bias = bias

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        outputs: torch.Tensor = torch.ops.mkldnn._linear_pointwise(
            inputs, self._packed, self.bias, "none", [], ""
        )
        return outputs


def pack_weights(network: nn.Module) -> None:
    """Replace each float32 linear layer on the CPU, where torch was built with oneDNN."""
    if not torch.backends.mkldnn.is_available():  # type: ignore[no-untyped-call]
        return
    for parent in list(network.modules()):
        for name, child in list(parent.named_children()):
            weight = child.weight if type(child) is nn.Linear else None
            if weight is not None and weight.is_cpu and weight.dtype == torch.float32:
                setattr(parent, name, PackedLinear(weight.data, child.bias))
