#include "colliders/tiles/merge.h"

#include <stdbool.h>

/* Empties the run if all of it has the label. */
static bool take_run(uint32_t *run, int length, uint32_t label) {
    for (int i = 0; i < length; i++)
        if (run[i] != label)
            return false;
    for (int i = 0; i < length; i++)
        run[i] = 0;
    return true;
}

/* Rows first, so that floors have the fewest seams. */
int urto_merge_cells(uint32_t labels[BLOCK_SIDE][BLOCK_SIDE],
                     cell_rectangle rectangles[BLOCK_SIDE * BLOCK_SIDE]) {
    int count = 0;
    for (int row = 0; row < BLOCK_SIDE; row++) {
        for (int column = 0; column < BLOCK_SIDE; column++) {
            uint32_t label = labels[row][column];
            if (label == 0)
                continue;
            labels[row][column] = 0;
            int columns = 1, rows = 1;
            while ((label & MERGES_ALONG_X) && column + columns < BLOCK_SIDE &&
                   take_run(&labels[row][column + columns], 1, label))
                columns++;
            while ((label & MERGES_ALONG_Y) && row + rows < BLOCK_SIDE &&
                   take_run(&labels[row + rows][column], columns, label))
                rows++;
            rectangles[count++] =
                (cell_rectangle){(uint8_t)column, (uint8_t)row, (uint8_t)columns, (uint8_t)rows};
        }
    }
    return count;
}
