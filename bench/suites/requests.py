"""A seeded sample of `generate` requests: how many are met or refused before the timeout."""

import random
import subprocess

from ..harness import Bench, Result, Row, on_cores, require

COUNT = 500
SECONDS = 3
LEAST_SHARE = 0.97
REFUSED, OUT_OF_TIME = 2, 3

SIZES = {4: 1, 5: 0.3, 6: 3, 7: 0.3, 8: 1, 9: 12, 10: 0.5, 12: 0.7, 16: 0.7, 25: 0.3}
OLDEST_VARIANTS = ["diagonal", "windoku", "jigsaw", "killer"]


def choices(bench: Bench, option: str) -> list[str]:
    """The values of an option, from the command's answer to a wrong one."""
    command = [str(bench.sudokiln), "generate", option, "?"]
    answer = subprocess.run(command, capture_output=True, text=True, check=False).stderr
    names = answer.partition("choose from ")[2].partition("\n")[0].split(", ")
    require(len(names) > 1, f"the values of {option} are not listed")
    return names


def draw(dice: random.Random, names: dict[str, list[str]]) -> list[str]:
    """Options are drawn independently, so many requests are impossible, as a user's may be."""
    size = dice.choices(list(SIZES), list(SIZES.values()))[0]
    wishes = {"size": str(size)}
    pool = dice.choice([OLDEST_VARIANTS, names["variant"]])
    if rules := dice.sample(pool, dice.choices([0, 1, 2], [5, 4, 1])[0]):
        wishes["variant"] = ",".join(rules)
    low = dice.randrange(10, 93)
    chances = {
        "difficulty": (0.55, dice.choice(names["difficulty"])),
        "rating": (0.12, f"{low / 10}..{(low + dice.choice([0, 2, 5, 10, 20])) / 10}"),
        "technique": (0.15, dice.choice(names["technique"])),
        "clues": (0.2, str(round(size * size * dice.uniform(0.25, 0.65)))),
        "symmetry": (0.3, dice.choice(names["symmetry"])),
        "attempts": (0.04, str(dice.choice([1, 3, 5, 20]))),
    }
    wishes |= {name: value for name, (chance, value) in chances.items() if dice.random() < chance}
    minimal = ["--minimal"] if dice.random() < 0.08 else []
    return [f"--{name}={value}" for name, value in wishes.items()] + minimal


def sample(bench: Bench, seed: int, count: int) -> list[list[str]]:
    options = ("variant", "technique", "difficulty", "symmetry")
    names = {option: choices(bench, f"--{option}") for option in options}
    dice = random.Random(seed)
    return [draw(dice, names) for _ in range(count)]


def status(bench: Bench, wishes: list[str]) -> int:
    fixed = ["--seed=1", "--generator=2", "--threads=1", f"--timeout={SECONDS}", "--format=grid"]
    command = [str(bench.sudokiln), "generate", *fixed, *wishes]
    return subprocess.run(command, capture_output=True, check=False).returncode


def measure(bench: Bench) -> Result:
    requests = sample(bench, 1, COUNT // (5 if bench.quick else 1))
    with on_cores(1):
        statuses = [status(bench, wishes) for wishes in requests]
    require(set(statuses) <= {0, REFUSED, OUT_OF_TIME}, "a request failed in some other way")
    late = [" ".join(it) for it, end in zip(requests, statuses, strict=True) if end == OUT_OF_TIME]
    share = 1 - len(late) / len(requests)
    counts = f"{statuses.count(0)} met, {statuses.count(REFUSED)} refused, {len(late)} out of time"
    detail = "; ".join([counts, *late])
    return Result(f"{share:.1%}", f">= {LEAST_SHARE:.0%}", share >= LEAST_SHARE, detail)


ROWS = [Row("requests/sweep", measure)]
