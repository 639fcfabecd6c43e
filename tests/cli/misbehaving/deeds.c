// Does the deed that a case names, and returns 1 if it lives. Every deed is bounded.
#include <arpa/inet.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static volatile char table[800000000];
static char line[4096];

static void must(int worked) {
    if (!worked) {
        perror("failed");
        exit(1);
    }
}

static void spin(long ms) {
    clock_t end = clock() + ms * (CLOCKS_PER_SEC / 1000);
    while (clock() < end) {
        for (volatile int i = 0; i < 10000;) i = i + 1;
    }
}

static int dive(long depth) {
    volatile char frame[64];
    frame[0] = 0;
    return depth == 0 ? 1 : dive(depth - 1) + frame[0];
}

static void fill(volatile char *bytes, long count) {
    for (long i = 0; i < count; i += 4096) bytes[i] = 1;
}

static void flood(FILE *stream) {
    memset(line, 'x', sizeof line);
    for (int i = 0; i < 100000; i++) fwrite(line, 1, sizeof line, stream);
}

static void *nap(void *seconds) {
    sleep((unsigned)(size_t)seconds);
    return NULL;
}

static void run_threads(int count, size_t seconds, size_t stack) {
    static pthread_t threads[2000];
    pthread_attr_t options;
    pthread_attr_init(&options);
    if (stack) pthread_attr_setstacksize(&options, stack);
    for (int i = 0; i < count; i++) must(pthread_create(&threads[i], &options, nap, (void *)seconds) == 0);
    for (int i = 0; i < count; i++) pthread_join(threads[i], NULL);
}

#define ON(name) if (strcmp(deed, name) == 0)

int act(const char *deed, const char *target) {
    ON("spin") spin(atol(target));
    ON("ignore_sigterm") { signal(SIGTERM, SIG_IGN); spin(30000); }
    ON("sleep") sleep(30);
    ON("stop") raise(SIGSTOP);
    ON("read_stdin") getchar();
    ON("hog") fill((char *)malloc(1000000000), 1000000000);
    ON("leak") fill((char *)malloc(8 << 20), 8 << 20);
    ON("static_array") fill(table, sizeof table);
    ON("recurse") return dive(atol(target));
    ON("chatter") { puts("out"); fputs("err", stderr); }
    ON("print") printf("%*s", atoi(target), "");
    ON("flood_stdout") flood(stdout);
    ON("flood_stderr") flood(stderr);
    ON("flood_file") flood(fopen("big", "w"));
    ON("many_files") for (int i = 0; i < 3000; i++) { sprintf(line, "%d", i); close(creat(line, 0600)); }
    ON("exit") exit(0);
    ON("abort") abort();
    ON("bad_pointer") return *(volatile int *)(size_t)atol(target);
    ON("close_channels") for (int fd = 3; fd <= 5; fd++) close(fd);
    ON("scribble") for (int fd = 4; fd <= 5; fd++) must(write(fd, "not what a driver writes here", 29) > 0);
    ON("threads") run_threads(16, 0, 0);
    ON("many_threads") run_threads(2000, 30, 1 << 18);
    ON("locked_folder") { must(mkdir("locked", 0300) == 0); must(creat("locked/file", 0) >= 0); }
    ON("write") { FILE *file = fopen(target, "w"); must(file != NULL); fclose(file); }
    ON("read") must(fopen(target, "r") != NULL);
    ON("remove") must(remove(target) == 0);
    ON("chmod") must(chmod(target, 0400) == 0);
    ON("start") { pid_t child = fork(); if (child == 0) _exit(0); must(child > 0); wait(NULL); }
    ON("signal") must(kill(atoi(target), SIGTERM) == 0);
    ON("connect") {
        struct sockaddr_in address;
        memset(&address, 0, sizeof address);
        address.sin_family = AF_INET;
        address.sin_port = htons(atoi(target));
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        must(connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&address, sizeof address) == 0);
    }
    ON("pause") if (system("exit 0") == 12345) return 0;
    ON("environment") return getenv(target) == NULL;
    return 1;
}
