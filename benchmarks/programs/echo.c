#include <stdio.h>

int main(void) {
    static char buffer[1 << 16];
    for (size_t size; (size = fread(buffer, 1, sizeof buffer, stdin));) fwrite(buffer, 1, size, stdout);
}
