/* Covering a block of cells with few rectangles. */
#ifndef URTO_COLLIDERS_TILES_MERGE_H
#define URTO_COLLIDERS_TILES_MERGE_H

#include <stdint.h>

enum {
    BLOCK_SIDE = 16
};

/* Cells merge when their labels are the same, along the axes that the label allows. 0 is empty. */
enum {
    MERGES_ALONG_X = 1,
    MERGES_ALONG_Y = 2,
    LABEL_SHIFT = 2,
};

typedef struct cell_rectangle {
    uint8_t column, row, columns, rows;
} cell_rectangle;

/* Returns how many rectangles it wrote, and leaves every label 0. */
int urto_merge_cells(uint32_t labels[BLOCK_SIDE][BLOCK_SIDE],
                     cell_rectangle rectangles[BLOCK_SIDE * BLOCK_SIDE]);

#endif
