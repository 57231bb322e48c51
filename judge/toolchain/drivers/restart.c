/* Linked into every C and C++ program. If JUDGE_RESIDENT is set, the program executes itself again
 * for each input: that gives it wholly fresh memory, for a quarter of the cost of forking and
 * confining a new process. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifdef __GLIBC__
enum { RESULT = 3, REQUESTS, REPLIES, INPUT, MAX_ARGUMENTS = 16 };

/* Raw system calls, since a solution may have globals of its own named `read` or `write`. */
static void start_next(void) {
    char request[1024] = "", *arguments[MAX_ARGUMENTS + 1] = {"./main"};
    if (syscall(SYS_read, REQUESTS, request, sizeof request - 1) <= 0) _exit(0);
    for (int i = 1; i < MAX_ARGUMENTS; i++) arguments[i] = strtok(i == 1 ? request : NULL, " \n");
    syscall(SYS_dup3, INPUT, 0, 0);
    syscall(SYS_dup3, getenv("JUDGE_FUNCTION") ? 2 : RESULT, 1, 0);
    memcpy(getenv("JUDGE_RESIDENT"), "busy", 4);
    syscall(SYS_execve, arguments[0], arguments, __environ);
    _exit(1);
}

static void finish(int status, void *unused) {
    (void)unused;
    fflush(NULL);
    syscall(SYS_write, REPLIES, status ? "n" : "y", 1);
    start_next();
}

/* First to run, so that `finish` comes after every destructor. */
__attribute__((constructor(101))) static void begin(void) {
    const char *state = getenv("JUDGE_RESIDENT");
    if (!state) return;
    if (state[0] == 'w') start_next();
    on_exit(finish, NULL);
}

#ifdef __LP64__
/* The sandbox refuses shared anonymous memory. A run cannot fork, so private memory is the same. */
__attribute__((weak)) void *mmap(void *at, size_t size, int rights, int flags, int file, off_t from) {
    if (flags & MAP_ANONYMOUS) flags = (flags & ~MAP_SHARED) | MAP_PRIVATE;
    return (void *)syscall(SYS_mmap, at, size, (long)rights, (long)flags, (long)file, from);
}
#endif
#endif
