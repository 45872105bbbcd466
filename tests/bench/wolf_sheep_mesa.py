"""Compares the wolf-sheep example with Mesa's own, in speed and in mean populations.

    python tests/bench/wolf_sheep_mesa.py build/release/bin/biotope

It needs Mesa 3.3 and networkx, which nothing else here does. It exits 1 if a population disagrees.
"""

import csv
import io
import math
import resource
import statistics
import subprocess
import sys
import time

from mesa.examples.advanced.wolf_sheep.agents import GrassPatch, Sheep, Wolf
from mesa.examples.advanced.wolf_sheep.model import WolfSheep
from mesa.experimental.devs import ABMSimulator

# The rates are the defaults, which are the same in both.
SIDE, SHEEP, WOLVES = 100, 1000, 100
SEEDS = range(1, 31)
STEPS = 100

Rows = list[dict[str, float]]


def run_mesa(seed: int) -> tuple[Rows, float]:
    """The populations after each step, and animals' turns a second of processor time without the set-up."""
    model = WolfSheep(SIDE, SIDE, SHEEP, WOLVES, seed=seed, simulator=ABMSimulator())
    agents = model.agents_by_type
    rows: Rows = []
    turns, spent = 0, 0.0
    for _ in range(STEPS):
        turns += len(agents[Wolf]) + len(agents[Sheep])
        began = time.process_time()
        model.simulator.run_for(1)
        spent += time.process_time() - began
        # After the step's regrowth, as Biotope's metrics are. Mesa's own collector counts before it.
        grass = sum(patch.fully_grown for patch in agents[GrassPatch])
        rows.append({"wolves": len(agents[Wolf]), "sheep": len(agents[Sheep]), "grass": grass})
    return rows, turns / spent


def biotope_rows(program: str, seed: int, steps: int, every: int) -> Rows:
    """Without step 0."""
    command = [program, "run", "wolf-sheep", f"--seed={seed}", f"--steps={steps}", f"--every={every}", "--threads=1"]
    for setting in (f"world.width={SIDE}", f"world.height={SIDE}", f"params.sheep={SHEEP}", f"params.wolves={WOLVES}"):
        command += ["--set", setting]
    table = subprocess.run([*command, "--metrics", "-"], check=True, capture_output=True, text=True).stdout
    return [{name: float(cell) for name, cell in row.items()} for row in csv.DictReader(io.StringIO(table))][1:]


def children_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run_biotope(program: str, seed: int) -> tuple[Rows, float]:
    """Likewise, but the time includes starting the program and its worker, and so is that of a longer run."""
    steps = 100 * STEPS
    began = children_time()
    turns = biotope_rows(program, seed, steps, every=steps)[-1]["turns"]
    rate = turns / (children_time() - began)
    return biotope_rows(program, seed, STEPS, every=1), rate


def agree(name: str, sides: list[list[Rows]]) -> bool:
    samples = [[statistics.fmean(row[name] for row in rows) for rows in runs] for runs in sides]
    means = [statistics.fmean(sample) for sample in samples]
    errors = [statistics.stdev(sample) / math.sqrt(len(sample)) for sample in samples]
    apart = abs(means[0] - means[1]) / math.hypot(*errors)
    print(
        f"mean {name}: Mesa {means[0]:.1f} ± {errors[0]:.1f}, Biotope {means[1]:.1f} ± {errors[1]:.1f}, "
        f"{apart:.1f} standard errors apart"
    )
    return apart < 3


def compare(program: str) -> bool:
    # In pairs, so that a busy machine slows both alike.
    sides = list(zip(*[(run_mesa(seed), run_biotope(program, seed)) for seed in SEEDS]))
    mesa, biotope = (statistics.median(rate for _, rate in side) for side in sides)
    print(f"turns a second: Mesa {mesa:,.0f}, Biotope {biotope:,.0f}, ratio {biotope / mesa:.0f} (target 500)")
    runs = [[rows for rows, _ in side] for side in sides]
    return all([agree(name, runs) for name in ("wolves", "sheep", "grass")])


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.exit(0 if compare(sys.argv[1]) else 1)
