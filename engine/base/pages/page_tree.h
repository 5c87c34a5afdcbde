/* Versions of an array that share the pages they have in common ("Making Data Structures
 * Persistent", Driscoll et al. 1989).
 *
 * - A version is a tree whose leaves are the array's pages, in order.
 * - Nothing with two holders is ever written. So two trees with one branch agree in all below it,
 *   and comparing or changing them costs as much as they differ. */
#ifndef URTO_BASE_PAGES_PAGE_TREE_H
#define URTO_BASE_PAGES_PAGE_TREE_H

#include "engine/base/pages/block_pool.h"
#include "engine/base/tracked_array.h"

typedef struct page_store {
    urto_allocator allocator;
    block_pool pages, branches;
} page_store;

/* All zeros when it is empty. */
typedef struct page_tree {
    int root, height; /* the children of a branch of height 1 are pages */
    size_t bytes;
} page_tree;

page_store urto_page_store(urto_allocator allocator);
/* Every tree in it is then void. */
void urto_page_store_release(page_store *store);

void urto_pages_share(page_store *store, page_tree version);
void urto_pages_drop(page_store *store, page_tree *version);

/* In these, `marks` has room for every page of the version, or for none when only comparing. Those
 * that copy clear it. */

/* Makes the version hold `memory`, which differs from it only in marked pages and in length.
 * Failure leaves it empty. */
bool urto_pages_write(page_store *store, page_tree *version, const void *memory, size_t bytes,
                      const page_marks *marks);
/* Copies the marked pages out. */
void urto_pages_read(const page_store *store, page_tree version, void *memory,
                     const page_marks *marks);
/* Marks the pages of `version` that `other` does not share, and returns the bytes that they and
 * their branches take. */
size_t urto_pages_compare(const page_store *store, page_tree version, page_tree other,
                          const page_marks *marks);

#endif
