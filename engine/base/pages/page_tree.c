#include "engine/base/pages/page_tree.h"

#include "engine/base/compiler.h"

#include <string.h>

/* A word of marks covers the pages of one lowest branch: a twig. */
enum {
    FAN_BITS = 5,
    FAN = 1 << FAN_BITS,
    TWIG_BYTES = FAN * PAGE_BYTES,
};
_Static_assert(FAN == PAGES_PER_WORD, "a twig is a word of marks");

typedef struct branch {
    int children[FAN];
} branch;

page_store urto_page_store(urto_allocator allocator) {
    return (page_store){allocator, {.block_bytes = PAGE_BYTES}, {.block_bytes = sizeof(branch)}};
}

void urto_page_store_release(page_store *store) {
    urto_blocks_release(&store->allocator, &store->pages);
    urto_blocks_release(&store->allocator, &store->branches);
}

static int *children_of(const page_store *store, int block) {
    return ((branch *)block_at(&store->branches, block))->children;
}

static int slot_towards(size_t twig, int height) {
    return (int)((twig >> FAN_BITS * (height - 2)) % FAN);
}

void urto_pages_share(page_store *store, page_tree version) {
    if (version.root != NO_BLOCK)
        share_block(&store->branches, version.root);
}

static void drop_branch(page_store *store, int block, int height) {
    if (!drop_block(&store->branches, block))
        return;
    const int *children = children_of(store, block);
    /* Backwards, so that they are taken again in the same order. */
    for (int slot = FAN - 1; slot >= 0; slot--) {
        if (height == 1)
            drop_block(&store->pages, children[slot]);
        else
            drop_branch(store, children[slot], height - 1);
    }
}

void urto_pages_drop(page_store *store, page_tree *version) {
    drop_branch(store, version->root, version->height);
    *version = (page_tree){0};
}

/* Makes the branch at `link` one that may be written, and returns its children. */
static int *own_branch(page_store *store, int *link, int height) {
    int shared = *link;
    if (is_sole_holder(&store->branches, shared))
        return children_of(store, shared);
    *link = take_block(&store->branches);
    int *children = children_of(store, *link);
    if (shared == NO_BLOCK)
        return memset(children, 0, sizeof(branch));
    memcpy(children, children_of(store, shared), sizeof(branch));
    block_pool *below = height == 1 ? &store->pages : &store->branches;
    for (int slot = 0; slot < FAN; slot++)
        share_block(below, children[slot]);
    drop_block(&store->branches, shared);
    return children;
}

/* The pages of a twig, with room to replace them all. NULL for lack of memory. */
static int *own_twig(page_store *store, page_tree *version, size_t twig) {
    int height = version->height > 0 ? version->height : 1;
    while (twig >> FAN_BITS * (height - 1))
        height++;
    if (!urto_blocks_reserve(&store->allocator, &store->branches, 2 * height) ||
        !urto_blocks_reserve(&store->allocator, &store->pages, FAN))
        return NULL;
    for (; version->height < height; version->height++) {
        int old_root = version->root;
        version->root = NO_BLOCK;
        own_branch(store, &version->root, version->height + 1)[0] = old_root;
    }
    int *link = &version->root;
    for (; height > 1; height--)
        link = &own_branch(store, link, height)[slot_towards(twig, height)];
    return own_branch(store, link, 1);
}

static const int *find_twig(const page_store *store, page_tree version, size_t twig) {
    int block = version.root;
    for (int height = version.height; height > 1; height--)
        block = children_of(store, block)[slot_towards(twig, height)];
    return children_of(store, block);
}

/* Moves on to the next twig with marked pages among the first `bytes`, and takes those marks. */
static uint32_t take_marks(const page_marks *marks, size_t bytes, size_t *twig) {
    size_t page_count = (bytes + PAGE_BYTES - 1) / PAGE_BYTES, word = *twig;
    while (word * FAN < page_count && marks->words[word] == 0)
        word++;
    if (word * FAN >= page_count)
        return 0;
    size_t left = page_count - word * FAN;
    uint32_t taken = marks->words[word] & (left < FAN ? (1U << left) - 1 : UINT32_MAX);
    marks->words[word] = 0;
    *twig = word;
    return taken;
}

/* Given a bound that it can see, GCC copies with an instruction that is slow to start. */
static void copy_page(const page_store *store, void *to, const void *from, size_t bytes_left) {
    size_t whole = store->pages.block_bytes;
    memcpy(to, from, bytes_left < whole ? bytes_left : whole);
}

bool urto_pages_write(page_store *store, page_tree *version, const void *memory, size_t bytes,
                      const page_marks *marks) {
    if (bytes < version->bytes)
        urto_pages_drop(store, version);
    urto_mark_bytes(marks, version->bytes, bytes - version->bytes);
    version->bytes = bytes;

    size_t twig = 0;
    for (uint32_t marked; (marked = take_marks(marks, bytes, &twig)) != 0;) {
        int *pages = own_twig(store, version, twig);
        if (!pages) {
            urto_pages_drop(store, version);
            return false;
        }
        for (; marked; marked &= marked - 1) {
            int slot = lowest_bit(marked);
            size_t start = twig * TWIG_BYTES + (size_t)slot * PAGE_BYTES;
            drop_block(&store->pages, pages[slot]);
            pages[slot] = take_block(&store->pages);
            copy_page(store, block_at(&store->pages, pages[slot]), (const char *)memory + start,
                      bytes - start);
        }
    }
    return true;
}

void urto_pages_read(const page_store *store, page_tree version, void *memory,
                     const page_marks *marks) {
    size_t twig = 0;
    for (uint32_t marked; (marked = take_marks(marks, version.bytes, &twig)) != 0;) {
        const int *pages = find_twig(store, version, twig);
        for (; marked; marked &= marked - 1) {
            int slot = lowest_bit(marked);
            size_t start = twig * TWIG_BYTES + (size_t)slot * PAGE_BYTES;
            copy_page(store, (char *)memory + start, block_at(&store->pages, pages[slot]),
                      version.bytes - start);
        }
    }
}

/* `other` is no higher than `own`; a lower one lines up with its first child. `place` counts the
 * branches of this height that come before. */
static size_t compare_branches(const page_store *store, page_tree own, page_tree other,
                               size_t place, const page_marks *marks) {
    const branch raised = {{other.root}};
    bool is_level = other.root != NO_BLOCK && other.height == own.height;
    const int *ours = children_of(store, own.root),
              *theirs = is_level ? children_of(store, other.root) : raised.children;
    uint32_t differing = 0;
    for (int slot = 0; slot < FAN; slot++)
        differing |= (uint32_t)(ours[slot] != theirs[slot] && ours[slot] != NO_BLOCK) << slot;
    size_t bytes = sizeof(branch);
    if (own.height == 1) {
        if (is_marking(marks))
            marks->words[place] |= differing;
        return bytes + (size_t)bit_count(differing) * PAGE_BYTES;
    }
    for (; differing; differing &= differing - 1) {
        int slot = lowest_bit(differing);
        bytes += compare_branches(store, (page_tree){ours[slot], own.height - 1, 0},
                                  (page_tree){theirs[slot], other.height - is_level, 0},
                                  place * FAN + (size_t)slot, marks);
    }
    return bytes;
}

size_t urto_pages_compare(const page_store *store, page_tree version, page_tree other,
                          const page_marks *marks) {
    if (version.root == NO_BLOCK)
        return 0;
    for (; other.height > version.height; other.height--)
        other.root = children_of(store, other.root)[0];
    return version.root == other.root ? 0 : compare_branches(store, version, other, 0, marks);
}
