/* Takes a program back to an earlier moment: its memory, its stack and its registers. */
#include <time.h>
#include <ucontext.h>

#include "snapshot.h"

extern char *__libc_stack_end;

enum { COPIED_STACK = 64 << 10, EMPTIED_STACK = 64 << 20 };
enum { EXEC_NANOSECONDS = 200000, FRESH_PAGES_FACTOR = 4 }; /* what a new process would cost */

static struct checkpoint {
    struct snapshot *memory;
    struct region stack, unused_heap; /* the copy of the second is all zeros */
    ucontext_t program, keeper;
    long long resumed_at, restoring_time;
    char keepers_stack[64 << 10];
} *checkpoint;

static long long cpu_nanoseconds(void) {
    struct timespec now;
    syscall(SYS_clock_gettime, CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

/* This runs on a stack of its own, since it overwrites the program's. */
static void keep_checkpoint(void) {
    const struct region *stack = &checkpoint->stack, *heap = &checkpoint->unused_heap;
    copy_region(stack, stack->copy, stack->start);
    for (;;) {
        checkpoint->resumed_at = cpu_nanoseconds();
        swapcontext(&checkpoint->keeper, &checkpoint->program);
        long long started = cpu_nanoseconds();
        restore_snapshot(checkpoint->memory);
        copy_region(heap, heap->start, heap->copy);
        copy_region(stack, stack->start, stack->copy);
        syscall(SYS_madvise, stack->start - EMPTIED_STACK, (long)EMPTIED_STACK, MADV_DONTNEED);
        checkpoint->restoring_time = cpu_nanoseconds() - started;
    }
}

/* Returns at once, and again after each `rewind_program`. */
static void set_checkpoint(void) {
    checkpoint = (struct checkpoint *)allocate(sizeof *checkpoint);
    struct snapshot *memory = new_snapshot();
    if (!memory || !save_snapshot(memory)) return;
    checkpoint->memory = memory;
    checkpoint->stack = region_of(page_from(__libc_stack_end - COPIED_STACK), __libc_stack_end);
    checkpoint->unused_heap = sparse_region_of(memory->regions[USED_HEAP].end, memory->end_of_heap);
    getcontext(&checkpoint->keeper);
    checkpoint->keeper.uc_stack.ss_sp = checkpoint->keepers_stack;
    checkpoint->keeper.uc_stack.ss_size = sizeof checkpoint->keepers_stack;
    makecontext(&checkpoint->keeper, keep_checkpoint, 0);
    swapcontext(&checkpoint->program, &checkpoint->keeper);
}

/* Returns only if the run cannot be undone, or if a new process would be quicker. */
static void rewind_program(void) {
    if (!checkpoint->memory || !__libc_single_threaded) return;
    /* A page that one run has touched is restored after all later ones, which may not need it. */
    long long run_time = cpu_nanoseconds() - checkpoint->resumed_at;
    if (checkpoint->restoring_time < FRESH_PAGES_FACTOR * run_time + EXEC_NANOSECONDS)
        setcontext(&checkpoint->keeper);
}
