/* Linked into every C and C++ program. If JUDGE_RESIDENT is set, the program starts again for each
 * input, with fresh memory: it is rewound where that can be done, and otherwise executes itself.
 * Either costs far less than forking and confining a new process.
 *
 * System calls are made raw, since a solution may have globals of its own named `read` or `write`. */
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifdef __GLIBC__
#include "rewind.h"

enum { RESULT = 3, REQUESTS, REPLIES, INPUT, MAX_ARGUMENTS = 16 };

static struct request {
    char line[1024], *words[MAX_ARGUMENTS + 1];
    int count;
} *request;
static int argument_count, has_mapped_memory;

static void await_request(void) {
    *request = (struct request){.words = {"./main"}};
    if (syscall(SYS_read, REQUESTS, request->line, sizeof request->line - 1) <= 0) _exit(0);
    for (char *rest = request->line; ++request->count < MAX_ARGUMENTS; rest = NULL)
        if (!(request->words[request->count] = strtok(rest, " \n"))) break;
    syscall(SYS_dup3, INPUT, 0, 0);
    syscall(SYS_dup3, getenv("JUDGE_FUNCTION") ? 2 : RESULT, 1, 0);
}

static void execute_again(void) {
    memcpy(getenv("JUDGE_RESIDENT"), "busy", 4);
    syscall(SYS_execve, request->words[0], request->words, __environ);
    _exit(1);
}

static void finish(int status, void *unused) {
    (void)unused;
    fflush(NULL);
    syscall(SYS_write, REPLIES, status ? "n" : "y", 1);
    await_request();
    if (request->count == argument_count && !has_mapped_memory) rewind_program();
    execute_again();
}

/* First to run, so that `finish` comes after every destructor. */
__attribute__((constructor(101))) static void begin(int count, char **arguments) {
    const char *state = getenv("JUDGE_RESIDENT");
    if (!state) return;
    request = (struct request *)allocate(sizeof *request);
    if (state[0] == 'w') {
        await_request();
        execute_again();
    }
    argument_count = count;
    on_exit(finish, NULL);
    set_checkpoint();
    memcpy(arguments, request->words, request->count * sizeof *arguments);
}

#ifdef __LP64__
/* The sandbox refuses shared anonymous memory. A run cannot fork, so private memory is the same. */
__attribute__((weak)) void *mmap(void *at, size_t size, int rights, int flags, int file, off_t from) {
    has_mapped_memory = 1;
    if (flags & MAP_ANONYMOUS) flags = (flags & ~MAP_SHARED) | MAP_PRIVATE;
    return (void *)syscall(SYS_mmap, at, size, (long)rights, (long)flags, (long)file, from);
}
#endif
#endif
