#include "saddlecheck/sdp/shortening.hpp"

#include "saddlecheck/number/rational.hpp"

namespace saddlecheck::sdp {
namespace {

using Rows = std::vector<ReducedProblem::NullVector>;

// In bits, with some more for each number that is not 0.
int length_of(const ExactSolution& solution) {
  constexpr int bits_for_a_term = 16;
  int length = 0;
  const auto add = [&](const Real& x) {
    if (x.is_exact_zero()) return;
    const Rational fraction = to_rational(x);
    length += bits_for_a_term + bit_length(numerator(fraction)) + bit_length(denominator(fraction));
  };
  for (const Matrix<Real>& block : solution.blocks) std::ranges::for_each(block.entries(), add);
  std::ranges::for_each(solution.free, add);
  return length;
}

// What is left of a block, or one row of it.
struct Part {
  static constexpr int whole = -1;

  int first_variable;
  int row;
};

// In the reverse of the order in which they are tried.
std::vector<Part> parts_of(const ReducedProblem& face, bool whole_blocks, bool small_first) {
  std::vector<ReducedProblem::Block> blocks(face.blocks().begin() + 1, face.blocks().end());
  std::ranges::stable_sort(blocks, {}, &ReducedProblem::Block::size);
  if (small_first) std::ranges::reverse(blocks);
  std::vector<Part> parts;
  for (const ReducedProblem::Block& block : blocks) {
    if (whole_blocks) {
      parts.push_back({block.first_variable, Part::whole});
    } else if (block.size() > 1) {
      for (const int row : block.rows) parts.push_back({block.first_variable, row});
    }
  }
  return parts;
}

class Shortener {
 public:
  Shortener(ExactSolution start, WorkMeter& meter)
      : best_(std::move(start)), best_length_(length_of(best_)), meter_(meter) {}

  ExactSolution run(const ReducedProblem& face) {
    const int first_length = best_length_;
    for (const bool small_first : {true, false}) {
      face_ = face;
      length_ = first_length;
      for (const bool whole_blocks : {true, false}) drop_in_batches(parts_of(*face_, whole_blocks, small_first));
    }
    return std::move(best_);
  }

 private:
  // From the last. A batch doubles after a success, and is halved after a failure.
  void drop_in_batches(std::vector<Part> parts) {
    for (std::size_t batch = 1; !parts.empty() && !meter_.is_spent();) {
      batch = std::min(batch, parts.size());
      Rows rows;
      for (std::size_t k = parts.size() - batch; k < parts.size(); ++k)
        std::ranges::move(rows_of(parts[k]), std::back_inserter(rows));
      if (try_without(rows)) {
        std::erase_if(parts, [&](const Part& part) { return rows_of(part).empty(); });
        batch *= 2;
      } else if (batch > 1) {
        batch /= 2;
      } else {
        parts.pop_back();
      }
    }
  }

  Rows rows_of(const Part& part) const {
    const auto& blocks = face_->blocks();
    const auto block = std::ranges::find(blocks, part.first_variable, &ReducedProblem::Block::first_variable);
    Rows rows;
    for (int i = 0; block != blocks.end() && i < block->size(); ++i) {
      if (part.row == Part::whole || part.row == block->rows[i])
        rows.push_back({static_cast<int>(block - blocks.begin()), i, {}});
    }
    return rows;
  }

  // A somewhat longer solution is a step on the way too.
  bool try_without(const Rows& rows) {
    ReducedProblem smaller = *face_;
    smaller.restrict_to(rows);
    FaceSearch search = search_faces_once(std::move(smaller), meter_);
    if (!search.found) return false;
    const int length = length_of(search.found->solution);
    if (length > length_ + length_ / 2) return false;
    face_ = std::move(search.found->face);
    if (length < best_length_) best_ = std::move(search.found->solution);
    best_length_ = std::min(best_length_, length);
    length_ = std::min(length_, length);
    return true;
  }

  ExactSolution best_;
  int best_length_;
  std::optional<ReducedProblem> face_;
  int length_ = 0;  // the least on the way to that face
  WorkMeter& meter_;
};

}  // namespace

ExactSolution shortened(FaceSolution start, WorkMeter& meter) {
  return Shortener(std::move(start.solution), meter).run(start.face);
}

}  // namespace saddlecheck::sdp
