/* Finding overlaps in trees. */
#ifndef URTO_COLLIDERS_BROAD_SEARCH_H
#define URTO_COLLIDERS_BROAD_SEARCH_H

#include "colliders/broad/tree.h"

typedef void item_fn(void *context, int item);
typedef void overlap_fn(void *context, int a, int b);

/* Finds the overlaps that have just begun: two boxes overlap now, and did not before. That needs
 * no table of known pairs to look in. */
typedef struct overlap_search {
    const tree *moving;      /* whose leaves say which slots have moved */
    const box_slots *before; /* by node of `moving`; valid where anything in it has moved */
    const tree *resting;
    overlap_fn *found; /* gets each once, but not those between two resting items */
    void *context;
} overlap_search;

typedef struct search_kernels {
    /* Visits every item whose box overlaps `box`. */
    void (*query)(const tree *boxes, bounds box, item_fn *visit, void *context);
    /* Searches on behalf of the leaves among nodes [begin, end) of the moving tree. */
    void (*find_new_overlaps)(const overlap_search *search, int begin, int end);
} search_kernels;

DECLARE_KERNELS(search_kernels, urto_search_kernels)

#endif
