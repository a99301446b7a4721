What a verdict says about itself.

  $ check() {
  >   printf '%b\n' "$1" > c.claim
  >   rm -rf saddlecheck-out
  >   saddlecheck check c.claim "${@:2}" | sed '/^$/,$d; /^  \(saved\|left\|right\)/d'
  > }

A hunt that judged no case says why.

  $ check 'forall a in [0, 1]\nassume a >= 2\ncheck a <= 1' --stages sample --cases 20
  undecided c.claim  no case met the assumptions: line 2: assume a >= 2 does not hold
  $ check 'forall a in [0, 1]\nif a > 2\ncheck a <= 1\nend' --stages sample --cases 20
  undecided c.claim  no case reached a check
  $ check 'forall a in [2, 3]\nif sqrt(a + 1/7)^2 <= a + 1/7\ncheck a <= 9\nend' --stages sample --cases 1 --precision 320
  undecided c.claim  no case could be decided with the precision and work allowed
  $ check 'forall a in [0, 1]\ncheck sin(a) <= a + 1' --stages sdp
  held      c.claim  1 case
    proof  none: line 2: no proof can use sin of a number that varies
    proved for a = 0, 1/4, 1/2, 3/4, 1
  $ check 'forall a in [0, 1]\nassume a >= 2\ncheck a <= 1' --stages sdp
  undecided c.claim  there is no proof: it follows from its assumptions, but no instance was found that meets them

A case on which the claim has no value is shown.

  $ check 'forall n in 3..3\ncheck 1 / (n - 3) <= 1' --stages sample --cases 5
  undecided c.claim  the claim is undefined on a valid instance: line 2: division by zero
    with   n = 3

Where an invariant fails, the other checks are tried without it. There is no such note if it is the only check that is
made, or if what fails is not an invariant.

  $ loop='forall N in 1..5\ns = 0\nfor t in 1..N\ns = s + 1\ninvariant small: s <= 2\nend\n'
  $ check "${loop}check total: s <= 5" --stages sample
  refuted   c.claim  found by sample
    fails  line 5: invariant small: s <= 2  (in pass 3)
    with   N = 3
    note   that is an invariant; the other checks held, on this instance and on samples
  $ check "${loop}check early: s <= 2\ncheck late: s <= 4\ncheck total: s <= 5" --stages sample
  refuted   c.claim  found by sample
    fails  line 5: invariant small: s <= 2  (in pass 3)
    with   N = 3
    note   that is an invariant, but other checks fail too: early, late
  $ check "${loop}check total: s <= 5" --stages sample --check small | grep -c note
  0
  [1]
  $ check "$loop" --stages sample | grep -c note
  0
  [1]
  $ check "${loop}check total: s <= 0" --stages sample | grep -c note
  0
  [1]

A result that held names the parts of classes that were left out, together where they are the same.

  $ few() { check "dimension 2\n$1\ncheck 0 <= 1" --stages sample --cases 20; }
  $ few 'forall f, h : convex\nforall F : monotone\nforall K : convex_set(1)\nforall g : smooth(1)'
  held      c.claim  20 cases, tightness 0; not covered: f, h, g other than quadratics with a few pieces; F other than affine maps with a few pieces; K other than boxes and polytopes
  $ few 'for t in 1..2\nforall f : lipschitz_convex(1)\nend\nrandom e ~ noise(1)'
  held      c.claim  20 cases, tightness 0; not covered: f other than separable piecewise linear functions; noise with more than 4 outcomes, or after its first 8 draws

Tables reach a whole class, but only in short runs.

  $ check 'dimension 1\nforall N in 1..2\nforall F : lipschitz(1)\nforall x, y : point\nfor t in 1..N\ncheck norm(F(x) - F(y)) <= 2 * norm(x - y) + 1\nend' --stages search | grep -o 'not covered.*'
  not covered: F other than affine maps with a few pieces, in long runs

A game whose own blocks have no room to vary can still couple its players.

  $ check 'forall g : two_sided_pl(1, 1, 1)\nforall x, y, v : point\ncheck norm(grad_x(g, x, y) - grad_x(g, x, v)) <= 0.99 * norm(y - v)' --stages sample | head -n 1
  refuted   c.claim  found by sample

The trace of a catalogue entry has its drawn objects, with one row for each round.

  $ saddlecheck check false.ftrl.denominator --stages example --out entry > /dev/null
  $ saddlecheck trace entry/*.json
  row,d,K.lower[1],K.upper[1],R.slope[1],R.quadratic,eta,T,weights,loss.slope[1],z[1]
  0,1,-5,5,0,1,5,1,1,,-5
  1,,,,,,,,,1,
