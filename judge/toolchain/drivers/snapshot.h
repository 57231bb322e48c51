/* A copy of a static glibc program's variables and heap, to which it can be set back. That is many
 * times quicker than a new process. This file is both C and C++.
 *
 * System calls are made raw, since a solution may have globals of its own named `brk` or `read`. */
#include <link.h>
#include <malloc.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#pragma GCC diagnostic ignored "-Wdeprecated-declarations" /* mallinfo2 needs glibc 2.33 */
#pragma weak mallinfo                                      /* a program may bring its own malloc */
extern char __libc_single_threaded __attribute__((weak));  /* since glibc 2.32 */
extern char __data_start[], _edata[], _end[];

enum { MOST_DATA = 256 << 10, MOST_HEAP = 4 << 20 };
enum { DATA, ZEROED_DATA, THREAD_DATA, HEAP, REGIONS };

struct region {
    char *start, *end, *copy;
    unsigned char *is_touched; /* a byte for each page, where most pages may never be used */
};

struct snapshot {
    struct region regions[REGIONS];
};

/* Zeroed memory that lies outside every region. */
static char *allocate(size_t size) {
    long rights = PROT_READ | PROT_WRITE, flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
    void *memory = (void *)syscall(SYS_mmap, NULL, size + 1, rights, flags, -1L, 0L);
    if (memory == MAP_FAILED) _exit(1);
    return (char *)memory;
}

static char *page_from(char *address) { return address + (-(size_t)address & (getauxval(AT_PAGESZ) - 1)); }
static char *end_of_heap(void) { return (char *)syscall(SYS_brk, 0L); }

static struct region region_of(char *start, char *end) {
    struct region region = {start, end, allocate(end - start), NULL};
    return region;
}

static int find_thread_data(struct dl_phdr_info *program, size_t unused, void *found) {
    size_t size = 0;
    for (int i = 0; i < program->dlpi_phnum; i++)
        if (program->dlpi_phdr[i].p_type == PT_TLS) size = program->dlpi_phdr[i].p_memsz;
    char *start = (char *)program->dlpi_tls_data;
    *(struct region *)found = region_of(start, start + size);
    return 1;
}

/* Null if this program cannot have one. Nothing is saved in it yet. */
static struct snapshot *new_snapshot(void) {
    int is_static = !getauxval(AT_BASE);
    if (!is_static || !&mallinfo || !&__libc_single_threaded || _edata - __data_start > MOST_DATA)
        return NULL;
    struct snapshot *snapshot = (struct snapshot *)allocate(sizeof *snapshot);
    struct region *regions = snapshot->regions;
    char *heap = end_of_heap() - mallinfo().arena;
    regions[DATA] = region_of(__data_start, page_from(_edata));
    regions[ZEROED_DATA] = region_of(page_from(_edata), page_from(_end));
    regions[ZEROED_DATA].is_touched = (unsigned char *)allocate((_end - _edata) / getauxval(AT_PAGESZ));
    regions[HEAP] = region_of(heap, heap + MOST_HEAP);
    dl_iterate_phdr(find_thread_data, &regions[THREAD_DATA]);
    return snapshot;
}

/* Threads, and the large blocks that malloc maps, are in no region. */
static int is_all_in_regions(void) { return __libc_single_threaded && !mallinfo().hblks; }

static void copy_region(const struct region *region, char *to, const char *from) {
    size_t size = region->end - region->start, page_size = getauxval(AT_PAGESZ);
    unsigned char *first = region->is_touched, *page = first;
    if (!first) {
        memcpy(to, from, size);
        return;
    }
    syscall(SYS_mincore, region->start, size, first);
    for (; (page = (unsigned char *)memchr(page, 1, first + size / page_size - page)); page++)
        memcpy(to + (page - first) * page_size, from + (page - first) * page_size, page_size);
}

/* False if the program's memory does not fit in a snapshot at present. */
static int save_snapshot(struct snapshot *snapshot) {
    struct region *regions = snapshot->regions;
    regions[HEAP].end = end_of_heap();
    if (regions[HEAP].end - regions[HEAP].start > MOST_HEAP || !is_all_in_regions()) return 0;
    for (int i = 0; i < REGIONS; i++) copy_region(&regions[i], regions[i].copy, regions[i].start);
    return 1;
}

static void restore_snapshot(const struct snapshot *snapshot) {
    const struct region *regions = snapshot->regions;
    syscall(SYS_brk, regions[HEAP].end);
    for (int i = 0; i < REGIONS; i++) copy_region(&regions[i], regions[i].start, regions[i].copy);
}
