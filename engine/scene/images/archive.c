#include "engine/scene/images/archive.h"

bool urto_archive_open(edition *image, const urto_allocator *allocator) {
    archive *home = urto_allocate(allocator, sizeof *home);
    if (home)
        *home = (archive){.users[IMAGE_USER] = 1, .store = urto_page_store(*allocator)};
    image->home = home;
    return home != NULL;
}

bool urto_archive_join(edition *user, archive_user role, archive *home) {
    if (!home)
        return false;
    take_lock(&home->lock);
    if (home->users[IMAGE_USER] > 0) {
        home->users[role]++;
        user->home = home;
    }
    leave_lock(&home->lock);
    return user->home != NULL;
}

void urto_archive_leave(edition *user, archive_user role) {
    static const edition nothing = {0};
    archive *home = user->home;
    if (!home)
        return;
    take_lock(&home->lock);
    home->users[role]--;
    if (home->users[IMAGE_USER] > 0)
        urto_edition_assign(user, &nothing);
    else
        urto_page_store_release(&home->store);
    bool is_deserted = home->users[IMAGE_USER] + home->users[BASELINE_USER] == 0;
    urto_allocator allocator = home->store.allocator;
    leave_lock(&home->lock);
    if (is_deserted)
        urto_release(&allocator, home, sizeof *home);
    *user = nothing;
}

void urto_edition_assign(edition *to, const edition *from) {
    page_store *store = &to->home->store;
    for (int i = 0; i < MOST_SCENE_ARRAYS; i++) {
        if (to->arrays[i].root != from->arrays[i].root) {
            urto_pages_drop(store, &to->arrays[i]);
            urto_pages_share(store, from->arrays[i]);
        }
        to->arrays[i] = from->arrays[i];
    }
}
