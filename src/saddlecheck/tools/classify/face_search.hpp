// The branch and bound behind candidates.hpp, on one face.
#pragma once

#include "saddlecheck/tools/classify/candidates.hpp"

namespace saddlecheck {

// Adds the candidates strictly inside the face, and the regions that it cannot settle with this much work.
void search_face(const Face& face, std::int64_t most_work, Candidates& found);

// Joins the region to one of its kind that it touches.
void add_region(Candidates& found, SearchArea region);

}  // namespace saddlecheck
