// A number of 77 decimal digits, from MPFR.
// This header is slow to compile: include it in source files only.
#pragma once

#include <Eigen/Core>
#include <boost/multiprecision/mpfr.hpp>

namespace saddlecheck::sdp {
using Wide =
    boost::multiprecision::number<boost::multiprecision::mpfr_float_backend<77, boost::multiprecision::allocate_stack>,
                                  boost::multiprecision::et_off>;
}

template <>
struct Eigen::NumTraits<saddlecheck::sdp::Wide> : Eigen::GenericNumTraits<saddlecheck::sdp::Wide> {
  enum { IsSigned = 1, IsInteger = 0, RequireInitialization = 1, ReadCost = 8, AddCost = HugeCost, MulCost = HugeCost };
  static auto dummy_precision() { return 1000 * std::numeric_limits<saddlecheck::sdp::Wide>::epsilon(); }
};
