/* Writing and reading on a real file system, in a folder that each test makes for itself. */
#include "tests/engine/file/surgery.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static char folder[32];

static int enter_folder(void **state) {
    (void)state;
    snprintf(folder, sizeof folder, "world-files-XXXXXX");
    return mkdtemp(folder) ? chdir(folder) : -1;
}

/* Returns how many files there were. */
static int empty_folder(void) {
    DIR *listing = opendir(".");
    int count = 0;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        count += unlink(entry->d_name) == 0;
    }
    closedir(listing);
    return count;
}

static int leave_folder(void **state) {
    empty_folder();
    return chdir("..") | rmdir(folder) | end_test(state);
}

#define IN_FOLDER(name) cmocka_unit_test_setup_teardown(name, enter_folder, leave_folder)

static void assert_holds(const char *path, const urto_world *world) {
    blob written = read_blob(path), expected = save_blob(world);
    assert_same_bytes(written, expected);
    free(written.bytes);
    free(expected.bytes);
}

static urto_world_def reporting_host(void) {
    urto_world_def def = urto_world_defaults();
    def.on_error = collect_report;
    return def;
}

TEST(a_file_is_replaced_whole_and_keeps_its_permissions) {
    urto_world *world = make_world();
    assert_ok(urto_world_save_file(world, "l\303\251vel 1.urto"));
    assert_int_equal(chmod("l\303\251vel 1.urto", 0640), 0);
    assert_int_equal(link("l\303\251vel 1.urto", "old"), 0);
    add_crate(world, "crate", 1, 2);
    assert_ok(urto_world_save_file(world, "l\303\251vel 1.urto"));
    assert_holds("old", make_world());

    struct stat status;
    assert_int_equal(stat("l\303\251vel 1.urto", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    urto_world_def host = reporting_host();
    host.user_data = folder;
    urto_world *loaded = urto_world_load_file("l\303\251vel 1.urto", &host);
    assert_int_equal(urto_world_hash(loaded), urto_world_hash(world));
    assert_ptr_equal(urto_world_user_data(loaded), folder);
    assert_true(urto_world_on_error(loaded) == collect_report);
    urto_world_destroy(loaded);
    assert_int_equal(empty_folder(), 2);
}

TEST(a_write_that_fails_half_way_leaves_the_old_file_and_nothing_else) {
    urto_world *old = make_world(), *world = make_world();
    assert_ok(urto_world_save_file(old, "world"));
    add_crate(world, "crate", 1, 2);
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    (void)signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max}), 0);
    urto_status status = urto_world_save_file(world, "world");
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_int_equal(status, URTO_ERROR_FILE);
    assert_int_equal(claim_reports(URTO_ERROR_FILE), 1);
    assert_holds("world", old);
    assert_int_equal(empty_folder(), 1);
}

TEST(a_temporary_name_that_is_taken_is_left_alone) {
    urto_world *world = make_world();
    char taken[64];
    snprintf(taken, sizeof taken, ".urto-%ld-0.tmp", (long)getpid());
    assert_int_equal(symlink("elsewhere", taken), 0);
    assert_ok(urto_world_save_file(world, "world"));
    assert_holds("world", world);
    assert_int_equal(empty_folder(), 2);
}

TEST(a_link_is_followed_even_to_a_file_that_is_not_there_yet) {
    urto_world *world = make_world();
    assert_int_equal(symlink("target", "link") | symlink("loop", "loop"), 0);
    assert_ok(urto_world_save_file(world, "link"));
    add_floor(world);
    assert_ok(urto_world_save_file(world, "./link"));
    assert_holds("target", world);
    assert_refused(urto_world_save_file(world, "loop"), URTO_ERROR_FILE, "symbolic link");
}

TEST(a_pipe_is_written_to_and_not_replaced) {
    urto_world *world = make_world();
    assert_int_equal(mkfifo("pipe", 0600), 0);
    int far_end = open("pipe", O_RDONLY | O_NONBLOCK);
    assert_ok(urto_world_save_file(world, "pipe"));
    uint8_t bytes[1024];
    assert_int_equal(read(far_end, bytes, sizeof bytes), urto_world_save_memory(world, NULL, 0));
    close(far_end);
}

TEST(the_system_s_refusals_name_the_path_and_the_cause) {
    urto_world *world = make_world();
    urto_world_def host = reporting_host();
    char long_path[5000] = {0};
    memset(long_path, 'x', sizeof long_path - 1);
    assert_refused(urto_world_save_file(world, "no/such"), URTO_ERROR_FILE,
                   "\"no/such\" cannot be written: No such file");
    assert_refused(urto_world_save_file(world, "."), URTO_ERROR_FILE, "directory");
    assert_refused(urto_world_save_file(world, long_path), URTO_ERROR_FILE, "too long");
    assert_fails(!urto_world_load_file("two\nlines", &host), URTO_ERROR_FILE, "No such file");
    assert_fails(!urto_world_load_file(".", &host), URTO_ERROR_FILE, "directory");
    assert_ok(urto_world_save_file(world, "cut"));
    assert_int_equal(truncate("cut", 30), 0);
    assert_fails(!urto_world_load_file("cut", &host), URTO_ERROR_FORMAT, "\"cut\" is truncated");
}

static void save_from_filter(const urto_world *world, urto_contact_proposal *contact,
                             void *context) {
    (void)contact;
    *(urto_status *)context = urto_world_save_file(world, "world");
}

TEST(bad_arguments_are_refused_and_a_short_buffer_is_left_alone) {
    urto_world *world = make_world();
    urto_world_def host = reporting_host();
    uint8_t bytes[1024] = {0};
    size_t size = urto_world_save_memory(world, NULL, 0);
    assert_int_equal(urto_world_save_memory(world, bytes, size - 1), size);
    assert_int_equal(bytes[0], 0);
    assert_refused(urto_world_save_file(world, NULL), URTO_ERROR_ARGUMENT, "path");
    assert_refused(urto_world_save_file(world, ""), URTO_ERROR_ARGUMENT, "path");
    assert_fails(!urto_world_save_memory(world, NULL, 9), URTO_ERROR_ARGUMENT, "buffer");
    assert_fails(!urto_world_load_file(NULL, &host), URTO_ERROR_ARGUMENT, "path");
    assert_fails(!urto_world_load_memory(NULL, 9, &host), URTO_ERROR_ARGUMENT, "bytes");
    urto_world_save_memory(world, bytes, size);
    host.simd = (urto_simd)99;
    assert_fails(!urto_world_load_memory(bytes, size, &host), URTO_ERROR_ARGUMENT, "simd");

    urto_status status = URTO_OK;
    urto_collider_set_filter_contacts(world, add_floor(world), true);
    add_crate(world, "crate", 0, 0.5f);
    urto_world_set_contact_filter(world, save_from_filter, &status);
    take_steps(world, 1);
    assert_int_equal(status, URTO_ERROR_STATE);
    claim_reports(URTO_ERROR_STATE);
    assert_int_equal(empty_folder(), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(a_file_is_replaced_whole_and_keeps_its_permissions),
        IN_FOLDER(a_write_that_fails_half_way_leaves_the_old_file_and_nothing_else),
        IN_FOLDER(a_temporary_name_that_is_taken_is_left_alone),
        IN_FOLDER(a_link_is_followed_even_to_a_file_that_is_not_there_yet),
        IN_FOLDER(a_pipe_is_written_to_and_not_replaced),
        IN_FOLDER(the_system_s_refusals_name_the_path_and_the_cause),
        IN_FOLDER(bad_arguments_are_refused_and_a_short_buffer_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
