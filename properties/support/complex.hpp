// Complex numbers over `double` and `Real`. The standard type is defined for the built-in scalars only.
#pragma once

#include "saddlecheck/number/scalar.hpp"

namespace saddlecheck {

template <class S>
struct Complex {
  Complex(S real = 0, S imaginary = 0) : re(std::move(real)), im(std::move(imaginary)) {}

  S re;
  S im;

  Complex conjugate() const { return {re, -im}; }
  S squared_modulus() const { return square(re) + square(im); }
  S modulus() const { return sqrt(squared_modulus()); }
  Complex reciprocal() const { return {re / squared_modulus(), -im / squared_modulus()}; }

  friend Complex operator+(const Complex& a, const Complex& b) { return {a.re + b.re, a.im + b.im}; }
  friend Complex operator-(const Complex& a, const Complex& b) { return {a.re - b.re, a.im - b.im}; }
  friend Complex operator*(const Complex& a, const Complex& b) {
    return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
  }
};

}  // namespace saddlecheck
