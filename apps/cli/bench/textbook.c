/* The baseline: a table-driven recursion on 8x8 from row 2, column 0, in the order of nextxy2.
   Prints its placements. */
#include <stdio.h>

enum { SIDE = 8, MOVES = 8 };

static const int DOWN[MOVES] = {2, 2, 1, 1, -2, -2, -1, -1};
static const int RIGHT[MOVES] = {-1, 1, -2, 2, -1, 1, -2, 2};
static int step_on[SIDE][SIDE];
static long long placements;

static int visit(int row, int col, int step) {
  step_on[row][col] = step;
  placements++;
  if (step == SIDE * SIDE) return 1;
  for (int move = 0; move < MOVES; move++) {
    int next_row = row + DOWN[move], next_col = col + RIGHT[move];
    int is_inside = next_row >= 0 && next_row < SIDE && next_col >= 0 && next_col < SIDE;
    if (is_inside && !step_on[next_row][next_col] && visit(next_row, next_col, step + 1)) return 1;
  }
  step_on[row][col] = 0;
  return 0;
}

int main(void) {
  int found = visit(2, 0, 1);
  printf("%lld\n", placements);
  return !found;
}
