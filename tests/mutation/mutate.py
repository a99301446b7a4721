"""The blind mutation score: the share of randomly chosen bugs that make some test fail.

All the bugs are compiled into one copy of the tree, each behind a switch. One run of the tests shows which of them
reach which bug. Each bug is then switched on for those tests, the quickest first.
"""

import argparse
import json
import os
import random
import re
import signal
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sites import bugs_in

ROOT = Path(__file__).resolve().parents[2]
TREE = ROOT / "build-mutation"
KERNEL = {"support", "number", "problem", "claim", "language"}


def output_of(*command, **options):
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options).stdout


def candidates(files, seed):
    """The bugs of the kernel and those of the rest, each in random order and at most one for a line."""
    rng, halves = random.Random(seed), ({}, {})
    for file in files:
        if re.fullmatch(r"src/saddlecheck/.*(?<!lane_kernels)\.cpp", file):
            for bug in bugs_in(file, (ROOT / file).read_text().split("\n")):
                halves[file.split("/")[2] not in KERNEL].setdefault((file, bug.line), []).append(bug)
    return [[rng.choice(line) for line in rng.sample(list(half.values()), len(half))] for half in halves]


def write_tree(files, bugs):
    contents = {file: (ROOT / file).read_bytes() for file in files}
    for number, bug in bugs.items():
        lines = contents[bug.file].decode().split("\n")
        lines[bug.line] = bug.switched(lines[bug.line], number)
        contents[bug.file] = "\n".join(lines).encode()
    for file in {bug.file for bug in bugs.values()}:
        contents[file] = f'#include "{TREE}/tests/mutation/mutant.hpp"\n#line 1\n'.encode() + contents[file]
    for file, content in contents.items():
        copy = TREE / file
        if not copy.exists() or copy.read_bytes() != content:
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
            copy.chmod((ROOT / file).stat().st_mode)


def build(seed, count):
    """Returns the bugs by number. Some spares are drawn, because a few will not compile."""
    files = output_of("git", "ls-files", cwd=ROOT).splitlines()
    drawn = [half[: count * 3 // 4] for half in candidates(files, seed)]
    bugs = {2 * place + side: bug for side, half in enumerate(drawn) for place, bug in enumerate(half)}
    environment = os.environ | {"CMAKE_CXX_COMPILER_LAUNCHER": "ccache", "CCACHE_BASEDIR": str(TREE)}
    while True:
        write_tree(files, bugs)
        output_of("cmake", "--preset", "default", "-DSADDLECHECK_TESTS=ON", cwd=TREE, env=environment, check=True)
        log = output_of("ninja", "-C", "build", "-k", "0", f"-j{os.cpu_count()}", cwd=TREE, env=environment)
        if "FAILED:" not in log:
            halves = [[number for number in bugs if number % 2 == side][: count // 2] for side in (0, 1)]
            return {number: bugs[number] for number in sorted(halves[0] + halves[1])}
        broken = [number for number, bug in bugs.items() if f"{bug.file}:{bug.line + 1}:" in log]
        if not broken:
            raise SystemExit(log)
        bugs = {number: bug for number, bug in bugs.items() if number not in broken}


def passes(test, seconds, **variables):
    properties = {item["name"]: item["value"] for item in test["properties"]}
    environment = os.environ | dict(pair.split("=", 1) for pair in properties.get("ENVIRONMENT", [])) | variables
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    command = ["prlimit", f"--data={8 << 30}", *test["command"]]
    child = subprocess.Popen(command, cwd=properties["WORKING_DIRECTORY"], env=environment, process_group=0, **quiet)
    try:
        return child.wait(seconds) == 0
    except subprocess.TimeoutExpired:
        os.killpg(child.pid, signal.SIGKILL)
        return False


def survey(test):
    with tempfile.NamedTemporaryFile("r") as log:
        start = time.monotonic()
        has_passed = passes(test, 900, SADDLECHECK_REACHED=log.name)
        reached = {int(number) for number in log.read().split()} if has_passed else set()
        return test | {"seconds": time.monotonic() - start, "reached": reached}


def outcome(number, tests, budget):
    reaching = [test for test in tests if number in test["reached"]]
    start = time.monotonic()
    for test in reaching:
        if time.monotonic() - start > budget:
            return "SURVIVED the tests that fit in its time"
        if not passes(test, 10 + 5 * test["seconds"], SADDLECHECK_MUTANT=str(number)):
            return f"caught by {test['name']}"
    return f"SURVIVED all {len(reaching)} tests that reach it"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--bugs", type=int, default=100, help="half of them are in the kernel")
    parser.add_argument("--seconds", type=float, default=900, help="of tests for each bug")
    parser.add_argument("--only", type=int, nargs="+", help="the numbers of the bugs to try")
    parser.add_argument("--tests", default=".", help="a regular expression for the tests to run")
    options = parser.parse_args()
    bugs = build(options.seed, options.bugs)
    numbers = options.only or list(bugs)
    listing = output_of("ctest", "--show-only=json-v1", "-R", options.tests, cwd=TREE / "build")
    caught = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        tests = sorted(pool.map(survey, json.loads(listing)["tests"]), key=lambda test: test["seconds"])
        for number, result in zip(numbers, pool.map(lambda number: outcome(number, tests, options.seconds), numbers)):
            bug = bugs[number]
            print(f"{number:3} {bug.file}:{bug.line + 1}: {bug.wrong or 'left out'}\n    {result}", flush=True)
            caught += result.startswith("caught")
    print(f"{caught} of {len(numbers)} caught")


if __name__ == "__main__":
    main()
