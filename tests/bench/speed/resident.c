#define _GNU_SOURCE

#include "tests/bench/speed/resident.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef __APPLE__
#define RESIDENT_UNIT 1.0
#else
#define RESIDENT_UNIT 1024.0
#endif

#if CAN_MAKE_CODE_RESIDENT
#include <link.h>

/* A page may start in the padding that AddressSanitizer puts between constants. */
__attribute__((no_sanitize("address"))) static int read_in(struct dl_phdr_info *object, size_t size,
                                                           void *context) {
    (void)size;
    (void)context;
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    for (int i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        if (segment->p_type != PT_LOAD || (segment->p_flags & (PF_R | PF_W)) != PF_R) {
            continue;
        }
        size_t start = object->dlpi_addr + segment->p_vaddr;
        for (size_t at = start / page * page; at < start + segment->p_memsz; at += page) {
            (void)*(const volatile char *)at; /* NOLINT(performance-no-int-to-ptr) */
        }
    }
    return 0;
}

void make_code_resident(void) { dl_iterate_phdr(read_in, NULL); }
#else
void make_code_resident(void) {}
#endif

/* 0 where there is no such file. */
static double peak_in_status_file(void) {
    static const char label[] = "VmHWM:";
    FILE *status = fopen("/proc/self/status", "r");
    if (!status) {
        return 0;
    }
    double kibibytes = 0;
    for (char line[256]; fgets(line, sizeof line, status);) {
        if (strncmp(line, label, strlen(label)) == 0) {
            kibibytes = strtod(line + strlen(label), NULL);
        }
    }
    fclose(status);
    return 1024 * kibibytes;
}

/* On Linux getrusage lags by dozens of pages, which is much of a small scene. */
double peak_resident_bytes(void) {
    double bytes = peak_in_status_file();
    if (bytes > 0) {
        return bytes;
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return RESIDENT_UNIT * (double)usage.ru_maxrss;
}
