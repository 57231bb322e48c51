# The defaults. Your own judge.yaml overrides single keys: see docs/configuration.md.
format: 1

problem_paths: [problems]
output_limit: 64            # MB
compile_time_limit: 60      # seconds
compile_memory_limit: 2048  # MB
cache_limit: 4096           # MB

system_reads: [/lib, /lib64, /usr/lib, /usr/lib64, /etc/ld.so.cache, /dev/urandom]
compiler_reads: [/bin, /usr/bin, /usr/include, /usr/libexec, /usr/share, /usr/local/include]

languages:
  python:
    title: Python
    extensions: [.py]
    family: python
    tool: "{judge_python}"
    install: install Python 3
    locate: &locate-python ["{tool}", "{drivers}/locate.py"]
    locate_pattern: &python-places '(?P<python>.+)\n(?P<home>.+)\n(?P<stdlib>.+)\n(?P<packages>.+)'
    reads: &python-reads
      ["{python}", "{home}/bin/lib*", "{home}/lib", "{stdlib}", "{packages}/numpy", "{packages}/numpy.libs"]
    hidden: &python-hidden ["{stdlib}/site-packages", "{home}/lib/*/*-packages"]
    env: {PYTHONHASHSEED: 0, OPENBLAS_NUM_THREADS: 1, PYTHONPATH: "{drivers}/site", JUDGE_NUMPY: "{packages}"}
    source: main.py
    compile: &compile-python [["{python}", -S, -B, "{drivers}/compile.py", "{sources}"]]
    run: &run-python ["{python}", -s, -B, "{entry}"]
    bonus: {time_factor: 3, time_extra: 2, memory_factor: 2, memory_extra: 32}
    least_memory: 32
    out_of_memory: &python-oom '^(\S+\.)?_?(Array)?MemoryError'
    error_line: &python-error '^[\w.]+(Error|Exception|Iteration|Interrupt|Empty)\b.*'
    hello: print("ok")

  pypy:
    title: PyPy
    extensions: []
    family: python
    tool: pypy3
    install: {apt: pypy3, dnf: pypy3, pacman: pypy3, brew: pypy3}
    locate: *locate-python
    locate_pattern: *python-places
    reads: *python-reads
    hidden: *python-hidden
    env: {PYTHONHASHSEED: 0, PYPY_GC_NURSERY: 4MB, PYTHONPATH: "{drivers}/site", JUDGE_NUMPY: "{packages}"}
    source: main.py
    compile: *compile-python
    run: *run-python
    bonus: {time_factor: 3, time_extra: 2, memory_factor: 2, memory_extra: 128}
    least_memory: 128
    out_of_memory: *python-oom
    error_line: *python-error
    hello: print("ok")

  c:
    title: C
    extensions: [.c]
    family: c
    tool: gcc
    install: {apt: gcc, dnf: gcc, pacman: gcc, brew: gcc}
    compiler_reads: &gcc-reads
      ["{home}/bin", "{home}/include", "{home}/lib", "{home}/lib64", "{home}/libexec", "{home}/*-linux-gnu"]
    source: main.c
    flags: [-O2, -pipe, -fsigned-char, -DONLINE_JUDGE, -DBOJ, -w]
    dialects: {gnu11: ""}
    prepare:
      restart: &restart
        commands: [["{tool}", -x, c, -O2, -c, "{drivers}/restart.c"]]
      linker: &linker
        commands: [[sh, "{drivers}/linker.sh", "{tool}", "{drivers}/linked.c"]]
    compile:
      - ["{tool}", "{flags}", "-std={dialect}", -idirafter., "{sources}", "{restart}/restart.o",
         "@{linker}/flags", "@{linker}/static", -o, main, -s, -pthread, -lm]
    run: [./main]
    hello: |
      #include <stdio.h>
      int main(void) { puts("ok"); }

  cpp:
    title: C++
    extensions: [.cpp, .cc, .cxx, .c++]
    family: cpp
    tool: g++
    install: {apt: g++, dnf: gcc-c++, pacman: gcc, brew: gcc}
    reads: ["{home}/lib/libstdc++.so.6", "{home}/lib/libgcc_s.so.1",  # where it cannot link statically
            "{home}/lib64/libstdc++.so.6", "{home}/lib64/libgcc_s.so.1"]
    compiler_reads: *gcc-reads
    source: main.cpp
    flags: [-O2, -pipe, -fsigned-char, -pthread, -DONLINE_JUDGE, -DBOJ]
    dialects:  # each later one is tried only if the first one's errors match
      gnu++17: ""
      gnu++2b: 'member|declared|does not name|-std=|no match|constexpr|.auto.|expected primary'
      gnu++14: 'ambiguous|redeclared|C\+\+17 does not|as const'
      gnu++11: "[‘']gets[’']"
    prepare:
      restart: *restart
      linker: *linker
      header:  # precompiled
        when:
          - &everything 'bits/stdc\+\+\.h'
          - &heavy |-  # what lighter.h leaves out, a name that is spelled in parts, or a specialisation
            (?x) future | promise | packaged_task | async | launch | futex | filesystem
            | \bbeta | laguerre | legendre | hermite | ellint_ | expint | cyl_ | sph_ | _zeta | airy_ | hyperg
            | special_functions | SPEC_FUNCS | [#]{2} | %: | \w\\\s | template\s*<\s*>
        commands:
          - [mkdir, bits]
          - [cp, "{drivers}/precompiled/bits/stdc++.h", bits]
          - &precompile ["{tool}", "{flags}", "-std={dialect}", "-idirafter{drivers}/portable", -x, c++-header,
                         bits/stdc++.h]
      lighter:  # the same with three parts left out, for a source that cannot tell
        when: *everything
        unless: *heavy
        commands:
          - [mkdir, bits]
          - [cp, "{drivers}/precompiled/bits/lighter.h", bits/stdc++.h]
          - *precompile
      streams:  # likewise, which helps only where it is a program's first header
        when: '\A(\s|//.*\n|/\*(?s:.*?)\*/)*+#\s*include\s*<iostream>'
        commands:
          - [cp, "{drivers}/precompiled/iostream", .]
          - ["{tool}", "{flags}", "-std={dialect}", -x, c++-header, iostream]
    compile:
      - ["{tool}", "{flags}", "-std={dialect}", "-I{header}", "-I{lighter}", "-I{streams}",
         -idirafter., "-idirafter{drivers}/portable", "{sources}", "{restart}/restart.o",
         "@{linker}/flags", "@{linker}/static", -o, main, -s]
    run: [./main]
    least_memory: 4
    out_of_memory: "instance of 'std::bad_alloc'"
    error_line: '^terminate called.*(\n  what\(\).*)?|Assertion .* failed'
    hello: |
      #include <cstdio>
      #include <string>
      int main() { std::puts(std::string("ok").c_str()); }

  java:
    title: Java
    extensions: [.java]
    family: jvm
    tool: javac
    install: {apt: default-jdk-headless, dnf: java-latest-openjdk-devel, pacman: jdk-openjdk, brew: openjdk}
    locate: ["{tool}", -J-XshowSettings:properties, -version]
    locate_pattern: 'java\.home = (?P<jdk>.+)'
    reads: ["{jdk}", "{jdk}/../../lib*.so*", /etc/java*]
    source: Main.java
    flags: &jvm-flags
      [-XX:+UseSerialGC, -XX:-UsePerfData, -XX:+DisableAttachMechanism, -Xshare:auto, "-Xlog:disable",
       -Dfile.encoding=UTF-8]
    prepare:
      driver: &jvm-driver
        commands:
          - ["{jdk}/bin/javac", -J-XX:TieredStopAtLevel=1, -J-XX:-UsePerfData, -XDstringConcat=inline,
             -d, ., "{drivers}/jvm/Driver.java", "{drivers}/jvm/Json.java", "{drivers}/jvm/Resident.java",
             "{drivers}/jvm/Compiler.java", "{drivers}/jvm/Sampler.java"]
      archive:  # the classes that javac and most solutions load, ready to map
        commands:
          - ["{jdk}/bin/java", "{flags}", -XX:TieredStopAtLevel=1, -XX:DumpLoadedClassList=classes,
             "{drivers}/jvm/Warmup.java"]
          - ["{jdk}/bin/java", "{flags}", -Xshare:dump, -XX:SharedClassListFile=classes,
             -XX:SharedArchiveFile=jdk.jsa]
    compile:
      - ["{jdk}/bin/java", "{flags}", "-XX:SharedArchiveFile={archive}/jdk.jsa", -XX:TieredStopAtLevel=1,
         -Xss16m, -Xmx1g, com.sun.tools.javac.Main,
         -encoding, UTF-8, -g, -proc:none, -nowarn, -XDstringConcat=inline, -d, ., "{sources}"]
    warm_compile: ["{jdk}/bin/java", "{flags}", "-XX:SharedArchiveFile={archive}/jdk.jsa", -XX:TieredStopAtLevel=1,
                   -Xss16m, -Xms64m, -Xmx1g, -cp, "{driver}", judge_driver.Compiler,
                   -g, -proc:none, -nowarn, -XDstringConcat=inline]
    run: ["{jdk}/bin/java", "{flags}", "-XX:SharedArchiveFile={archive}/jdk.jsa",
          -Xss64m, -Xms40m, -Xmn32m, "-Xmx{heap_mb}m", "{tuning}", -DONLINE_JUDGE=1, -DBOJ=1,
          -cp, ".:{driver}", "{entry}"]
    resident: &jvm-resident [-XX:TieredStopAtLevel=1, -Xss32m]  # half the stack, as of each limit
    frugal: &jvm-frugal [-Xms8m, -Xmn4m, "-Xmx{lean_heap_mb}m"]  # newer JVMs fill the heap before collecting
    bonus: &jvm-bonus {time_factor: 2, time_extra: 1, memory_factor: 2, memory_extra: 16, memory_least: 128}
    least_memory: 64
    out_of_memory: &jvm-oom 'java\.lang\.OutOfMemoryError(?!: unable to create)'
    uncaught: &jvm-uncaught 'Exception in thread "[^"\n]*" [\w$.]+'
    error_line: &jvm-error '(^Caused by:|Exception in thread "[^"\n]*") (?!.*InInitializer)(?P<error>.*)'
    hello: |
      class Main { public static void main(String[] args) { System.out.println("ok"); } }

  javascript:
    title: JavaScript
    extensions: [.js, .cjs]
    family: javascript
    tool: node
    install: {apt: nodejs, dnf: nodejs, pacman: nodejs, brew: node}
    locate: ["{tool}", -p, process.execPath]
    locate_pattern: '(?P<node>(?P<home>.*)/[^/]+/[^/\n]+)'
    reads: ["{node}", "{home}/lib/lib*.so*", /usr/share/nodejs]
    env: {OPENSSL_CONF: /dev/null}
    source: main.js
    compile: [["{node}", --check, "{main}"]]
    run: ["{node}", "--stack-size={stack_kb}", "--max-old-space-size={heap_mb}", "{tuning}", "{entry}"]
    frugal: [--max-semi-space-size=1, --optimize-for-size, "--max-old-space-size={lean_heap_mb}"]
    bonus: {time_factor: 3, time_extra: 2, memory_factor: 2, memory_least: 128}
    least_memory: 64
    out_of_memory: 'heap out of memory|Array buffer allocation failed'
    error_line: '^\w*Error\b.*'
    hello: console.log("ok")

  go:
    title: Go
    extensions: [.go]
    tool: go
    install: {apt: golang-go, dnf: golang, pacman: go, brew: go}
    locate: ["{tool}", env, GOROOT]
    compiler_reads: ["{home}", "{tool}"]
    env: {GOROOT: "{home}", CGO_ENABLED: 0, GO111MODULE: "off", GOTOOLCHAIN: local, GOENV: "off"}
    source: main.go
    prepare:
      library:  # Go compiles its own library on demand; each build starts from a copy
        commands:
          - [sh, -c, 'GOCACHE="$PWD" "$0" build bufio fmt os sort strconv strings math container/heap', "{tool}"]
    compile:
      - [cp, -r, "{library}", "{tmp}/cache"]
      - [env, "GOCACHE={tmp}/cache", "{tool}", build, -ldflags=-s, -o, main, "{sources}"]
    run: [./main]
    bonus: {time_extra: 2, memory_extra: 512}
    least_memory: 16
    out_of_memory: 'runtime: out of memory'
    error_line: '^(panic|fatal error): .*'
    hello: |
      package main
      import "fmt"
      func main() { fmt.Println("ok") }

  rust:
    title: Rust
    extensions: [.rs]
    tool: rustc
    install: {apt: rustc, dnf: rust, pacman: rust, brew: rust}
    locate: ["{tool}", --print, sysroot]
    compiler_reads: ["{home}/bin/rustc", "{home}/lib"]
    source: main.rs
    dialects: {2021: "", 2024: "2024", 2015: "keyword|edition|dyn"}
    compile:
      - ["{home}/bin/rustc", --edition, "{dialect}", -O, -Awarnings, -Cstrip=symbols, -o, main, "{main}"]
    run: [./main]
    bonus: {memory_extra: 16}
    least_memory: 4
    out_of_memory: '^memory allocation of \d+ bytes failed'
    error_line: '(?<=^thread ).*(panicked at .*\n.*|has overflowed its stack)'
    hello: fn main() { println!("ok"); }

  kotlin:
    title: Kotlin
    extensions: [.kt]
    family: jvm
    tool: kotlinc
    install: "install a JDK and kotlinc, for example: conda install -c conda-forge kotlin"
    locate: ["{tool}", -J-XshowSettings:properties, -J--dry-run]
    locate_pattern: 'java\.home = (?P<jdk>.+)(?s:.*) -cp (?P<home>.+?)/lib/kotlin-compiler\.jar'
    reads: ["{jdk}", "{jdk}/../../lib*.so*", /etc/java*, "{home}/lib/*.jar"]
    compiler_reads: ["{home}/build.txt"]
    source: Main.kt
    flags: *jvm-flags
    prepare:
      driver: *jvm-driver
    compile:
      - ["{jdk}/bin/java", "{flags}", -XX:TieredStopAtLevel=1, -Xss16m, -Xms256m, -Xmx1g,
         "-Djava.io.tmpdir={tmp}", "-Duser.home={tmp}", -cp, "{home}/lib/kotlin-compiler.jar",
         org.jetbrains.kotlin.cli.jvm.K2JVMCompiler, -kotlin-home, "{home}", -nowarn, -d, ., "{sources}"]
    run: ["{jdk}/bin/java", "{flags}", -Xss64m, -Xms40m, -Xmn32m, "-Xmx{heap_mb}m", "{tuning}",
          -DONLINE_JUDGE=1, -DBOJ=1, -cp, ".:{driver}:{home}/lib/kotlin-stdlib.jar", "{entry}"]
    resident: *jvm-resident
    frugal: *jvm-frugal
    bonus: *jvm-bonus
    least_memory: 64
    out_of_memory: *jvm-oom
    uncaught: *jvm-uncaught
    error_line: *jvm-error
    hello: fun main() { println("ok") }
