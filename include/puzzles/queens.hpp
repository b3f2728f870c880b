// N-Queens: place n queens on a board of side n so that none attacks another.
//
//   using namespace puzzles::queens;
//   count(Board{8}).solutions;                   // 92
//   list(Board{8}, [](auto columns) { ... });    // 0 4 7 5 2 6 1 3, and so on
//   solve(Board{1'000'000}, {.seed = 7});        // a random solution
//   solve({.size = 8, .placed = {{3, 3}}});      // one that includes a given queen
//
// A solution is the column of each row, counted from 0.
#pragma once

#include "puzzles/error.hpp"
#include "puzzles/queens/audit.hpp"
#include "puzzles/queens/board.hpp"
#include "puzzles/queens/board_file.hpp"
#include "puzzles/queens/check.hpp"
#include "puzzles/queens/complete.hpp"
#include "puzzles/queens/count.hpp"
#include "puzzles/queens/draw.hpp"
#include "puzzles/queens/find.hpp"
#include "puzzles/queens/list.hpp"
#include "puzzles/queens/long_count.hpp"
