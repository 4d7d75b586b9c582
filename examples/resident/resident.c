/* Makes a C or C++ solver a resident for `mazemill bench --resident`: cc -O2 resident.c yours.c */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Yours. `text` ends in a NUL, and may be written to. An answer below zero is "no route". */
void solve(char *text, size_t length, long long answers[2]);

enum { MOST_MAZES = 1024 };

static long long now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000000LL + time.tv_nsec;
}

int main(void) {
    static char *texts[MOST_MAZES], path[4096];
    static size_t lengths[MOST_MAZES];
    for (int count = 0; fgets(path, sizeof path, stdin);) {
        path[strcspn(path, "\r\n")] = '\0';
        if (*path) {
            FILE *file = fopen(path, "rb");
            size_t room = 0;
            if (!file || count == MOST_MAZES) return perror(path), 1;
            texts[count] = NULL;
            lengths[count] = (size_t)getdelim(&texts[count], &room, '\0', file);
            count++;
            fclose(file);
            continue;
        }
        for (int maze = 0; maze < count; maze++) {
            long long answers[2], began = now();
            solve(texts[maze], lengths[maze], answers);
            long long time = now() - began;
            for (int part = 0; part < 2; part++) {
                answers[part] < 0 ? printf("none ") : printf("%lld ", answers[part]);
            }
            printf("%lld\n", time);
            free(texts[maze]);
        }
        fflush(stdout);
        count = 0;
    }
}
