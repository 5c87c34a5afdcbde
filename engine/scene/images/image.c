#include "engine/scene/images/image.h"

#include <string.h>

/* The work of one save or restore. */
typedef struct transfer {
    scene *s;
    baseline *base;
    scene_arrays fields;
} transfer;

static bool are_one_allocator(const urto_allocator *a, const urto_allocator *b) {
    return a->allocate == b->allocate && a->release == b->release && a->context == b->context;
}

static size_t bytes_in(const scene *s, array_field field) {
    return (size_t)array_in(s, field).count * field.item_size;
}

static page_marks marks_of(const transfer *work, int field) {
    const mark_words *words = &work->base->marks[field];
    return (page_marks){words->items, (size_t)words->count * PAGES_PER_WORD};
}

/* Gives each array marks for as many pages as `sized` has, and has the tracked ones keep them. */
static bool reserve_marks(const transfer *work, const scene *sized) {
    for (int i = 0; i < work->fields.count; i++) {
        array_field field = work->fields.items[i];
        mark_words *words = &work->base->marks[i];
        int needed = (int)(bytes_in(sized, field) / PAGE_BYTES / PAGES_PER_WORD) + 1;
        if (!RESERVE(work->s->allocator, *words, needed))
            return false;
        while (words->count < needed)
            PUSH(*words, 0);
        page_marks marks = marks_of(work, i);
        if (field.is_tracked)
            memcpy((char *)work->s + field.offset + offsetof(any_tracked_array, marks), &marks,
                   sizeof marks);
    }
    return true;
}

static bool write_arrays(const transfer *work, edition *version) {
    for (int i = 0; i < work->fields.count; i++) {
        array_field field = work->fields.items[i];
        page_marks marks = marks_of(work, i);
        if (!field.is_tracked)
            urto_pages_drop(&version->home->store, &version->arrays[i]);
        if (!urto_pages_write(&version->home->store, &version->arrays[i],
                              array_in(work->s, field).items, bytes_in(work->s, field), &marks))
            return false;
    }
    return true;
}

/* Brings the baseline up to date, and gives `saved` the same pages. An image that cannot hold the
 * scene's memory gets an archive of its own, and the baseline is lost. */
static bool save_pages(const transfer *work, edition *saved, const urto_allocator *allocator) {
    edition *last = &work->base->pages;
    bool shares = are_one_allocator(allocator, work->s->allocator);
    if (!shares || !urto_archive_join(saved, IMAGE_USER, last->home)) {
        urto_archive_leave(last, BASELINE_USER);
        if (!urto_archive_open(saved, allocator))
            return false;
        urto_archive_join(last, BASELINE_USER, saved->home);
    }
    take_lock(&saved->home->lock);
    bool fits = write_arrays(work, last);
    urto_edition_assign(saved, last);
    leave_lock(&saved->home->lock);
    if (!shares)
        urto_archive_leave(last, BASELINE_USER);
    return fits;
}

bool urto_image_save(scene_image *image, scene *s, baseline *base) {
    transfer work = {s, base, urto_scene_arrays()};
    edition saved = {0};
    take_lock(&base->lock);
    bool fits = reserve_marks(&work, s) && save_pages(&work, &saved, &image->allocator);
    if (fits)
        image->plain = *s;
    leave_lock(&base->lock);
    urto_archive_leave(fits ? &image->pages : &saved, IMAGE_USER);
    if (fits)
        image->pages = saved;
    return fits;
}

static void read_arrays(const transfer *work, const edition *wanted) {
    const page_store *store = &wanted->home->store;
    for (int i = 0; i < work->fields.count; i++) {
        array_field field = work->fields.items[i];
        page_marks marks = marks_of(work, i);
        page_tree version = wanted->arrays[i];
        /* What lies past an array's count was not kept when the array grew. */
        size_t trusted = field.is_tracked ? bytes_in(work->s, field) : 0;
        if (trusted < version.bytes)
            urto_mark_bytes(&marks, trusted, version.bytes - trusted);
        urto_pages_compare(store, version, work->base->pages.arrays[i], &marks);
        urto_pages_read(store, version, array_in(work->s, field).items, &marks);
    }
}

bool urto_image_restore(const scene_image *image, scene *s, baseline *base) {
    transfer work = {s, base, urto_scene_arrays()};
    if (!urto_scene_reserve_like(s, &image->plain, &work.fields) ||
        !reserve_marks(&work, &image->plain))
        return false;
    archive *home = image->pages.home;
    if (base->pages.home != home) {
        urto_archive_leave(&base->pages, BASELINE_USER);
        urto_archive_join(&base->pages, BASELINE_USER, home);
    }
    take_lock(&home->lock);
    read_arrays(&work, &image->pages);
    urto_edition_assign(&base->pages, &image->pages);
    leave_lock(&home->lock);
    urto_scene_copy_plain(s, &image->plain, &work.fields);
    /* The image's allocator need not outlive the image. */
    if (!are_one_allocator(&image->allocator, s->allocator))
        urto_archive_leave(&base->pages, BASELINE_USER);
    return true;
}

size_t urto_image_memory(const scene_image *image, const scene_image *other) {
    archive *home = image->pages.home;
    bool shares = other && other->pages.home == home;
    size_t bytes = 0;
    take_lock(&home->lock);
    for (int i = 0; i < MOST_SCENE_ARRAYS; i++)
        bytes +=
            urto_pages_compare(&home->store, image->pages.arrays[i],
                               shares ? other->pages.arrays[i] : (page_tree){0}, &(page_marks){0});
    leave_lock(&home->lock);
    return bytes;
}

void urto_image_release(scene_image *image) { urto_archive_leave(&image->pages, IMAGE_USER); }

void urto_baseline_release(baseline *base, const urto_allocator *allocator) {
    urto_archive_leave(&base->pages, BASELINE_USER);
    for (int i = 0; i < MOST_SCENE_ARRAYS; i++)
        RELEASE(allocator, base->marks[i]);
}
