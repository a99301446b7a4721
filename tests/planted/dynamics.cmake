plant_bug(alternating_answers_the_old_x src/saddlecheck/algorithm/game_dynamics.cpp
  "y_gradient(new_x, old_y)" "y_gradient(old_x, old_y)" bilinear.alternating.no-momentum)
plant_bug(alternating_shares_momentum src/saddlecheck/algorithm/game_dynamics.cpp
  "beta_.y * f_->y_part" "beta_.x * f_->y_part" bilinear.alternating.rate)
plant_bug(extragradient_skips_projection src/saddlecheck/algorithm/game_dynamics.cpp
  "set_->project(free)" "free" eg.averaged-gap)
plant_bug(optimistic_restart_is_stale src/saddlecheck/algorithm/game_dynamics.cpp
  "v_->value(this->previous())" "v_->value(this->point())" local.eigenvalue-map)
plant_bug(extragradient_momentum_looks_back src/saddlecheck/algorithm/extrapolation.cpp
  "v_->value(w - eta * v_->value(w))" "v_->value(w + eta * v_->value(w))" shape.extragradient-momentum)
plant_bug(lead_drops_transpose src/saddlecheck/algorithm/extrapolation.cpp
  "mixed.transposed_times(f_->x_part(velocity))" "mixed * f_->x_part(velocity)" lead.bilinear)
plant_bug(consensus_drops_transpose src/saddlecheck/algorithm/hamiltonian.cpp
  "v_->jacobian(w).transposed_times(field)" "(v_->jacobian(w) * field)" consensus.unified)
plant_bug(hamiltonian_samples_once src/saddlecheck/algorithm/hamiltonian.cpp
  "transposed_times(second(w))" "transposed_times(first(w))" shgd.moments)
plant_bug(rule_favours_the_wrong_group properties/support/retraining.cpp
  "1 + sign(rise)" "1 - sign(rise)" fairness.two-groups)
plant_bug(ellipse_swaps_axes properties/support/spectral_shape.cpp
  "square(b) - square(a)" "square(a) - square(b)" shape.ellipse)
plant_bug(momentum_slope_lacks_a_power properties/support/multipliers.cpp
  "(plain.squared_modulus() * plain.modulus())" "plain.squared_modulus()" local.momentum.negative-helps)
plant_bug(growth_misses_jordan_blocks properties/support/linearisation.cpp
  "count_by_circle(repeated).on == 0" "count_by_circle(repeated).outside == 0" bilinear.simultaneous)
