#include "adagrad.hpp"

#include <saddlecheck/testing/gtest.hpp>

SADDLECHECK_LEARNER_TESTS(AdaGrad, example::AdaGrad)
