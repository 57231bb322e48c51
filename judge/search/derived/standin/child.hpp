// A child process that leaves no trace in its parent's memory.
#pragma once
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <functional>
#ifdef __GLIBC__
#include <sched.h>

#include "snapshot.h"
#endif

namespace backwards {

using Body = std::function<int()>;  // gives the exit code

inline pid_t forked(Body &body) {
    pid_t child = fork();
    if (child == 0) _exit(body());
    return child;
}

#ifdef __GLIBC__
// Lending a child a small memory, and restoring that afterwards, is quicker than a fork.
class Lender {
public:
    Lender() {
        int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_GROWSDOWN;
        void *stack = mmap(nullptr, STACK_BYTES + GUARD_BYTES, PROT_READ | PROT_WRITE, flags, -1, 0);
        if (stack == MAP_FAILED || _end - _edata > MOST_DATA) return;
        stack_top_ = static_cast<char *>(stack) + STACK_BYTES;
        mprotect(stack_top_, GUARD_BYTES, PROT_NONE);  // for a child that overruns a local array
        memory_ = new_snapshot();
    }

    pid_t child(Body &body) const {
        if (!memory_ || !save_snapshot(memory_)) return forked(body);
        auto start = [](void *body) { return (*static_cast<Body *>(body))(); };
        pid_t child = clone(start, stack_top_, CLONE_VM | CLONE_VFORK | SIGCHLD, &body);
        restore_snapshot(memory_);
        return child;
    }

private:
    static constexpr size_t STACK_BYTES = 512 << 20, GUARD_BYTES = 64 << 20;
    char *stack_top_ = nullptr;
    snapshot *memory_ = nullptr;
};
#endif

// The wait status of a child that runs `body`.
inline int run_in_child(Body body) {
#ifdef __GLIBC__
    static const Lender lender;
    pid_t child = lender.child(body);
#else
    pid_t child = forked(body);
#endif
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) abort();
    return status;
}

}  // namespace backwards
