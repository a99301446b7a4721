// A draw that a stored example or certificate may leave out. It then has the value `if_absent`.
#pragma once

#include "saddlecheck/claim/case.hpp"

namespace saddlecheck {

template <class S, class Class>
typename Class::Object draw_or(Case<S>& c, std::string_view name, const Class& of, typename Class::Object if_absent) {
  const bool is_absent = !c.is_generating() && c.draws().instance->find(name) == nullptr;
  return is_absent ? std::move(if_absent) : c.draw(name, of);
}

}  // namespace saddlecheck
