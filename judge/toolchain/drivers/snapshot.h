/* A copy of a static glibc program's variables and heap, to which it can be set back. That is many
 * times quicker than a new process. This file is both C and C++.
 *
 * System calls are made raw, since a solution may have globals of its own named `brk` or `read`. */
#include <limits.h>
#include <link.h>
#include <malloc.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#pragma GCC diagnostic ignored "-Wdeprecated-declarations" /* mallinfo2 needs glibc 2.33 */
#pragma weak mallinfo /* these two are absent if a program brings its own malloc */
#pragma weak mallopt
extern char __libc_single_threaded __attribute__((weak)); /* since glibc 2.32 */
extern char __data_start[], _edata[], _end[];

enum { MOST_DATA = 256 << 10, MOST_HEAP = 4 << 20, SPARE_HEAP = 64 << 20, CHUNK_HEADER = 16 };
enum { DATA, ZEROED_DATA, THREAD_DATA, USED_HEAP, REGIONS };

struct region {
    char *start, *end, *copy;
    unsigned char *is_touched; /* a byte for each page, where most pages may never be used */
};

struct snapshot {
    struct region regions[REGIONS];
    char *end_of_heap;
};

/* Zeroed memory that lies outside every region. */
static char *allocate(size_t size) {
    long rights = PROT_READ | PROT_WRITE, flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
    void *memory = (void *)syscall(SYS_mmap, NULL, size + 1, rights, flags, -1L, 0L);
    if (memory == MAP_FAILED) _exit(1);
    return (char *)memory;
}

static size_t page_size(void) { return getauxval(AT_PAGESZ); }
static char *page_from(char *address) { return address + (-(size_t)address & (page_size() - 1)); }
static char *end_of_heap(void) { return (char *)syscall(SYS_brk, 0L); }

static struct region region_of(char *start, char *end) {
    struct region region = {start, end, allocate(end - start), NULL};
    return region;
}

/* Only the pages that have been touched are copied. It starts and ends at a page. */
static struct region sparse_region_of(char *start, char *end) {
    struct region region = region_of(start, end);
    region.is_touched = (unsigned char *)allocate((end - start) / page_size());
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

/* From now on malloc takes every block from one heap, whose pages are kept for the next run. */
static void keep_one_heap(void) {
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, INT_MAX);
    void *volatile spare = malloc(SPARE_HEAP);
    free(spare);
}

/* Null if this program cannot have one. Nothing is saved in it yet. */
static struct snapshot *new_snapshot(void) {
    int is_static = !getauxval(AT_BASE), is_glibcs = &mallinfo && &__libc_single_threaded;
    if (!is_static || !is_glibcs || _edata - __data_start > MOST_DATA) return NULL;
    if (mallinfo().hblks) return NULL; /* blocks that malloc has mapped are in no region */
    keep_one_heap();
    struct snapshot *snapshot = (struct snapshot *)allocate(sizeof *snapshot);
    struct region *regions = snapshot->regions;
    char *heap = end_of_heap() - mallinfo().arena;
    regions[DATA] = region_of(__data_start, page_from(_edata));
    regions[ZEROED_DATA] = sparse_region_of(page_from(_edata), page_from(_end));
    regions[USED_HEAP] = region_of(heap, heap + MOST_HEAP);
    dl_iterate_phdr(find_thread_data, &regions[THREAD_DATA]);
    return snapshot;
}

static void copy_region(const struct region *region, char *to, const char *from) {
    size_t size = region->end - region->start, step = page_size();
    unsigned char *first = region->is_touched, *page = first;
    if (!first) {
        memcpy(to, from, size);
        return;
    }
    syscall(SYS_mincore, region->start, size, first);
    for (; (page = (unsigned char *)memchr(page, 1, first + size / step - page)); page++)
        memcpy(to + (page - first) * step, from + (page - first) * step, step);
}

/* False if too much of the heap is in use at present. */
static int save_snapshot(struct snapshot *snapshot) {
    struct region *regions = snapshot->regions;
    snapshot->end_of_heap = end_of_heap();
    regions[USED_HEAP].end = page_from(snapshot->end_of_heap - mallinfo().keepcost + CHUNK_HEADER);
    if (regions[USED_HEAP].end - regions[USED_HEAP].start > MOST_HEAP) return 0;
    for (int i = 0; i < REGIONS; i++) copy_region(&regions[i], regions[i].copy, regions[i].start);
    return 1;
}

/* The part of the heap that was unused keeps whatever has been written there since. */
static void restore_snapshot(const struct snapshot *snapshot) {
    const struct region *regions = snapshot->regions;
    syscall(SYS_brk, snapshot->end_of_heap);
    for (int i = 0; i < REGIONS; i++) copy_region(&regions[i], regions[i].start, regions[i].copy);
}
