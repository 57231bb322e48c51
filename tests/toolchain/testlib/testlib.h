// A header in the manner of testlib.h: it defines its functions and its globals.
#ifndef TINY_TESTLIB_H
#define TINY_TESTLIB_H
#include <cstdio>
#include <functional>
#include <string>

#ifndef GREETING
#define GREETING "hello"
#endif

const char *features[] = {"a brace in a string: {", "and a semicolon;"};
const int STEP = 2;
int calls = 0;
std::string greeting = GREETING;
std::function<int(int)> hook;

struct Counter {
    static int made;
    int value;
    Counter();
    void add(int amount = STEP);

public:
    static int spare() { return 0; }
    const int &seen(int = 0) const { return value; }
    template <typename T> T as() const { return T(seen()); }
} counter;

int Counter::made = 0;

class Scaled {
    int factor;

public:
    Scaled(int factor = 2) : factor(factor) {}
    ~Scaled() { factor = 0; }
    int of(int value) const { return factor * value; }
};

Counter::Counter() : value(10) { made++; }

#ifdef __GNUC__
__attribute__((noinline))
#endif
void Counter::add(int amount) {
#ifdef NEVER
    value = 0;
#else
    value += amount;
#endif
    calls++;
}

static int twice(int value);

static inline int twice(int value) { return 2 * value; }

template <typename T> T same(T value) { return value; }

template <> int same<int>(int value) { return value + calls; }

void report(const char *end = "\n") {
    std::printf("%s %d %d %d%s", greeting.c_str(), twice(counter.as<int>()), same(0), Counter::made, end);
}
#endif
