/* Makes a C or C++ solver a resident for `mazemill bench --resident`: cc -O2 resident.c yours.c */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Your solver. `text` ends in a NUL, and may be written to. An answer below zero is "no route". */
void solve(char *text, size_t length, long long answers[2]);

/* mazemill sends at most this many paths in a round. */
enum { MOST_MAZES = 1024 };

struct maze {
    char *text;
    size_t length;
};

static long long now_in_nanoseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000000LL + time.tv_nsec;
}

static struct maze load(const char *path) {
    struct maze maze = {NULL, 0};
    size_t capacity = 0;
    FILE *file = fopen(path, "rb");
    /* A maze holds no NUL, so this reads the whole file. */
    ssize_t length = file ? getdelim(&maze.text, &capacity, '\0', file) : -1;
    if (length < 0) {
        perror(path);
        exit(1);
    }
    fclose(file);
    maze.length = (size_t)length;
    return maze;
}

static void answer(struct maze maze) {
    long long answers[2];
    long long began = now_in_nanoseconds();
    solve(maze.text, maze.length, answers);
    long long nanoseconds = now_in_nanoseconds() - began;
    for (int part = 0; part < 2; part++) {
        if (answers[part] < 0) {
            printf("none ");
        } else {
            printf("%lld ", answers[part]);
        }
    }
    printf("%lld\n", nanoseconds);
}

int main(void) {
    static struct maze mazes[MOST_MAZES];
    int count = 0;
    char path[4096];
    while (fgets(path, sizeof path, stdin)) {
        path[strcspn(path, "\r\n")] = '\0';
        if (path[0] == '\0') {
            for (int index = 0; index < count; index++) {
                answer(mazes[index]);
                free(mazes[index].text);
            }
            fflush(stdout);
            count = 0;
        } else if (count < MOST_MAZES) {
            mazes[count++] = load(path);
        } else {
            fputs("too many paths in one round\n", stderr);
            return 1;
        }
    }
    return 0;
}
