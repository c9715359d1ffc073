/* Sudokiln: generate, solve, rate and explain Sudoku puzzles. MIT OR Apache-2.0.
 *
 * A call is a name, a puzzle as text, and options as a JSON object. docs/c.md lists them.
 *
 * Strings are UTF-8 and end with a zero. The library only reads the strings that you pass, and keeps
 * none of them. `input`, `options` and `signal` may be NULL.
 *
 * You own every reply, game and signal, and free each once with the function named for it. Those
 * functions accept NULL.
 *
 * Any thread may call any function at any time, except that nothing may be freed while a call uses
 * it. No function unwinds into the caller, calls back, or needs a set-up.
 */

#ifndef SUDOKILN_H
#define SUDOKILN_H

#ifdef __cplusplus
extern "C" {
#endif

/* What a call returns. Later releases may add codes. */
enum {
    SUDOKILN_OK = 0,
    SUDOKILN_INVALID_ARGUMENT = 1,
    SUDOKILN_IMPOSSIBLE = 2,
    SUDOKILN_UNREADABLE = 3,
    SUDOKILN_UNSUPPORTED = 4,
    SUDOKILN_NO_SOLUTION = 5,
    SUDOKILN_MULTIPLE_SOLUTIONS = 6,
    SUDOKILN_TIMEOUT = 7,
    SUDOKILN_ABORTED = 8,
    SUDOKILN_DAMAGED_SAVE = 9,
    SUDOKILN_SAVE_VERSION = 10,
    SUDOKILN_INTERNAL = 11
};

typedef struct sudokiln_game sudokiln_game;
typedef struct sudokiln_signal sudokiln_signal;

/* The release, such as "0.2.0". Do not free it. */
const char *sudokiln_version(void);

/* Makes a call, such as "generate" or "solve".
 *
 * Unless `reply` is NULL, *reply is always set, and must go to sudokiln_free. After SUDOKILN_OK it is
 * the result. After any other code it is a JSON object with the "code" in words and a "message".
 */
int sudokiln_call(const char *name, const char *input, const char *options,
                  const sudokiln_signal *signal, const char **reply);

/* Says that the call's puzzle has rules in words which were not applied, so that the result may be
 * wrong. It is NULL if there is nothing to say. The text is part of the reply: do not free it, and
 * do not use it after sudokiln_free.
 */
const char *sudokiln_rules_warning(const char *reply);

/* Frees a reply. The C library's free() must not be used for that. */
void sudokiln_free(const char *reply);

/* Starts a game on a puzzle that has exactly one solution. *game is the game, or NULL after a
 * failure. The reply is the puzzle's record, or the error. With the option "now", the game's timer
 * follows your clock instead of the system's.
 */
int sudokiln_game_new(const char *puzzle, const char *options, const sudokiln_signal *signal,
                      sudokiln_game **game, const char **reply);

/* Like sudokiln_game_new, but restores a game from the reply to its call "save". It is paused. */
int sudokiln_game_load(const char *save, const char *options, const sudokiln_signal *signal,
                       sudokiln_game **game, const char **reply);

/* Makes a call on a game, such as "play" or "state". Calls on the same game take turns. */
int sudokiln_game_call(sudokiln_game *game, const char *name, const char *input,
                       const char *options, const sudokiln_signal *signal, const char **reply);

void sudokiln_game_free(sudokiln_game *game);

/* Makes a signal, with which another thread can end the calls that it is passed to. */
sudokiln_signal *sudokiln_signal_new(void);

/* Ends those calls with SUDOKILN_ABORTED, as well as all later ones that get this signal. */
void sudokiln_signal_abort(sudokiln_signal *signal);

void sudokiln_signal_free(sudokiln_signal *signal);

#ifdef __cplusplus
}
#endif

#endif
