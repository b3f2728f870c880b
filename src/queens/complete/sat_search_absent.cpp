// Takes the place of sat_search.cpp in a build without CaDiCaL.
#include "puzzles/queens/complete.hpp"
#include "queens/complete/sat_search.hpp"

namespace puzzles::queens::completion {

std::unique_ptr<Search> make_sat_search(const Cover&) { return nullptr; }

}  // namespace puzzles::queens::completion

bool puzzles::queens::has_sat_solver() { return false; }
