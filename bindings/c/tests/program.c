/* Uses every function of the library as an app would, and frees all that it gets. */

#define _POSIX_C_SOURCE 200809L

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "sudokiln.h"

#define SMALL "1..4.4....1.2..3"
#define THREADS 4
/* What iOS gives any thread but the main one. */
#define STACK_BYTES (512 * 1024)

static void require(int holds, const char *what, const char *reply) {
    if (holds) return;
    fprintf(stderr, "expected %s, but got %s\n", what, reply);
    exit(1);
}

/* Requires the code, and a part of the reply, which it then frees. */
static void expect(int found, const char **reply, int code, const char *part) {
    require(found == code && strstr(*reply, part) != NULL, part, *reply);
    sudokiln_free(*reply);
}

static void call(const char *name, const char *input, const char *options, int code,
                 const char *part) {
    const char *reply;
    expect(sudokiln_call(name, input, options, NULL, &reply), &reply, code, part);
}

static void on_game(sudokiln_game *game, const char *name, const char *input, const char *options,
                    int code, const char *part) {
    const char *reply;
    expect(sudokiln_game_call(game, name, input, options, NULL, &reply), &reply, code, part);
}

static pthread_t start(void *(*work)(void *), void *argument) {
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    require(pthread_create(&thread, &attributes, work, argument) == 0, "a thread", "none");
    pthread_attr_destroy(&attributes);
    return thread;
}

static void warns(const char *puzzle, int expected) {
    const char *reply;
    int code = sudokiln_call("count_solutions", puzzle, NULL, NULL, &reply);
    const char *warning = sudokiln_rules_warning(reply);
    require(expected ? warning && strstr(warning, "not applied") : !warning, "another warning", reply);
    expect(code, &reply, SUDOKILN_OK, "1");
}

static void calls(void) {
    warns("{\"puzzle\": \"" SMALL "\", \"rules_text\": \"Odd digits never touch.\"}", 1);
    warns(SMALL, 0);
    call("generate", NULL, NULL, SUDOKILN_OK, "\"difficulty\":\"medium\"");
    call("generate_many", NULL, "{\"count\": 9, \"size\": 6, \"threads\": 3}", SUDOKILN_OK, "}]");
    call("solve", SMALL, "", SUDOKILN_OK, "\"solution\":\"1234342143122143\"");
    call("hint", SMALL, "{\"lang\": \"zh\"}", SUDOKILN_OK, "\xe5\xae\xab");
    call("render", SMALL, "{\"step\": 1}", SUDOKILN_OK, "</svg>");
    call("score", SMALL, "{\"answer\": \"1324342143122143\"}", SUDOKILN_OK, "0.8");
    require(sudokiln_call("solve", SMALL, NULL, NULL, NULL) == SUDOKILN_OK, "success", "a failure");
    require(strchr(sudokiln_version(), '.') != NULL, "a version", sudokiln_version());
}

static void faults(void) {
    call(NULL, NULL, NULL, SUDOKILN_INVALID_ARGUMENT, "unknown call");
    call("solve", "\xff", NULL, SUDOKILN_INVALID_ARGUMENT, "UTF-8");
    call("solve", SMALL, "{", SUDOKILN_INVALID_ARGUMENT, "not JSON");
    call("generate", NULL, "{\"clues\": 16}", SUDOKILN_IMPOSSIBLE, "\"impossible\"");
    call("solve", "1..4.4", NULL, SUDOKILN_UNREADABLE, "\"line\":1");
    call("format", SMALL, "{\"format\": \"sdk\"}", SUDOKILN_UNSUPPORTED, "\"unsupported\"");
    call("rate", "11..............", NULL, SUDOKILN_NO_SOLUTION, "\"no-solution\"");
    call("rate", "................", NULL, SUDOKILN_MULTIPLE_SOLUTIONS, "\"multiple-solutions\"");
    call("generate", NULL, "{\"size\": 25, \"minimal\": true, \"timeout\": 0.01}", SUDOKILN_TIMEOUT,
         "\"timeout\"");
    on_game(NULL, "state", NULL, NULL, SUDOKILN_INVALID_ARGUMENT, "NULL");
    sudokiln_free(NULL);
    sudokiln_game_free(NULL);
    sudokiln_signal_abort(NULL);
    sudokiln_signal_free(NULL);
}

/* Toggles a note an odd number of times, between calls that share nothing. */
static void *play(void *game) {
    for (int turn = 0; turn < 3; turn++) {
        on_game(game, "play", NULL, "{\"action\": \"toggle-note\", \"cells\": [2], \"digit\": 3}",
                SUDOKILN_OK, "true");
        call("generate", NULL, "{\"size\": 6, \"variants\": [\"killer\"], \"seed\": 1}", SUDOKILN_OK,
             "\"cages\"");
    }
    return NULL;
}

static void games(void) {
    sudokiln_game *game, *loaded;
    const char *reply, *save;
    pthread_t players[THREADS - 1];

    expect(sudokiln_game_new(SMALL, NULL, NULL, &game, &reply), &reply, SUDOKILN_OK, "solution");
    for (int at = 0; at < THREADS - 1; at++) players[at] = start(play, game);
    for (int at = 0; at < THREADS - 1; at++) pthread_join(players[at], NULL);
    on_game(game, "state", NULL, NULL, SUDOKILN_OK, "\"notes\":[[],[],[3],");

    require(sudokiln_game_call(game, "save", NULL, NULL, NULL, &save) == SUDOKILN_OK, "a save", save);
    expect(sudokiln_game_load(save, NULL, NULL, &loaded, &reply), &reply, SUDOKILN_OK, SMALL);
    on_game(loaded, "hint", NULL, NULL, SUDOKILN_OK, "\"stage\":1");
    on_game(loaded, "compare", save, NULL, SUDOKILN_OK, "\"same\"");
    sudokiln_free(save);
    sudokiln_game_free(loaded);
    sudokiln_game_free(game);

    expect(sudokiln_game_load("{}", NULL, NULL, &game, &reply), &reply, SUDOKILN_DAMAGED_SAVE, "save");
    require(game == NULL, "no game", "one");
    expect(sudokiln_game_new(SMALL, NULL, NULL, NULL, &reply), &reply, SUDOKILN_INVALID_ARGUMENT,
           "NULL");
}

static void *search_for_ever(void *signal) {
    const char *options = "{\"count\": 2, \"threads\": 2, \"clues\": 17, \"timeout\": 1e9}", *reply;
    expect(sudokiln_call("generate_many", NULL, options, signal, &reply), &reply, SUDOKILN_ABORTED,
           "\"aborted\"");
    return NULL;
}

static void cancelling(void) {
    sudokiln_signal *signal = sudokiln_signal_new();
    pthread_t searcher = start(search_for_ever, signal);
    const struct timespec moment = {0, 200 * 1000 * 1000};
    const char *reply;

    nanosleep(&moment, NULL);
    sudokiln_signal_abort(signal);
    pthread_join(searcher, NULL);
    expect(sudokiln_call("solve", SMALL, NULL, signal, &reply), &reply, SUDOKILN_ABORTED, "aborted");
    sudokiln_signal_free(signal);
}

static void *everything(void *unused) {
    calls();
    faults();
    games();
    cancelling();
    return unused;
}

int main(void) {
    pthread_join(start(everything, NULL), NULL);
    puts("The C program passed.");
    return 0;
}
