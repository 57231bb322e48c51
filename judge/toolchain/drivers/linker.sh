# Finds how the compiler in $1 can link the program in $2 on this machine, by trying. It writes
# the options to the files `static` and `flags`, either of which may be empty.
compiler=$1
"$compiler" -pthread -c "$2" -o program.o
links() { rm -f a.out && "$compiler" "$@" -pthread program.o; }
# chmod does nothing in the sandbox, so the program is poured into a file that can be run already.
runs() { links "$@" && cp /bin/sh runnable && cat a.out > runnable && ./runnable; }
: > static
: > flags
# A static program starts sooner, but macOS cannot make one, and Fedora needs extra packages.
if runs -static; then echo -static > static; fi
# gold links in half the time, but does not suit every compiler.
gold="-fuse-ld=gold -Wl,--build-id=none"
if runs @static $gold; then echo "$gold" > flags; fi
# Nothing here is optimised at link time, and GCC's plugin for that would look at every file.
if links @flags -fno-use-linker-plugin; then echo -fno-use-linker-plugin >> flags; fi
# macOS sets the size of the stack when it links a program, not when it runs one.
stack=-Wl,-stack_size,0x10000000
if [ "$(uname)" = Darwin ] && links "$stack"; then echo "$stack" >> flags; fi
rm -f a.out program.o runnable
