#include "saddlecheck/engine/prove/linear_members.hpp"

#include <numeric>

#include "saddlecheck/claim/oracle/member.hpp"
#include "saddlecheck/number/elimination.hpp"
#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/number/spectrum.hpp"

namespace saddlecheck::sdp {
namespace {

using Square = Matrix<double>;

// A vector this much shorter than the others is rounding error.
constexpr double negligible_length = 1e-7;
constexpr int largest_dimension = 24;

struct Image {
  Vector<double> x;
  Vector<double> image;
};

std::vector<Image> images_in(const KnownImages& side, const Model& model) {
  std::vector<Image> images;
  for (const KnownImages::Row& row : side.rows()) images.push_back({model(row.x), model(row.image)});
  return images;
}

// The same span from orthonormal vectors, by Gram-Schmidt on the longest that is left.
std::vector<Image> orthonormal(std::vector<Image> images, double least_length) {
  std::vector<Image> basis;
  while (!images.empty()) {
    const Image longest = std::ranges::max(images, {}, [](const Image& one) { return sqnorm(one.x); });
    const double length = norm(longest.x);
    if (!(length > least_length) || std::ssize(basis) == longest.x.size()) break;
    const Image& unit = basis.emplace_back(Image{longest.x / length, longest.image / length});
    for (auto& [x, image] : images) {
      const double share = dot(x, unit.x);
      x.add(-share, unit.x);
      image.add(-share, unit.image);
    }
  }
  return basis;
}

double longest_in(const std::vector<Image>& images) {
  double longest = 0;
  for (const Image& one : images) longest = std::max(longest, norm(one.x));
  return longest;
}

// The projection P on the span of the vectors, and (M - middle) P / width.
struct KnownPart {
  KnownPart(const std::vector<Image>& images, int d, double middle, double width) : projection(d, d), map(d, d) {
    for (const auto& [x, image] : orthonormal(images, negligible_length * longest_in(images))) {
      projection = projection + outer(x, x);
      map = map + outer((image - middle * x) / width, x);
    }
  }

  Square projection;
  Square map;
};

// A matrix of norm below 1 that nearly has the given columns, and whose transpose nearly has the given rows (Parrott,
// 1978). It is symmetric if they are the same, and skew if they are opposite.
Square contraction(const KnownPart& columns, const KnownPart& rows) {
  const Square identity = Square::identity(columns.map.rows());
  const auto norm_of = [](const Square& m) { return std::sqrt(max(symmetric_eigenvalues(m.transposed() * m))); };
  const Square corner = rows.projection * columns.map;
  const Square beside = rows.map.transposed() * (identity - columns.projection);
  const double bound = std::max({1.0, norm_of(columns.map), norm_of(rows.map)}) + 1e-10;
  const Square room = square(bound) * identity - corner.transposed() * corner;
  const Square link = solve(room, corner.transposed() * beside).value_or(0.0 * identity);
  const Square whole = columns.map + beside - (columns.map - corner) * link;
  return (1 - 1e-13) / std::max(1.0, norm_of(whole)) * whole;
}

Matrix<Real> matrix_of(const FormalOracle& oracle, const Model& model) {
  const FormalClass& of = oracle.of;
  const int d = model.leaves.columns();
  const bool is_symmetric = of.id() == ClassId::quadratic || of.id() == ClassId::symmetric_map;
  const Real high = exact_below(of.parameters().back().constant(), inward_bits);
  Real low = is_symmetric ? exact_above(of.parameter(0).constant(), inward_bits) : -high;
  if (of.id() == ClassId::quadratic && std::ranges::any_of(oracle.rows, &FormalOracle::Row::is_least))
    low = max(low, 0);
  const Real middle = (low + high) / 2;
  const Real width = high - middle;
  Matrix<Real> centre = middle * Matrix<Real>::identity(d);
  if (oracle.sides.empty() || !(width > 0)) return centre;

  const KnownPart columns(images_in(oracle.sides.front(), model), d, middle.to_double(), width.to_double());
  const int sign = of.id() == ClassId::skew_map ? -1 : 1;
  const KnownPart rows(images_in(oracle.sides.back(), model), d, middle.to_double(), sign * width.to_double());
  Square unit = contraction(columns, rows);
  if (oracle.sides.size() == 1) unit = 0.5 * (unit + 1.0 * sign * unit.transposed());
  return std::isfinite(sqnorm(unit.entries())) ? centre + width * convert<Real>(unit) : centre;
}

// Leaves are in one group if some fact or goal has their inner product.
std::vector<int> groups_of_leaves(const FormalProgram& program) {
  std::vector<int> group_of(program.size());
  std::iota(group_of.begin(), group_of.end(), 0);
  const auto join = [&](const FormalNumber& number) {
    for (const auto& [factor, a, b] : number.products) {
      for (const FormalPoint* point : {&a, &b}) {
        for (const Combination::Term& term : point->terms()) {
          const int from = group_of[term.index];
          const int to = a.is_zero() ? from : group_of[a.terms().front().index];
          if (from != to) std::ranges::replace(group_of, from, to);
        }
      }
    }
  };
  for (const Fact& fact : program.facts) join(fact.slack);
  for (const Goal& goal : program.goals) join(goal.right - goal.left);
  return group_of;
}

}  // namespace

FormalProgram without_room_in_linear_laws(FormalProgram program) {
  for (const FormalDraw& draw : program.draws) {
    const auto* oracle = std::get_if<std::shared_ptr<const FormalOracle>>(&draw.object);
    if (oracle == nullptr || (*oracle)->sides.empty()) continue;
    const auto is_its_inequality = [&](const Fact& fact) {
      return !fact.is_equality && fact.source && fact.source->oracle == (*oracle)->name;
    };
    // Those about one image are the diagonals of matrix laws, which imply the others.
    for (Fact& fact : program.facts) fact.is_equality |= is_its_inequality(fact) && fact.source->rows.size() == 1;
    std::erase_if(program.facts, is_its_inequality);
  }
  return program;
}

std::vector<Model> overlaid(const FormalProgram& program, std::vector<Model> models) {
  const auto is_linear = [](const FormalDraw& draw) {
    const auto* oracle = std::get_if<std::shared_ptr<const FormalOracle>>(&draw.object);
    return oracle != nullptr && !(*oracle)->sides.empty();
  };
  if (std::ranges::none_of(program.draws, is_linear)) return models;
  const std::vector<int> group_of = groups_of_leaves(program);
  for (Model& model : models) {
    std::map<int, std::vector<Image>> axes;
    for (int leaf = unit_leaf + 1; leaf < program.size(); ++leaf)
      axes[group_of[leaf]].push_back({model.leaves.row(leaf) / program.lengths[leaf], {}});
    std::size_t dimension = 1;
    for (auto& [group, vectors] : axes) {
      vectors = orthonormal(vectors, square(negligible_length) * longest_in(vectors));
      dimension = std::max(dimension, vectors.size());
    }
    model.leaves = Square::from(program.size(), static_cast<int>(dimension), [&](int leaf, int k) {
      const std::vector<Image>& own = axes[group_of[leaf]];
      return k < std::ssize(own) ? dot(model.leaves.row(leaf), own[k].x) : 0;
    });
  }
  return models;
}

std::optional<Datum> linear_member(const FormalOracle& oracle, const Model& model) {
  if (model.leaves.columns() > largest_dimension) return std::nullopt;
  const KeepExact exact;
  const Matrix<Real> matrix = matrix_of(oracle, model);
  if (oracle.of.kind() == OracleKind::linear_map) return Datum(matrix);
  const int d = matrix.rows();
  const bool is_game = oracle.of.kind() == OracleKind::game;
  PiecewiseAffine<Real> f(is_game ? 2 * d : d);
  for (int i = 0; i < d; ++i) {
    for (int j = 0; j < d; ++j) {
      f.matrix(i, is_game ? d + j : j) = matrix(i, j);
      if (is_game) f.matrix(d + j, i) = matrix(i, j);
    }
  }
  if (oracle.of.kind() == OracleKind::function && !oracle.rows.empty()) {
    // A formula's minimiser is its centre, if that is one.
    const auto least = std::ranges::find_if(oracle.rows, &FormalOracle::Row::is_least);
    const FormalObservation& at = (least != oracle.rows.end() ? *least : oracle.rows.front()).actual;
    f.centre = convert<Real>(model(at.x));
    f.tilt = convert<Real>(model(at.g));
    f.level = Real::from_double(model(at.f));
  }
  return PiecewiseAffineText<Real>::write(f);
}

Datum align_with_blocks(const FormalOracle& blocks, Model& model) {
  const int d = model.leaves.columns();
  const int count = static_cast<int>(blocks.sides.size());
  const double least_length = negligible_length * longest_in(images_in(blocks.sides.front(), model));
  std::vector<Vector<double>> axes;
  Datum::List projections;
  for (int part = 0; part < count; ++part) {
    // The last part also takes the directions that nothing has been split along.
    const bool is_last = part + 1 == count;
    std::vector<Image> vectors;
    for (int k = 0; is_last && k < d; ++k) vectors.push_back({Vector<double>::unit(d, k), {}});
    for (const Image& one : images_in(blocks.sides[part], model)) {
      if (!is_last) vectors.push_back({one.image, {}});
    }
    for (Image& one : vectors) {
      for (const Vector<double>& axis : axes) one.x.add(-dot(one.x, axis), axis);
    }
    Matrix<Real> projection(d, d);
    for (const Image& unit : orthonormal(std::move(vectors), is_last ? negligible_length : least_length)) {
      const int k = static_cast<int>(axes.size());
      if (k == d) break;
      projection(k, k) = 1;
      axes.push_back(unit.x);
    }
    projections.emplace_back(projection);
  }
  axes.resize(d, Vector<double>(d));
  model.leaves = model.leaves * Square::from(d, d, [&](int i, int k) { return axes[k][i]; });
  return projections;
}

}  // namespace saddlecheck::sdp
