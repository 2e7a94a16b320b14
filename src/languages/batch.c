// A library that is preloaded into an unchanged executable, on Linux with glibc. `batch_library.rs`
// installs it.
//
// If HANOI_BATCH names a file of cases, this forks once for each before any code of the program has
// run. `batch_format.rs` describes that file and the output. HANOI_BATCH_SECONDS is the time after
// which no further case is started. If HANOI_CLOCK is set, time() depends on the program's argument.
// HANOI_RUST says that the program is written in Rust.
//
// A program that reads memory before writing it must see what it would see in a new process. So this
// file avoids malloc and the streams of stdio, and it runs on a stack of its own. LD_BIND_NOW would
// save time, but it leaves zeros on the stack where a new process has other values.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/sendfile.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <ucontext.h>
#include <unistd.h>

// Every case may print this much. One that prints more fails here, and is left to a process of its own.
#define MOST_BYTES_OF_A_CASE (16 << 20)
// No further case is started once the batch has printed this much.
#define MOST_BYTES_OF_A_BATCH (2 << 20)

// The program's first argument, which is a generator's seed.
static char **argument;
static int clock_follows_the_seed;

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec + now.tv_nsec / 1e9;
}

// A time from 2004 to 2021 that is unrelated to the seed's own bits, so `time(0) ^ seed` varies too.
static time_t time_for(uint64_t seed) {
    uint64_t bits = (seed + 1) * 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    return (1 << 30) + (bits >> 35);
}

time_t time(time_t *copy) {
    static double first_call;
    time_t now = seconds_on(CLOCK_REALTIME);
    if (clock_follows_the_seed) {
        if (!first_call) first_call = seconds_on(CLOCK_MONOTONIC);
        now = time_for(atol(*argument)) + (time_t) (seconds_on(CLOCK_MONOTONIC) - first_call);
    }
    if (copy) *copy = now;
    return now;
}

// Rust asks where the main stack is at every start, and glibc reads all of /proc/self/maps to tell.
// The answer is the same in every fork, so a batch asks once, for the first call of each case. That
// uses the heap, so it is done only for Rust, where a new process would do it too.
static pthread_attr_t main_stack;
static pthread_t owner_of_main_stack;

int pthread_getattr_np(pthread_t thread, pthread_attr_t *attributes) {
    if (thread == owner_of_main_stack) {
        owner_of_main_stack = 0;
        *attributes = main_stack;
        return 0;
    }
    int (*ask_glibc)(pthread_t, pthread_attr_t *) = dlsym(RTLD_NEXT, "pthread_getattr_np");
    return ask_glibc(thread, attributes);
}

// Otherwise the batch stops without its last mark. The cases so far still count.
static void expect(int condition) {
    if (!condition) _exit(0);
}

static void write_mark(int real_stdout, const char *words) {
    char mark[80];
    int length = snprintf(mark, sizeof mark, "%c%s%c", 0, words, 0);
    expect(write(real_stdout, mark, length) == length);
}

static void fill(int file, const char *bytes, ssize_t length) {
    expect(pwrite(file, bytes, length, 0) == length && ftruncate(file, length) == 0);
    lseek(file, 0, SEEK_SET);
}

// An empty folder lists only "." and "..", in 24 bytes each.
static int is_empty(int folder) {
    char entries[512];
    lseek(folder, 0, SEEK_SET);
    return syscall(SYS_getdents64, folder, entries, sizeof entries) == 2 * 24;
}

// Copies the output of a case to the real stdout, marks its end, and returns its length.
static off_t report(int real_stdout, int index, const struct rusage *usage) {
    off_t length = lseek(1, 0, SEEK_END), start = 0;
    expect(length < MOST_BYTES_OF_A_CASE && sendfile(real_stdout, 1, &start, length) == length);
    expect(write(2, "", 1) == 1);
    struct timeval spent;
    timeradd(&usage->ru_utime, &usage->ru_stime, &spent);
    char words[64];
    snprintf(words, sizeof words, "%d %ld %ld", index, 1000000L * spent.tv_sec + spent.tv_usec, usage->ru_maxrss);
    write_mark(real_stdout, words);
    return length;
}

// Returns only in a child, which then goes on to the program's own code.
static void run_batch(const char *path, double seconds) {
    int file = open(path, O_RDONLY);
    off_t size = lseek(file, 0, SEEK_END);
    char *next = mmap(NULL, size + 1, PROT_READ | PROT_WRITE, MAP_PRIVATE, file, 0);
    expect(next != MAP_FAILED);
    close(file);
    char *end = next + size;

    // The stdin and stdout of each case are files in memory.
    int real_stdout = dup(1), folder = open(".", O_RDONLY);
    for (int stream = 0; stream < 2; stream++) {
        file = memfd_create("case", 0);
        expect(dup2(file, stream) == stream);
        close(file);
    }
    write_mark(real_stdout, "start");

    double deadline = seconds_on(CLOCK_MONOTONIC) + seconds;
    off_t printed = 0;
    for (int index = 0; next < end; index++) {
        if (*argument) *argument = next;
        char *input = next + strlen(next) + 1;
        size_t length = strlen(input);
        next = input + length + 1;
        fill(0, input, length);
        fill(1, "", 0);
        pid_t child = fork();
        if (child == 0) {
            close(real_stdout);
            close(folder);
            setrlimit(RLIMIT_FSIZE, &(struct rlimit) {MOST_BYTES_OF_A_CASE, MOST_BYTES_OF_A_CASE});
            return;
        }
        int status;
        struct rusage usage;
        expect(child > 0 && wait4(child, &status, 0, &usage) == child && status == 0);
        printed += report(real_stdout, index, &usage);
        if (!is_empty(folder) || printed > MOST_BYTES_OF_A_BATCH || seconds_on(CLOCK_MONOTONIC) > deadline) break;
    }
    write_mark(real_stdout, "end");
    _exit(0);
}

static void read_the_variables(void) {
    int first_errno = errno;
    clock_follows_the_seed = getenv("HANOI_CLOCK") && *argument;
    const char *path = getenv("HANOI_BATCH"), *seconds = getenv("HANOI_BATCH_SECONDS");
    if (getenv("HANOI_RUST") && pthread_getattr_np(pthread_self(), &main_stack) == 0) {
        owner_of_main_stack = pthread_self();
    }
    const char *ours[] = {"HANOI_CLOCK", "HANOI_RUST", "HANOI_BATCH", "HANOI_BATCH_SECONDS", "LD_PRELOAD"};
    for (size_t index = 0; index < sizeof ours / sizeof *ours; index++) unsetenv(ours[index]);
    if (path && seconds) run_batch(path, atof(seconds));
    errno = first_errno;
}

// glibc hands a constructor the same array that `main` will get.
__attribute__((constructor)) static void start(int count, char **arguments) {
    static char own_stack[1 << 16];
    static ucontext_t program, library;
    argument = &arguments[count > 0];
    getcontext(&library);
    library.uc_stack = (stack_t) {.ss_sp = own_stack, .ss_size = sizeof own_stack};
    library.uc_link = &program;
    makecontext(&library, read_the_variables, 0);
    swapcontext(&program, &library);
}
