/* Prints the hash at the end of a stored run. Usage: replay FILE RUN */
#include <jumpwright/jumpwright.h>

#include <stdio.h>

int main(int count, char** words) {
    jw_game* game = count == 3 ? jw_open_run(words[1], words[2]) : NULL;
    while (jw_tick_run(game))
        continue;
    const jw_error* error = jw_get_error(game);
    if (error)
        printf("%s:%d: %s\n", error->file, error->line, error->message);
    else
        printf("%s won=%d\n", jw_get_hash(game), jw_get_status(game)->won);
    jw_close(game);
    return 0;
}
