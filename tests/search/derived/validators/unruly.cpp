#include "testlib.h"

int main(int argc, char *argv[]) {
    registerValidation(argc, argv);
    static int runs = 0;
    ensuref(++runs == 1, "state from an earlier run");
    int n = inf.readInt(1, 9, "n");
    inf.readEoln();
    if (n == 3) abort();
    volatile char overrun[8];
    for (int i = 0; n == 7; i++) overrun[i] = 1;
    for (volatile int i = 0; n == 5; i = 0) continue;
    inf.readEof();
}
