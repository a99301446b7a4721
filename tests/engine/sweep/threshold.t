These claims have no draws, so each verdict is exact.

  $ threshold() {
  >   printf 'a = 1\n%b\n' "$1" > c.claim
  >   saddlecheck threshold c.claim --stages sample --cases 1 "${@:2}"
  > }
  $ tried() { python3 -c 'import json, sys; print(*(p["at"] for p in json.load(sys.stdin)["points"]))'; }

The ends of a bracket are multiples of half a power of ten, the greatest such power within the tolerance.

  $ threshold 'check a <= 2/3' --over a=0..1 --points 2 --tolerance 0.1 --json | tried
  0 0.5 0.65 0.7 0.75 1
  $ threshold 'check a <= 2/3' --over a=0..1 --points 2 --tolerance 0.09 | grep changes
  The verdict changes between a = 0.665 (held) and 0.67 (refuted).
  $ threshold 'check a >= 2000/3' --over a=0..1000.5 --points 2 --tolerance 100 | grep changes
  The verdict changes between a = 650 (refuted) and 700 (held).

Each change that the scan meets is bisected. One that reverses between two scanned values is missed.

  $ threshold 'check abs(a - 1/2) >= 1/7' --over a=0..1 --points 3 --tolerance 0.01 | grep changes
  The verdict changes between a = 0.355 (held) and 0.36 (refuted).
  The verdict changes between a = 0.64 (refuted) and 0.645 (held).
  $ threshold 'check abs(a - 1/2) >= 1/7' --over a=0..1 --points 2 --json | tried
  0 1

A value that the claim does not allow is undecided, and so differs from its neighbours.

  $ threshold 'check sqrt(a - 1/3) >= 0' --over a=0..1 --points 2 --tolerance 0.1
  For 0 <= a <= 0.3 it is undecided at all 3 values tried: the claim is undefined on a valid instance: line 2: the square root of a negative number.
  The verdict changes between a = 0.3 (undecided) and 0.35 (held).
  For 0.35 <= a <= 1 it is held at all 4 values tried.
  Where it only held, it may yet be false, and the true threshold then lies elsewhere.
  [3]
  $ threshold 'check sqrt(a - 9) >= 0' --over a=0..1 --points 2
  For 0 <= a <= 1 it is undecided at both values tried: the claim is undefined on a valid instance: line 2: the square root of a negative number.
  No change was found. One may lie between the values tried.
  [3]

Bisection stops after 400 steps.

  $ threshold 'check a <= 1/3' --over a=0..1 --points 2 --tolerance 1e-200 --json | tried | wc -w
  402
