// bits/stdc++.h for a program that names nothing of <future>, <filesystem> or the special functions
// of <cmath>. Even when those are precompiled, GCC spends a third of a build on their templates.
#if __cplusplus == 201703L && !defined _GLIBCXX_FUTURE && !defined _GLIBCXX_FILESYSTEM
#define _GLIBCXX_FUTURE 1
#define _GLIBCXX_FILESYSTEM 1
#define _GLIBCXX_BITS_SPECFUN_H 1
#include_next <bits/stdc++.h>
#undef _GLIBCXX_FUTURE  // another library may still include them
#undef _GLIBCXX_FILESYSTEM
#else
#include_next <bits/stdc++.h>
#endif
