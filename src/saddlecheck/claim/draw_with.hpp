// A draw whose generator is given apart from its class, so that the class needs only to read, write and test objects.
#pragma once

#include "saddlecheck/claim/case.hpp"

namespace saddlecheck {

template <class Class, class Make>
struct WithGenerator : Class {
  Make make;

  template <class S>
  typename Class::Object generate(Choices<S>& choices) const {
    return make(choices);
  }
};

// `make` is called only if the case is being generated.
template <class S, class Class, class Make>
typename Class::Object draw_with(Case<S>& c, std::string_view name, bool repeats, const Class& of, Make make) {
  const WithGenerator<Class, Make> whole{of, make};
  return repeats ? c.draw_next(name, whole) : c.draw(name, whole);
}

}  // namespace saddlecheck
