"""CPU seconds of every command, on a small and a large input."""
import random
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

PROGRAM = Path(sys.argv[1]).resolve()
EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


def write_inputs(folder):
    rng = random.Random(1)
    for size in (5, 200):
        rows = (",".join(str(rng.randint(-99, 99)) for _ in range(size)) for _ in range(size))
        (folder / f"game{size}.csv").write_text("\n".join(rows))
    (folder / "examples").symlink_to(EXAMPLES)
    (folder / "saddlecheck").symlink_to(PROGRAM)


CHAIN = " + ".join(f"x{i}^2 + 3*x{i}*y{i} - y{i}^2 + sin(x{i})*y{i % 20 + 1}/4" for i in range(1, 21))
XS, YS = (",".join(f"{name}{i}" for i in range(1, 21)) for name in "xy")
COMMANDS = [
    "--version",
    "list",
    "explain regret.omd",
    "check regret.ogd",
    "check --json > all.json",
    "verify saddlecheck-out/false.ftl.log.*",
    "verify saddlecheck-out/*",
    "report all.json --html all.html",
    "check examples/hedge.claim",
    "check examples/hedge.claim --set T=1000 --set n=20",
    "check examples/adam.claim --out small",
    "check examples/adam.claim --set T=5000 --out large",
    "trace small/*",
    "trace large/*",
    "check examples/external-learner.claim --program 'python3 examples/python/hedge.py'",
    "worst-case examples/nesterov.claim",
    "worst-case examples/nesterov.claim --set N=40",
    "rate examples/nesterov.claim --over N=1..24",
    "threshold examples/gda-strongly-monotone.claim --over mu=0.1..0.9",
    "classify '-x^2 + 5*x*y - y^2' --min x --max y --at x=0,y=0",
    f"classify '{CHAIN}' --min {XS} --max {YS} --at x1..x20=0,y1..y20=0",
    "pl 'x^2 + 3*sin(x)^2' --box x=-10..10",
    "pl 'x^2 + 3*sin(x)^2 + y^2 + x*y/2' --box x=-5..5,y=-5..5",
    "game game5.csv",
    "game game200.csv",
]


def main():
    with tempfile.TemporaryDirectory() as folder:
        write_inputs(Path(folder))
        for command in COMMANDS:
            before = resource.getrusage(resource.RUSAGE_CHILDREN)
            done = subprocess.run(f"./saddlecheck {command}", shell=True, cwd=folder, capture_output=True, text=True)
            after = resource.getrusage(resource.RUSAGE_CHILDREN)
            assert done.returncode != 2, done.stderr
            seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
            print(f"{seconds:8.3f}  {command[:100]}", flush=True)


if __name__ == "__main__":
    main()
