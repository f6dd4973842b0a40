"""This process's place among those that a launcher started."""

import os
from dataclasses import dataclass

# The variables of rank, size and rank on this machine: torchrun's, Open MPI's and Intel MPI's.
_LAUNCHERS = (
    ("RANK", "WORLD_SIZE", "LOCAL_RANK"),
    ("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE", "OMPI_COMM_WORLD_LOCAL_RANK"),
    ("PMI_RANK", "PMI_SIZE", "MPI_LOCALRANKID"),
)


@dataclass(frozen=True)
class Launch:
    rank: int
    size: int
    local_rank: int
    host: str
    port: int


def this_launch() -> Launch | None:
    """None for a process on its own."""
    host = os.environ.get("MASTER_ADDR")
    for names in _LAUNCHERS:
        values = [os.environ.get(name, "") for name in (*names, "MASTER_PORT")]
        if host and all(map(str.isdecimal, values)):
            rank, size, local_rank, port = map(int, values)
            return Launch(rank, size, local_rank, host, port) if size > 1 else None
    return None
