// A library that is preloaded into an unchanged executable, on Linux with glibc. `preload.rs` installs it.
//
// If HANOI_BATCH names a file of cases, this forks once for each before any code of the program has
// run. `batch.rs` describes that file and the output. HANOI_BATCH_SECONDS is the time after which no
// further case is begun. If HANOI_CLOCK is set, time() starts at the program's argument.
//
// It keeps away from malloc and stdio, so that every case finds them unused.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

// A case that prints more is left to a process of its own, and a batch ends once it has printed this much.
#define MOST_BYTES (2 << 20)

// Where the seed stands, if the clock follows it.
static char **seed;

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec + now.tv_nsec / 1e9;
}

// With a seed, this is the seed plus the seconds since the first call.
time_t time(time_t *copy) {
    static double first_call;
    time_t now = seconds_on(CLOCK_REALTIME);
    if (seed) {
        if (!first_call) first_call = seconds_on(CLOCK_MONOTONIC);
        now = atol(*seed) + (time_t) (seconds_on(CLOCK_MONOTONIC) - first_call);
    }
    if (copy) *copy = now;
    return now;
}

// Rust asks where the main stack is at every start, and glibc reads all of /proc/self/maps to tell.
// The answer is the same in every fork, so a batch asks once, for the first call of each case.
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

// Ends the batch. The cases so far count, and `hanoi` ends any process that is left.
static void finish(int signal) {
    (void) signal;
    _exit(0);
}

static void expect(int condition) {
    if (!condition) finish(0);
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
static off_t report(int real_stdout, int index, struct timeval spent) {
    off_t length = lseek(1, 0, SEEK_END), start = 0;
    expect(length < MOST_BYTES && sendfile(real_stdout, 1, &start, length) == length);
    char mark[48];
    long micros = 1000000L * spent.tv_sec + spent.tv_usec;
    int mark_length = snprintf(mark, sizeof mark, "%c%d %ld%c", 0, index, micros, 0);
    expect(write(2, "", 1) == 1 && write(real_stdout, mark, mark_length) == mark_length);
    return length;
}

// Returns only in a child, which then goes on to the program's own code.
static void run_batch(const char *path, double seconds, char **argument) {
    int file = open(path, O_RDONLY);
    struct stat status;
    expect(fstat(file, &status) == 0);
    char *next = mmap(NULL, status.st_size, PROT_READ | PROT_WRITE, MAP_PRIVATE, file, 0);
    expect(next != MAP_FAILED);
    close(file);
    char *end = next + status.st_size;

    // The stdin and stdout of each case are files in memory.
    int real_stdout = dup(1), folder = open(".", O_RDONLY);
    for (int stream = 0; stream < 2; stream++) {
        file = memfd_create("case", 0);
        expect(dup2(file, stream) == stream);
        close(file);
    }
    // A case that hangs must not hold up those before it.
    long cutoff = 2e6 * seconds + 1;
    signal(SIGALRM, finish);
    setitimer(ITIMER_REAL, &(struct itimerval) {.it_value = {cutoff / 1000000, cutoff % 1000000}}, NULL);

    if (pthread_getattr_np(pthread_self(), &main_stack) == 0) owner_of_main_stack = pthread_self();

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
            signal(SIGALRM, SIG_DFL);
            setrlimit(RLIMIT_FSIZE, &(struct rlimit) {MOST_BYTES, MOST_BYTES});
            return;
        }
        int ending;
        struct rusage usage;
        expect(child > 0 && wait4(child, &ending, 0, &usage) == child && ending == 0);
        struct timeval spent;
        timeradd(&usage.ru_utime, &usage.ru_stime, &spent);
        printed += report(real_stdout, index, spent);
        expect(is_empty(folder) && printed < MOST_BYTES && seconds_on(CLOCK_MONOTONIC) < deadline);
    }
    finish(0);
}

// glibc hands a constructor the very array that `main` will get.
__attribute__((constructor)) static void start(int count, char **arguments) {
    if (getenv("HANOI_CLOCK") && count > 1) seed = &arguments[1];
    const char *path = getenv("HANOI_BATCH"), *seconds = getenv("HANOI_BATCH_SECONDS");
    const char *ours[] = {"HANOI_CLOCK", "HANOI_BATCH", "HANOI_BATCH_SECONDS", "LD_PRELOAD", "LD_BIND_NOW"};
    for (size_t index = 0; index < sizeof ours / sizeof *ours; index++) unsetenv(ours[index]);
    if (path && seconds) run_batch(path, atof(seconds), &arguments[1]);
}
