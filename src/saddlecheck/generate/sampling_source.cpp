#include "saddlecheck/generate/sampling_source.hpp"

#include "saddlecheck/generate/data_sampler.hpp"
#include "saddlecheck/generate/oracle_sampler.hpp"

namespace saddlecheck {
namespace {

class AllSamplers final : public Samplers {
 public:
  std::unique_ptr<OracleSampler<double>> of_oracles(Case<double>& c, const OracleHints& hints) const override {
    return oracle_sampler(c, hints);
  }
  std::unique_ptr<OracleSampler<Real>> of_oracles(Case<Real>& c, const OracleHints& hints) const override {
    return oracle_sampler(c, hints);
  }
  std::unique_ptr<const DrawSampler<double>> of_draws(const Case<double>& /*c*/,
                                                      const Program& program) const override {
    return data_sampler<double>(program);
  }
  std::unique_ptr<const DrawSampler<Real>> of_draws(const Case<Real>& /*c*/, const Program& program) const override {
    return data_sampler<Real>(program);
  }
};

}  // namespace

const Samplers& SamplingSource::samplers() const {
  static const AllSamplers all;
  return all;
}

}  // namespace saddlecheck
