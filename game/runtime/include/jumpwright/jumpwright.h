#ifndef JUMPWRIGHT_H
#define JUMPWRIGHT_H

/* Jumpwright's games for C99, and for any language that can call C. Link with -ljumpwright.
 *
 * Metres, seconds, degrees counter-clockwise, y up. Text is UTF-8. A flag is an int, 0 or 1.
 *
 * Each pointer that a function gives belongs to its game, and holds until that game is ticked or closed. No text in a
 * struct is null. Later releases may add members at the end of a struct, so never make one yourself.
 *
 * Any argument may be null, and any index out of range. The result is then null or 0, as it is for a game that could
 * not be opened. A game belongs to one thread at a time; different games share nothing. */

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using) */

typedef struct jw_game jw_game;

enum { JW_TICKS_PER_SECOND = 60 };
enum { JW_LEFT = 1, JW_RIGHT = 2, JW_UP = 4, JW_DOWN = 8, JW_JUMP = 16, JW_FIRE = 32, JW_DASH = 64 };

typedef struct jw_error {
    const char* file;    /* Empty if it has none. */
    int line;            /* 0 if it has none. */
    const char* code;    /* As `jumpwright check` prints it, such as "missing-body". */
    const char* message; /* In English. */
} jw_error;

typedef struct jw_status {
    const char* level;      /* Where the player is: its path in the project, or from the first level's folder. */
    const char* level_name; /* As the designer gave it. */
    int ticks;
    int won;
    int deaths;
    int pickups;
} jw_status;

typedef struct jw_player {
    double x, y; /* Its centre. */
    double vx, vy;
    const char* state; /* "idle", "walk", "jump" or "fall". */
    int grounded;
    int faces_left;
    int dead; /* Waiting to respawn. */
    int dashing;
    int hit_points;
} jw_player;

/* A kinematic or dynamic body, an enemy or a walker. */
typedef struct jw_body {
    const char* id;
    double x, y, angle;
    double vx, vy, spin;
    int copy; /* From 1 for each further copy that a spawn has made of that object. Those give only their pose. */
} jw_body;

typedef struct jw_point {
    double x, y;
} jw_point;

typedef struct jw_event {
    const char* type; /* "jump", "pickup", "death", "door", "won" and others. */
    const char* id;   /* Of its object, in the level in which it happened; empty if it has none. */
    double x, y;
} jw_event;

/* Anything that the designer placed, where it is at this tick. */
typedef struct jw_object {
    const char* id;
    const char* name;
    const char* element; /* As in the file: "box", "crate", "goal", "marker" and so on. */
    double x, y, angle;
    double width, height; /* 0 unless it is one rectangle. */
    int gone;             /* Collected, removed, defeated or broken, or riding on something that is. */
    int on;               /* A trigger or plate that is tripped, a lever that is pulled, a logic gate that is on. */
} jw_object;

/* NOLINTEND(modernize-use-using) */

/* Starts a level (.jwl) or a project (.jwp). Ask jw_get_error() whether that worked, and close the game either way. */
jw_game* jw_open(const char* path);
/* Starts a run that the file stores, given by its id or name. Step it with jw_tick_run(). */
jw_game* jw_open_run(const char* path, const char* run);
/* Starts the level that has this text. No file is read, so its prefab instances are as it stores them. */
jw_game* jw_open_text(const char* text);
void jw_close(jw_game* game);

/* Null while all is well. Otherwise why the game could not be opened, that memory ran out (which ends it), or why the
 * door that the player took leads nowhere (the level goes on without the player). A null game has an error too. */
const jw_error* jw_get_error(jw_game* game);

/* Advances by one tick with those buttons held, such as JW_RIGHT | JW_JUMP. A door leads on within the tick. Gives 1.
 */
int jw_tick(jw_game* game, unsigned buttons);
/* The same with the run's next input. Gives 0, doing nothing, once the run is over. */
int jw_tick_run(jw_game* game);

const jw_status* jw_get_status(jw_game* game);
/* The `hash` of `jumpwright simulate`. */
const char* jw_get_hash(jw_game* game);
/* Null in a level without one. */
const jw_player* jw_get_player(jw_game* game);
/* Whether a pickup has given "air-jump", "wall-jump", "dash" or "shot". */
int jw_has_ability(jw_game* game, const char* ability);
/* How many the player holds of a colour, such as "gold" or "red". */
int jw_count_keys(jw_game* game, const char* colour);

/* Lists: count up from 0 until the result is null. */

/* Those that are not gone. */
const jw_body* jw_get_body(jw_game* game, int index);
/* Those of the last tick. */
const jw_event* jw_get_event(jw_game* game, int index);
/* The centres of those in flight. */
const jw_point* jw_get_shot(jw_game* game, int index);
/* A snake's head, then each of its segments. */
const jw_point* jw_get_segment(jw_game* game, const char* snake, int index);
/* Those of the player's level, in the order of its file. */
const jw_object* jw_get_object(jw_game* game, int index);

/* Here and above, an object is given by its id, or else its name. */

const jw_object* jw_find_object(jw_game* game, const char* object);
/* Any attribute of its element, defaults included, spelled as in the file. */
const char* jw_get_attribute(jw_game* game, const char* object, const char* key);
/* The value of a custom property. A marker or region also has the defaults of its type. */
const char* jw_get_property(jw_game* game, const char* object, const char* name);

#ifdef __cplusplus
}
#endif

#endif
